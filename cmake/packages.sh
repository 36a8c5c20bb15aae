# Sourced by run, .ci/run and the wheel's build backend.

build_packages=(g++ cmake ninja-build libgl-dev fonts-dejavu-core
    qt6-base-dev qt6-qpa-plugins qt6-svg-dev libqcustomplot-dev libqscintilla2-qt6-dev
    qt6-l10n-tools qt6-translations-l10n pkg-config libdw-dev nlohmann-json3-dev
    libuchardet-dev libcsv-dev libopenblas-serial-dev libhwy-dev)

missing_packages() {
    local package
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            echo "$package"
    done
}

# Fails, and says what to do, if this release of the system has no package of one of these names.
require_offered() {
    local package unknown=()
    # Before its first update apt offers nothing, which says nothing about the release.
    [[ -n $(apt-get indextargets) ]] || return 0
    for package; do
        [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]] || unknown+=("$package")
    done
    ((${#unknown[@]})) || return 0
    cat >&2 <<END
This system offers no package named: ${unknown[*]}
Building Warpwalk takes Debian 12, Ubuntu 24.04 with universe, or a later release. Instead:
  - install the wheel, which needs no build: pipx install warpwalk-*.whl
    './run package' makes it on Debian 12, in a container too. See docs/installing.md.
  - or get the libraries in docs/building.md yourself, and set WARPWALK_OWN_PACKAGES=1.
END
    return 1
}

# For the wheel's build, which pip runs with no terminal to ask for a password on.
require_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "The wheel is built from Debian's or Ubuntu's packages, and this system has no" >&2
        echo "apt-get. Install a wheel that was built there: see docs/installing.md." >&2
        return 1
    fi
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    require_offered "${missing[@]}" || return
    echo "Building Warpwalk needs packages that are missing. Install them, then try again:" >&2
    echo "  sudo apt-get update && sudo apt-get install ${missing[*]}" >&2
    echo "With no root, install a wheel that is already built: see docs/installing.md." >&2
    return 1
}

# Installs those of the named Debian packages that are missing, unless the user sees to them.
install_packages() {
    [[ -z ${WARPWALK_OWN_PACKAGES:-} ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get: docs/building.md lists what the build needs." >&2
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            require_offered "${missing[@]}" || return
            echo "Packages are missing and there is no sudo. Run this as root, then try again:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ with sudo}: ${missing[*]}"
    # One unreachable third-party source makes the update fail, though the rest is usable.
    "${as_root[@]}" apt-get update -qq || true
    require_offered "${missing[@]}" || return
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
