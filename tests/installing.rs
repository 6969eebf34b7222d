//! What `cargo install` and a Linux desktop need of the repository.

use std::fs;
use std::path::{Path, PathBuf};

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The packages that `cargo install --git` finds under a folder. It passes over hidden folders and `target`,
/// and a clone has no `node_modules`.
fn packages_under(folder: &Path) -> Vec<PathBuf> {
    let searched = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        path.is_dir() && !name.starts_with('.') && name != "target" && name != "node_modules"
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

#[test]
fn the_desktop_file_opens_the_file_type_that_a_recording_has() {
    let [entry, file_type] = ["desktop", "xml"].map(|extension| {
        fs::read_to_string(project().join("assets/ink-tac-toe").with_extension(extension)).unwrap()
    });
    let name = entry.lines().find_map(|line| line.strip_prefix("MimeType=")).unwrap().trim_end_matches(';');
    assert!(file_type.contains(&format!("type=\"{name}\"")) && file_type.contains("pattern=\"*.ttt\""));
}

#[test]
fn the_debian_package_depends_on_all_that_the_window_loads() {
    let [manifest, script] =
        ["Cargo.toml", "scripts/packages.sh"].map(|name| fs::read_to_string(project().join(name)).unwrap());
    let depends = manifest.lines().find(|line| line.starts_with("depends = ")).unwrap();
    let loaded = script.split_once("PLAY_PACKAGES=(").unwrap().1.split_once(')').unwrap().0;
    for package in loaded.split_whitespace() {
        assert!(depends.split([' ', ',', '"']).any(|word| word == package), "{package}");
    }
}
