//! Puts the icon, the version and the manifest in the Windows executable.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/ink-tac-toe.ico";
    const MANIFEST: &str = "assets/ink-tac-toe.manifest";
    println!("cargo::rerun-if-changed={ICON}\ncargo::rerun-if-changed={MANIFEST}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Ink Tac Toe")
        .set("FileDescription", "Ink Tac Toe")
        .compile()
}
