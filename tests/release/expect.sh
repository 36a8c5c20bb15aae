# Sourced by the scripts that use an installed copy.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...
expect() {
    local wanted=$1 text=$2 status=0 said
    shift 2
    said=$("$@" 2>&1) || status=$?
    [[ $status == "$wanted" && $said == *"$text"* ]] || fail "$* gave $status: $said"
}
