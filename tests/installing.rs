//! What `cargo install` and a Linux desktop need of the repository.

use std::fs;
use std::path::{Path, PathBuf};

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The packages that `cargo install --git` finds under a folder. It passes over hidden folders and `target`.
fn packages_under(folder: &Path) -> Vec<PathBuf> {
    let searched = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        path.is_dir() && !name.starts_with('.') && name != "target"
    };
    let inner = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(searched);
    let own = folder.join("Cargo.toml").exists().then(|| folder.to_owned());
    own.into_iter().chain(inner.flat_map(|inner| packages_under(&inner))).collect()
}

/// With a second such package, `cargo install --git` refuses to choose.
#[test]
fn the_game_is_the_only_package_in_sight_with_a_binary() {
    let has_a_binary = |package: &PathBuf| {
        package.join("src/main.rs").exists()
            || fs::read_to_string(package.join("Cargo.toml")).unwrap().contains("[[bin]]")
    };
    let installable: Vec<PathBuf> = packages_under(project()).into_iter().filter(has_a_binary).collect();
    assert_eq!(installable, [project()]);
}

#[test]
fn the_desktop_file_names_the_binary_its_window_and_its_icon() {
    let entry = fs::read_to_string(project().join("assets/ink-tac-toe.desktop")).unwrap();
    let value = |key| entry.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    assert_eq!(value("Exec="), concat!(env!("CARGO_PKG_NAME"), " %f"));
    assert_eq!(value("StartupWMClass="), env!("CARGO_PKG_NAME"));
    assert!(project().join("assets").join(value("Icon=")).with_extension("svg").exists());
}
