#!/usr/bin/env bash
# In a new Debian 13 root with no Qt, X libraries, fonts or CUDA, an ordinary user installs the wheel
# with pipx and with uv, and uses it: first with no g++, then with one. Run it as root; it needs
# mmdebstrap and xvfb.
#
# usage: tests/release/wheel.sh WHEEL NEW_FOLDER [SUITE]
set -euo pipefail
source "$(dirname "$0")/expect.sh"

# picture NAME OPTIONS...: Qt and fontconfig complain on standard error, and go on.
picture() {
    warpwalk "${@:2}" --size 1600x900 --screenshot "$1.png" 2>said || fail "$1: $(<said)"
    [[ -s $1.png && ! -s said ]] || fail "$1: $(<said)"
}

with_no_host_compiler() {
    time pipx install ./warpwalk-*.whl
    du -sh "$(pipx environment --value PIPX_LOCAL_VENVS)/warpwalk"
    picture window
    echo '__global__ void k(const int* in, int* out, int n) { *out = in[n]; }' >own.cu
    expect 1 out-of-bounds warpwalk-cli run --json --source own.cu
    expect 2 "sudo apt install g++" warpwalk-cli program faulty.cu
    expect 2 "sudo apt install g++" warpwalk-nvcc faulty.cu
    expect 2 "sudo apt install g++" warpwalk --program faulty.cu --launch 0 --screenshot no-g++.png
}

run_programs() {
    expect 0 PASS warpwalk-cli program correct.cu
    expect 1 "shared-race" warpwalk-cli program faulty.cu
    picture finding --program faulty.cu --launch 0
    # What it links starts warpwalk-cli by itself, with no launcher in between.
    warpwalk-nvcc scale.cu kernel.cu main.cpp -rdc=true -o homework
    expect 0 "10 13 16 19" ./homework 4
    expect 1 "kernel.cu:3: out-of-bounds" ./homework 5
}

with_a_host_compiler() {
    run_programs
    printf '#include <cstdlib>\nint main() { return system("env"); }\n' >environment.cu
    warpwalk-cli program environment.cu | grep -vE '^(_|SHLVL|OLDPWD)=' | sort >inherited
    [[ $(comm -23 inherited <(env | sort) | cut -d= -f1) == WARPWALK_RUNTIME ]] ||
        fail "a program's environment has gained: $(comm -23 inherited <(env | sort))"

    pipx uninstall warpwalk
    pipx install uv
    time uv tool install ./warpwalk-*.whl
    run_programs

    expect 1 "apt-get install cmake ninja-build" pipx install "git+file://localhost$HOME/source"
}

# inside USER COMMAND. The mounts go when the command ends.
inside() {
    local network
    mapfile -t network < <(env | grep -iE '^(PIP_(INDEX_URL|CERT)|UV_[A-Z_]+|SSL_CERT_FILE|(https?|no)_proxy)=')
    unshare --mount bash -c 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" &&
        exec chroot --userspec="$2:$2" "$1" "${@:3}"' - "$root" "$1" \
        env -i -C "$home" HOME="$home" PATH="$home/.local/bin:/usr/bin:/usr/sbin" LC_ALL=C.UTF-8 \
        XDG_RUNTIME_DIR="$home/.run" DISPLAY=":$display" DEBIAN_FRONTEND=noninteractive \
        "${network[@]}" bash -euo pipefail -c "$(declare -f); $2"
}

wheel=$(readlink -e "${1:?usage: $0 WHEEL NEW_FOLDER [SUITE]}")
root=$(readlink -m "${2:?usage: $0 WHEEL NEW_FOLDER [SUITE]}")
source=$(readlink -f "$(dirname "$0")/../..")
home=/home/student

mkdir "$root"
mmdebstrap --variant=minbase --include=ca-certificates,pipx "${3:-trixie}" "$root"
# The root reaches its packages the way that this machine does.
for file in /etc/{resolv.conf,hosts,pip.conf,ssl/certs/ca-certificates.crt} /etc/apt/apt.conf.d/*prox*; do
    [[ ! -f $file ]] || cp -L "$file" "$root$file"
done
chroot "$root" useradd --create-home student
mkdir -m 700 "$root$home/.run"
cp "$wheel" "$source"/tests/data/assignment/*.{cu,cpp} "$root$home"
cp "$source/resources/examples/tiled_product.cu" "$root$home/correct.cu"
sed 's|__syncthreads(); // before|// before|' "$root$home/correct.cu" >"$root$home/faulty.cu"
git clone --quiet "file://$source" "$root$home/source"
chroot "$root" chown -R student: "$home"

# The X server stays outside, or its libraries and fonts would stand in for the wheel's.
exec {server}< <(exec Xvfb -displayfd 1 -screen 0 1600x900x24 -noreset 2>/dev/null)
trap "kill $!" EXIT
read -r -u "$server" display

inside student with_no_host_compiler
inside root "apt-get update -qq; apt-get install -y -qq --no-install-recommends g++ git >/dev/null"
inside student with_a_host_compiler
echo "All passed. Delete $root when you have looked at home/student/*.png."
