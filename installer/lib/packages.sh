# shellcheck shell=bash
# Installs Debian packages from the lists in installer/packages, and the npm packages of tests/peers.

: "${root:?}"
peers_bin=$root/tests/peers/node_modules/.bin

# Prints the packages of the named lists that this machine lacks.
missing_packages() {
    local list package program installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' 2>/dev/null) || true
    for list in "$@"; do
        while read -r package program; do
            if [[ -z $package || $package == \#* ]] || { [[ -n $program ]] && have "$program"; }; then
                continue
            fi
            [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || echo "$package"
        done <"$root/installer/packages/$list.txt"
    done | sort -u
}

# install_packages LIST...: installs what is missing, or exits with what the person has to do.
install_packages() {
    local missing elevate=()
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} == 0)); then
        return
    fi
    if [[ ${BAZILION_SKIP_PACKAGES:-} == 1 ]]; then
        return
    fi
    have apt-get || die "This system has no apt. Install its equivalents of the Debian 12 packages below, then run" \
        "this again with BAZILION_SKIP_PACKAGES=1."$'\n'"  ${missing[*]}"

    local by_hand="As root (su -), run the line below, then run this again."
    by_hand+=$'\n'"  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || die "Packages are missing, and there is no sudo to install them with. $by_hand"
        elevate=(sudo)
    fi

    say "Installing${elevate[0]:+ with sudo}: ${missing[*]}"
    "${elevate[@]}" true || die "sudo refused. $by_hand"
    local apt=("${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    # One dead third-party source fails the update although Debian's own lists arrived.
    "${apt[@]}" update >&2 || say "Some package lists could not be updated; trying with the others."
    "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}" >&2 ||
        die "apt could not install the packages; its reason is above. $by_hand"
}

install_npm_peers() {
    locked "npm-$(digest <<<"$root")" npm_ci_if_changed ||
        die "npm could not install tests/peers; its reason is above. Check the network and run this again."
}

npm_ci_if_changed() {
    cd "$root/tests/peers" || return
    local stamp=node_modules/.installed-lock.json
    if cmp -s package-lock.json "$stamp" && [[ -x $peers_bin/node ]]; then
        return
    fi
    say "Installing the npm packages of tests/peers."
    quietly npm ci || return
    # Both processors' Node packages name this link, and npm 9 deletes it along with the one that it skips.
    ln -sfr node_modules/node-linux-*/bin/node "$peers_bin/node"
    "$peers_bin/node" --version >/dev/null && cp package-lock.json "$stamp"
}
