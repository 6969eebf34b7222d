# shellcheck shell=bash
# The system packages that the game and its tests need on Debian and Ubuntu. The scripts beside this source it.
# shellcheck disable=SC2034

# Libraries that the window loads while it runs.
declare -ra PLAY_PACKAGES=(
    libwayland-client0 libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
)
# An X server and a Wayland compositor without a screen, a GPU emulated on the CPU, and a screen reader's bus.
declare -ra TEST_PACKAGES=(xvfb sway grim libvulkan1 mesa-vulkan-drivers dbus at-spi2-core)
# A compiler for Windows, and Wine with a screen to run in.
declare -ra WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32)
declare -ra WINE_PACKAGES=(wine wine64 xvfb)
# What makes the packages, and what checks them.
declare -ra PACKAGING_PACKAGES=(dpkg-dev jq xz-utils zip)
declare -ra PACKAGE_TEST_PACKAGES=(desktop-file-utils lintian shared-mime-info unzip)

# Installs those of the named packages that are missing, and a linker if there is none.
# Where that can't be done it says so, and carries on.
install_missing() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If something is missing, install your system's equivalents of: $*" >&2
        return 0
    fi

    local package
    local -a missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    command -v cc >/dev/null || missing+=(gcc libc6-dev)
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=(sudo)
    local -ra apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 ||
        echo "Could not install ${missing[*]}. Carrying on without." >&2
}
