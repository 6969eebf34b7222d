//! Turns the font into a table of outlines, lists the languages, and puts the icon, the version and the manifest
//! in the Windows executable.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};

const FONT: &str = "assets/PatrickHand-Regular.ttf";
const WORDS: &str = "assets/words";
const ICON: &str = "assets/ink-tac-toe.ico";
const MANIFEST: &str = "assets/ink-tac-toe.manifest";

fn main() -> Result<(), Box<dyn Error>> {
    [FONT, WORDS, ICON, MANIFEST].into_iter().for_each(|file| println!("cargo::rerun-if-changed={file}"));
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("there is no OUT_DIR")?);
    fs::write(out.join("glyphs.rs"), glyphs(&FontRef::new(&fs::read(FONT)?)?)?)?;
    fs::write(out.join("languages.rs"), languages()?)?;
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set_manifest_file(MANIFEST)
            .set("ProductName", "Ink Tac Toe")
            .set("FileDescription", "Ink Tac Toe")
            .compile()?;
    }
    Ok(())
}

/// The source of the list that `src/ui/language.rs` describes. The notes for translators are left out.
fn languages() -> Result<String, Box<dyn Error>> {
    let is_for_browsers = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut files: Vec<(String, String)> = Vec::new();
    for entry in fs::read_dir(WORDS)? {
        let path = entry?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let sections = text.trim_start_matches('\u{feff}').split("\n## ").enumerate();
        let needed = sections.filter(|(_, section)| !(is_for_browsers && section.starts_with("Guests")));
        let lines = needed.flat_map(|(index, section)| section.lines().skip(index.min(1)));
        let lines = lines.filter(|line| !line.starts_with('#'));
        files.push((tag.to_owned(), lines.flat_map(|line| [line, "\n"]).collect()));
    }
    files.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    Ok(format!("const FILES: [(&str, &str); {}] = {files:?};\n", files.len()))
}

/// The source of the table that `src/ui/widgets/lettering.rs` describes. A font and the code to read it would be
/// a quarter of the browser's download.
fn glyphs(font: &FontRef<'_>) -> Result<String, Box<dyn Error>> {
    let per_em = font.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let mut source = format!("const PER_EM: f64 = {per_em}.0;\nstatic GLYPHS: &[Glyph] = &[\n");
    for (code, id) in font.charmap().mappings() {
        let mut path: Vec<PathElement> = Vec::new();
        font.outline_glyphs().get(id).ok_or("a glyph has no outline")?.draw(Size::unscaled(), &mut path)?;
        let (mut steps, mut at) = (String::new(), (0, 0));
        for element in path {
            let points = match element {
                PathElement::MoveTo { x, y } => vec![("Move", x, y)],
                PathElement::LineTo { x, y } => vec![("Draw", x, y)],
                PathElement::QuadTo { cx0, cy0, x, y } => vec![("Bend", cx0, cy0), ("Draw", x, y)],
                PathElement::CurveTo { .. } => return Err("the font is not TrueType".into()),
                PathElement::Close => Vec::new(),
            };
            for (step, x, y) in points {
                let to = (x.round() as i16, y.round() as i16);
                write!(steps, "(Step::{step}, {}, {}),", to.0 - at.0, to.1 - at.1)?;
                at = to;
            }
        }
        let (letter, advance) =
            (char::try_from(code)?.escape_unicode(), metrics.advance_width(id).unwrap_or(0.0));
        writeln!(source, "Glyph {{ letter: '{letter}', advance: {advance:.0}, outline: &[{steps}] }},")?;
    }
    Ok(source + "];\n")
}
