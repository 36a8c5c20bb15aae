#!/usr/bin/env bash
# Exports a lesson, and has Chromium use it with no network. usage: web-page.sh WARPWALK
set -euo pipefail
command -v chromium >/dev/null || exit 77

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" --lesson divergence --export "$scratch/lesson.html"
(($(stat -c %s "$scratch/lesson.html") < 5000000))
printf '<script>%s</script>' "$(<"$(dirname "$0")/web-page.js")" >>"$scratch/lesson.html"

said=$(chromium --headless --no-sandbox --host-resolver-rules='MAP * ~NOTFOUND' \
    --user-data-dir="$scratch/profile" --virtual-time-budget=60000 \
    --dump-dom "file://$scratch/lesson.html" 2>/dev/null | grep -o '<title>[^<]*')
echo "$said"
[[ $said == "<title>passed" ]]
