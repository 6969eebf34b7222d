# shellcheck shell=bash
# Builds for Windows on Linux. The scripts beside this source it, after packages.sh, in the project's folder.

declare -r WINDOWS_TARGET=x86_64-pc-windows-gnu
declare -r WINDOWS_TOOLS=$PWD/target/windows-tools
declare -a WINDOWS_OPTIONS=(--target "$WINDOWS_TARGET" --target-dir target/windows --locked)
declare -a WINDOWS_ENVIRONMENT=()

# Installs what cargo_for_windows needs. Without `rustup target add x86_64-pc-windows-gnu`, the standard
# library is built from its source, which micromamba fetches.
use_windows_toolchain() {
    install_missing "${WINDOWS_PACKAGES[@]}"
    mkdir -p "$WINDOWS_TOOLS"
    [[ ! -d $(rustc --print target-libdir --target "$WINDOWS_TARGET") ]] || return 0

    local version object
    version=$(rustc --version | cut -d ' ' -f 2)
    local -r library=$WINDOWS_TOOLS/source/lib/rustlib/src/rust/library
    [[ -d $library ]] ||
        micromamba create --yes --quiet --no-deps -p "$WINDOWS_TOOLS/source" -c conda-forge "rust-src=$version" >&2
    # The linker wants these two objects, which -Zbuild-std doesn't make.
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$WINDOWS_TARGET" --emit obj -o "$WINDOWS_TOOLS/$object.o" \
            "$library/rtstartup/$object.rs"
    done
    WINDOWS_OPTIONS+=(-Zbuild-std)
    WINDOWS_ENVIRONMENT=(
        RUSTC_BOOTSTRAP=1
        "__CARGO_TESTS_ONLY_SRC_ROOT=$library"
        "CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS=-L $WINDOWS_TOOLS"
    )
}

# Runs a cargo subcommand for Windows. What it builds is under target/windows/x86_64-pc-windows-gnu.
cargo_for_windows() {
    env "${WINDOWS_ENVIRONMENT[@]}" cargo "$1" "${WINDOWS_OPTIONS[@]}" "${@:2}"
}
