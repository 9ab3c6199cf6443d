# shellcheck shell=bash
# The Docker engines and the image of the sandbox tests. peers.sh supplies offer, skip and children.

: "${cache:?}"
image_packages=python3,python3-venv,nodejs,git
image_key=$(digest <<<"bookworm $image_packages")
image_tar=$cache/image-$image_key.tar
image=bazilion-test:$image_key
rootless_account=bazilion-test
rootless_script=/usr/share/docker.io/contrib/dockerd-rootless.sh
engines_prefix=/var/tmp/bazilion-engines
engines_dir=

make_image_tar() {
    [[ ! -f $image_tar ]] || return 0
    say "Making the sandbox image from Debian's packages."
    # The machine's own Debian sources name the mirror that it can reach.
    local file sources=()
    for file in /etc/apt/sources.list.d/debian.sources /etc/apt/sources.list; do
        if grep -qsE '^(deb |Suites:).*bookworm' "$file"; then
            sources=("$file")
            break
        fi
    done
    quietly mmdebstrap --variant=essential --format=tar "--include=$image_packages" \
        '--dpkgopt=path-exclude=/usr/share/doc/*' '--dpkgopt=path-exclude=/usr/share/man/*' \
        '--dpkgopt=path-exclude=/usr/share/locale/*' --dpkgopt=force-unsafe-io \
        bookworm "$image_tar.new" "${sources[@]}" && mv "$image_tar.new" "$image_tar"
}

# provide_image HOST
provide_image() {
    if docker --host "$1" image inspect "$image" &>/dev/null; then
        return
    fi
    [[ -f $image_tar ]] || (install_packages image) || return
    locked image make_image_tar && quietly docker --host "$1" import "$image_tar" "$image"
}

# start_engine DIR LAUNCHER...: an engine that keeps everything in DIR, and touches no network setting.
start_engine() {
    local dir=$1 deadline=$((SECONDS + 120))
    shift
    # Without a configuration of its own, it would read the machine's and write its key there.
    printf '{"deprecated-key-path": "%s/key.json"}\n' "$dir" >"$dir/daemon.json"
    [[ $(dockerd --version) == *" 20."* ]] || echo '{}' >"$dir/daemon.json"
    # In a session of its own, Ctrl-C leaves it to stop_peers, which ends the tests first.
    setsid "$@" --host "unix://$dir/docker.sock" --config-file "$dir/daemon.json" --data-root "$dir/data" \
        --exec-root "$dir/exec" --pidfile "$dir/pid" --containerd-namespace "${engines_dir##*/}" \
        --bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false \
        </dev/null &>"$dir/log" &
    local pid=$!
    children+=("$pid")
    until [[ -S $dir/docker.sock ]] && docker --host "unix://$dir/docker.sock" version &>/dev/null; do
        if ! kill -0 "$pid" 2>/dev/null || ((SECONDS > deadline)); then
            tail -n 10 "$dir/log" >&2
            return 1
        fi
        sleep 0.1
    done
    provide_image "unix://$dir/docker.sock"
}

start_private_engine() {
    local dir=$engines_dir/root
    mkdir -m 711 "$dir" # A test reaches the socket as another account, through the socket's group.
    if start_engine "$dir" setpriv --pdeathsig TERM dockerd; then
        offer BAZILION_TEST_DOCKER_HOST "unix://$dir/docker.sock"
        offer BAZILION_TEST_IMAGE "$image"
    else
        skip Docker "a private engine could not be started with the image; the reason is above."
    fi
}

add_rootless_account() {
    id "$rootless_account" &>/dev/null && return
    say "Adding the account $rootless_account, which runs the rootless engine."
    useradd --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin --user-group "$rootless_account"
}

start_rootless_engine() {
    if [[ ${CI:-} == true ]]; then
        locked account add_rootless_account
    fi
    local dir=$engines_dir/rootless uid
    if ! uid=$(id -u "$rootless_account" 2>/dev/null); then
        skip "rootless Docker" "there is no account $rootless_account, and only CI=true adds one."
        return
    fi
    if [[ ! -x $rootless_script ]]; then
        skip "rootless Docker" "$rootless_script, of Debian's docker.io, is missing."
        return
    fi
    install_packages rootless
    install -d -m 700 -o "$uid" -g "$rootless_account" "$dir"
    # The sandbox is offline, so the engine needs no network namespace, and so no port driver.
    if start_engine "$dir" setpriv --reuid "$uid" --regid "$rootless_account" --clear-groups --pdeathsig TERM \
        env --ignore-environment --chdir "$dir" PATH=/usr/sbin:/usr/bin:/sbin:/bin "HOME=$dir" "TMPDIR=$dir" \
        "XDG_RUNTIME_DIR=$dir" DOCKERD_ROOTLESS_ROOTLESSKIT_NET=host DOCKERD_ROOTLESS_ROOTLESSKIT_PORT_DRIVER=none \
        "$rootless_script"; then
        offer BAZILION_TEST_ROOTLESS_DOCKER_HOST "unix://$dir/docker.sock"
        offer BAZILION_TEST_ROOTLESS_UID "$uid"
    else
        skip "rootless Docker" "the engine could not be started with the image; the reason is above."
    fi
}

use_own_engine() {
    local host
    host=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}' 2>/dev/null)} || true
    if [[ $host != unix://* ]] || ! timeout 20 docker --host "$host" version &>/dev/null; then
        skip Docker "no local engine answers this user. Install docker.io and join the group docker."
    elif provide_image "$host"; then
        offer BAZILION_TEST_DOCKER_HOST "$host"
        offer BAZILION_TEST_IMAGE "$image"
    else
        skip Docker "the image could not be made; the reason is above."
    fi
}

start_docker_engines() {
    # Those of an earlier run may be gone.
    unset BAZILION_TEST_{DOCKER_HOST,IMAGE,ROOTLESS_DOCKER_HOST,ROOTLESS_UID}
    if ((EUID != 0)); then
        use_own_engine
        return
    fi
    PATH=$PATH:/usr/sbin
    install_packages docker
    locked engines remove_abandoned_engines
    # Not under TMPDIR or the cache: a socket's path must be short, and the rootless account must reach its folder.
    engines_dir=$(mktemp -d "$engines_prefix-XXXXXX")
    chmod 711 "$engines_dir"
    # The engines inherit this lock, so it is held until they and this script are gone.
    exec 7<"$engines_dir"
    flock 7
    start_private_engine
    start_rootless_engine
}

# remove_engine_files DIR
remove_engine_files() {
    # An engine leaves its network namespace mounted, and more if it was killed.
    findmnt --list --noheadings --output TARGET | { grep "^$1/" || true; } | sort --reverse |
        xargs --no-run-if-empty --delimiter '\n' umount || true
    rm -rf --one-file-system "$1" || true
}

# A run that was killed outright could not delete its folder.
remove_abandoned_engines() {
    local dir
    for dir in "$engines_prefix"-??????; do
        if [[ ! -L $dir && -O $dir && -f $dir/root/log ]] && flock --nonblock "$dir" true; then
            remove_engine_files "$dir"
        fi
    done
}
