# shellcheck shell=bash
# Starts the real programs that the tests run against, and stops them when the script ends.

: "${root:?}" "${cache:?}" "${peers_bin:?}"
# shellcheck source=installer/lib/docker.sh
source "$root/installer/lib/docker.sh"
# shellcheck source=installer/lib/model.sh
source "$root/installer/lib/model.sh"

children=() # Processes that this run started, in order.
offered=()  # NAME=value for each peer that is ready.

offer() {
    export "$1=$2"
    offered+=("$1=$2")
}

skip() {
    say "Tests that need $1 will be skipped: ${*:2}"
}

# Each run lists its peers in a file of its own, locked while it lives. test.env links to the oldest that is alive.
link_test_env() {
    local file oldest=
    for file in "$cache"/runs/*.env; do
        if [[ ! -f $file ]] || flock --nonblock "$file" true; then
            rm -f "$file"
        else
            oldest=${oldest:-$file}
        fi
    done
    if [[ -z $oldest ]]; then
        rm -f "$cache/test.env"
    elif [[ ! $cache/test.env -ef $oldest ]]; then
        ln -sfn "$oldest" "$cache/test.env"
    fi
}

publish_peers() {
    mkdir -p "$cache/runs"
    local file
    file=$cache/runs/$(date +%s%N)-$$
    # The lock comes before the name, or another run could take the file for a dead run's.
    exec 8>"$file.new"
    flock 8
    printf '%s\n' "${offered[@]}" >&8
    mv "$file.new" "$file.env"
    locked test-env link_test_env
}

# stop_process PID: asks a child to end, and kills it after 30 s.
stop_process() {
    kill "$1" 2>/dev/null || return 0
    timeout 30 tail --pid "$1" --sleep-interval 0.1 --follow /dev/null || kill -KILL "$1" 2>/dev/null || true
}

stop_peers() {
    trap '' INT TERM HUP
    exec 8>&-
    locked test-env link_test_env
    local index
    for ((index = ${#children[@]} - 1; index >= 0; index--)); do
        stop_process "${children[index]}"
    done
    [[ -z $engines_dir ]] || remove_engine_files "$engines_dir"
}

# with_peers [COMMAND...]: ends the script with COMMAND's status. Without one, waits for a signal.
with_peers() {
    have npm || install_packages build
    install_npm_peers
    # The browser helper takes Node from the PATH, and Debian 12's is too old for it.
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || offer PATH "$peers_bin:$PATH"
    trap stop_peers EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    prepare_model
    start_docker_engines
    publish_peers
    if (($# == 0)); then
        say "The peers are ready, and listed in $cache/test.env. Stop them with Ctrl-C or: kill $$"
        set -- sleep infinity
    fi
    # Bash runs traps at once only while it waits for a background job, which would otherwise ignore Ctrl-C.
    env --default-signal=INT,QUIT -- "$@" <&0 7<&- 8>&- &
    children+=($!)
    local status=0
    wait $! || status=$?
    unset 'children[-1]'
    exit "$status"
}
