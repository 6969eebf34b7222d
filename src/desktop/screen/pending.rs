//! The frame that waits for the GPU. Frames that come faster than it shows them merge into one.

use std::time::Duration;

use std::sync::{Mutex, MutexGuard, PoisonError};

use tiny_skia::{BYTES_PER_PIXEL, IntRect, IntSize, Pixmap};

use super::{rows, size, whole};

/// How many damaged areas may wait before they count as the one rectangle around them all.
const MAX_AREAS: usize = 256;

/// The newest frame, and the parts of it that the GPU lacks.
#[derive(Default)]
pub struct Pending {
    pub size: Option<IntSize>,
    pub rgba: Vec<u8>,
    /// Within the frame. None of them contains another.
    pub damage: Vec<IntRect>,
    /// The time between two refreshes of the window's monitor.
    pub refresh: Duration,
}

impl Pending {
    /// Takes in a frame that differs from the last only in `damage`, unless its size has changed.
    pub fn merge(&mut self, pixmap: &Pixmap, damage: &[IntRect]) {
        let (size, all) = (size(pixmap), [whole(pixmap)]);
        let is_resized = self.size.replace(size) != Some(size);
        if is_resized {
            self.rgba.resize(pixmap.data().len(), 0);
            self.damage.clear();
        }
        let damage = if is_resized { &all } else { damage };
        for row in rows(damage, size) {
            let bytes = row.start * BYTES_PER_PIXEL..row.end * BYTES_PER_PIXEL;
            self.rgba[bytes.clone()].copy_from_slice(&pixmap.data()[bytes]);
        }
        damage.iter().filter_map(|area| area.intersect(&all[0])).for_each(|area| self.add(area));
    }

    fn add(&mut self, area: IntRect) {
        if self.damage.iter().any(|known| known.contains(&area)) {
            return;
        }
        self.damage.retain(|known| !area.contains(known));
        self.damage.push(area);
        if self.damage.len() > MAX_AREAS {
            self.damage = Vec::from_iter(self.damage.iter().copied().reduce(around));
        }
    }
}

fn around(one: IntRect, other: IntRect) -> IntRect {
    let (left, top) = (one.left().min(other.left()), one.top().min(other.top()));
    IntRect::from_ltrb(left, top, one.right().max(other.right()), one.bottom().max(other.bottom()))
        .expect("it contains a rectangle, and lies within the frame")
}

pub fn lock(pending: &Mutex<Pending>) -> MutexGuard<'_, Pending> {
    pending.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use tiny_skia::Color;

    use super::*;

    fn area(x: i32, y: i32, side: u32) -> IntRect {
        IntRect::from_xywh(x, y, side, side).unwrap()
    }

    /// A frame that the GPU has all of.
    fn shown(pixmap: &Pixmap) -> Pending {
        let mut pending = Pending::default();
        pending.merge(pixmap, &[]);
        pending.damage.clear();
        pending
    }

    #[test]
    fn merged_frames_have_the_newest_pixels_and_each_area_once() {
        let mut pixmap = Pixmap::new(64, 64).unwrap();
        let mut pending = shown(&pixmap);
        pending.merge(&pixmap, &[area(0, 0, 8), area(16, 16, 4)]);
        pixmap.fill(Color::WHITE);
        pending.merge(&pixmap, &[area(0, 0, 8), area(16, 16, 8), area(60, 60, 8)]);
        assert_eq!(pending.damage, [area(0, 0, 8), area(16, 16, 8), area(60, 60, 4)]);
        assert_eq!(
            pending.rgba.iter().filter(|byte| **byte == 255).count(),
            (64 + 64 + 16) * BYTES_PER_PIXEL
        );
    }

    #[test]
    fn a_new_size_is_damaged_all_over() {
        let mut pending = shown(&Pixmap::new(64, 64).unwrap());
        pending.merge(&Pixmap::new(32, 32).unwrap(), &[area(0, 0, 1)]);
        assert_eq!(pending.damage, [area(0, 0, 32)]);
    }

    #[test]
    fn very_many_areas_become_one() {
        let pixmap = Pixmap::new(400, 400).unwrap();
        let mut pending = shown(&pixmap);
        pending.merge(&pixmap, &(10..10 + 257).map(|step| area(step, step, 1)).collect::<Vec<_>>());
        assert_eq!(pending.damage, [area(10, 10, 257)]);
    }
}
