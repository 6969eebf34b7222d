# shellcheck shell=bash
# What the browser's build needs beyond Cargo. The scripts beside this source it, from the project's root.

declare -r WASM_TARGET=wasm32-unknown-unknown
declare -r WEB_TOOLS=$PWD/target/web-tools
# The version of Rust that conda-forge has with this target.
declare -r CONDA_RUST=1.96.0

# Leaves a Rust that can build WebAssembly first on PATH: the user's own if rustup can add the target to
# it, and otherwise one from conda-forge, kept under target/.
use_wasm_toolchain() {
    [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]] && return
    if [[ ! -x $WEB_TOOLS/rust/bin/cargo ]]; then
        rustup target add "$WASM_TARGET" && return
        if ! command -v micromamba >/dev/null; then
            echo "Rust's $WASM_TARGET target is missing. Install it with rustup, or install micromamba." >&2
            return 1
        fi
        echo "Fetching Rust $CONDA_RUST for WebAssembly from conda-forge instead" >&2
        micromamba create --yes --quiet --prefix "$WEB_TOOLS/rust" --channel conda-forge \
            "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2
    fi
    PATH=$WEB_TOOLS/rust/bin:$PATH
}

# Leaves wasm-bindgen on PATH. It must be of exactly the version that Cargo.lock gives its library.
use_wasm_bindgen() {
    local version
    version=$(cargo pkgid wasm-bindgen)
    version=${version##*@}
    PATH=$WEB_TOOLS/bindgen/bin:$PATH
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
    # Unoptimised, it builds in a fraction of the time and still does its work in seconds.
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "=$version" \
        --bin wasm-bindgen --debug --force --root "$WEB_TOOLS/bindgen"
}

# Leaves nginx on PATH. It is unpacked and not installed, since installing it would start a server on port 80.
use_nginx() {
    PATH=$PATH:/usr/sbin:$WEB_TOOLS/nginx/usr/sbin
    command -v nginx >/dev/null && return
    mkdir -p "$WEB_TOOLS/nginx"
    (cd "$WEB_TOOLS/nginx" && apt-get -qq download nginx && dpkg --extract nginx_*.deb .)
}

# Runs a Cargo command on the browser's build.
cargo_for_the_browser() {
    cargo "$1" --locked --bin ink-tac-toe --target "$WASM_TARGET" --profile browser --target-dir target \
        --config "target.$WASM_TARGET.rustflags = ['-C', 'target-feature=+simd128']" "${@:2}"
}
