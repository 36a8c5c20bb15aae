#!/usr/bin/env bash
# Sets the rule for streams beside this machine's GPU. Each line of stream-programs.txt is a
# number of connections and a program. Prints the measured span, the modelled one, and that line.
set -euo pipefail
here=$(dirname "$0")
cli=${1:-$here/../../build/bin/warpwalk-cli}

while read -r connections program; do
    "$cli" streams --backend gpu --connections "$connections" --program "$program" </dev/null |
        sed -n 's/^Span in kernel times: \([0-9.]*\),.*/\1/p' | tr '\n' '\t'
    echo "$connections $program"
done <"$here/stream-programs.txt"
