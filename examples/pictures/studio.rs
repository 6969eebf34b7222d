//! The app with a pen over it, and a camera.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use ink_tac_toe::rig::Rig;
use tiny_skia::{IntRect, Pixmap};

use crate::hand::Stroke;

/// The rig's time between two samples, and the film's between two frames, in milliseconds.
const STEP: u16 = 8;
const FRAME: u16 = 40;

/// A picture, and how many milliseconds it stays.
type Frame = (Pixmap, u16);

pub struct Studio {
    pub rig: Rig,
    scale: f64,
    /// `None` while the camera is off.
    film: Option<Vec<Frame>>,
    since_frame: u16,
}

impl Studio {
    /// The size is in logical pixels.
    pub fn new(mut rig: Rig, (width, height): (u32, u32), scale: f64) -> Self {
        rig.resize((f64::from(width) * scale) as u32, (f64::from(height) * scale) as u32, scale);
        Self { rig, scale, film: None, since_frame: 0 }
    }

    pub fn start_filming(&mut self) {
        self.film = Some(Vec::new());
    }

    /// Draws strokes with the pen, and pauses after them.
    pub fn draw(&mut self, strokes: &[Stroke]) {
        for stroke in strokes {
            for (index, &(point, pressure)) in stroke.iter().enumerate() {
                let position = (point.x * self.scale, point.y * self.scale);
                self.rig.use_pen(pressure);
                if index == 0 {
                    self.rig.press(position);
                } else {
                    self.rig.drag(position);
                }
                if index + 1 == stroke.len() {
                    self.rig.release(position);
                }
                self.note_step();
            }
            self.wait(120);
        }
        self.wait(200);
    }

    pub fn wait(&mut self, time: u16) {
        for _ in 0..time / STEP {
            self.rig.wait(STEP.into());
            self.note_step();
        }
    }

    /// Saves the window as it is once its animations have ended.
    pub fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        self.wait(1600);
        let picture = self.rig.screenshot();
        let mut writer = encoder(path, &picture)?.write_header()?;
        writer.write_image_data(&rgb(&picture))?;
        Ok(writer.finish()?)
    }

    /// Saves the film as an animated PNG. It opens on its last frame, which is what shows where
    /// animations don't play, and each frame holds only what changed.
    pub fn save_film(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        let mut frames = self.film.take().ok_or("the camera is off")?;
        frames.rotate_right(1);
        let mut encoder = encoder(path, &frames[0].0)?;
        encoder.set_animated(frames.len() as u32, 0)?;
        let mut writer = encoder.write_header()?;
        for (index, (picture, stays)) in frames.iter().enumerate() {
            let whole = IntRect::from_xywh(0, 0, picture.width(), picture.height());
            let part =
                index.checked_sub(1).and_then(|before| difference(&frames[before].0, picture)).or(whole);
            let (part, pixels) =
                part.and_then(|part| Some((part, picture.clone_rect(part)?))).ok_or("a frame is empty")?;
            writer.reset_frame_position()?;
            writer.set_frame_dimension(part.width(), part.height())?;
            writer.set_frame_position(part.x() as u32, part.y() as u32)?;
            writer.set_frame_delay(*stays, 1000)?;
            writer.write_image_data(&rgb(&pixels))?;
        }
        Ok(writer.finish()?)
    }

    fn note_step(&mut self) {
        self.since_frame = (self.since_frame + STEP) % FRAME;
        if let Some(film) = self.film.as_mut().filter(|_| self.since_frame == 0) {
            let picture = self.rig.screenshot();
            match film.last_mut() {
                Some((last, stays)) if *last == picture => *stays += FRAME,
                _ => film.push((picture, FRAME)),
            }
        }
    }
}

fn encoder(path: &Path, picture: &Pixmap) -> std::io::Result<png::Encoder<'static, File>> {
    let mut encoder = png::Encoder::new(File::create(path)?, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder)
}

fn rgb(picture: &Pixmap) -> Vec<u8> {
    picture.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
}

/// The smallest rectangle around the pixels that differ.
fn difference(one: &Pixmap, other: &Pixmap) -> Option<IntRect> {
    let width = one.width() as i32;
    let differing =
        (0..).zip(one.pixels().iter().zip(other.pixels())).filter(|(_, (one, other))| one != other);
    let edges =
        differing.map(|(index, _)| [index % width, index / width, index % width + 1, index / width + 1]);
    let [left, top, right, bottom] =
        edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    IntRect::from_ltrb(left, top, right, bottom)
}
