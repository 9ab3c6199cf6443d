# shellcheck shell=bash
# Installs llama.cpp's server, which runs the models on this computer.

llama_version=9222

# conda_llama PREFIX
conda_llama() {
    [[ ! -f $1/.complete ]] || return 0
    say "Installing llama.cpp from conda-forge into $1 (about 1 GB)."
    rm -rf "$1"
    quietly micromamba create --yes --prefix "$1" --override-channels --channel conda-forge \
        "llama.cpp=$llama_version=cpu*" && touch "$1/.complete"
}

# Fails, saying how to get it, where no package source has it.
install_llama_server() {
    local prefix=${XDG_DATA_HOME:-$HOME/.local/share}/bazilion/llama
    if have llama-server || [[ -f $prefix/.complete ]]; then
        return
    fi
    if have apt-cache && apt-cache show llama.cpp >/dev/null 2>&1; then
        install_packages llama
    elif ! have micromamba || ! locked llama conda_llama "$prefix"; then
        say "llama-server is not installed, so no model can run on this computer; other providers work without it." \
            "Install micromamba and run \"installer/bootstrap llama\", or put a release from" \
            "https://github.com/ggml-org/llama.cpp on the PATH."
        return 1
    fi
}
