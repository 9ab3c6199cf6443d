# shellcheck shell=bash
# What every script here shares. The caller sets `root` to the checkout.

: "${root:?}"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bazilion-dev

say() {
    printf 'bazilion: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# A short hash of standard input, which names what is cached.
digest() {
    sha256sum | cut -c1-16
}

# locked NAME COMMAND...: runs COMMAND in a subshell, while no other run of this user holds the lock NAME.
locked() {
    mkdir -p "$cache/locks"
    (
        flock 9
        "${@:2}" 9>&-
    ) 9>"$cache/locks/$1"
}

# quietly COMMAND...: shows the end of COMMAND's output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        tail -n 20 <<<"$output" >&2
        return 1
    fi
}
