#!/usr/bin/env bash
# ./run against a stand-in for the apt of a release that lacks two of our packages, as Ubuntu 22.04 does.
set -euo pipefail

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$tools/$1"
    chmod +x "$tools/$1"
}
stand_in sudo 'exec "$@"'
stand_in dpkg-query 'exit 1'
stand_in apt-get 'case $1 in indextargets) echo Packages ;; install) echo "apt was asked to install"; exit 100 ;; esac'
stand_in apt-cache 'case $2 in
    qt6-svg-dev) ;;
    libqscintilla2-qt6-dev) echo "  Candidate: (none)" ;;
    *) echo "  Candidate: 1.0" ;;
esac'

status=0
said=$(PATH=$tools:$PATH WARPWALK_OWN_PACKAGES='' "$(dirname "$0")/../../run" build 2>&1) || status=$?
echo "$said"
[[ $status == 1 && $said == *"named: qt6-svg-dev libqscintilla2-qt6-dev"$'\n'*"pipx install"* ]]
