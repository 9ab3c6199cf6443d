# shellcheck shell=bash
# A real model and llama.cpp's server for it. peers.sh supplies offer and skip.

: "${root:?}" "${cache:?}" "${llama_version:?}"
model_name=HuggingFaceTB/SmolLM2-360M-Instruct
model_recipe=$root/tests/peers/model
llama_prefix=$cache/llama-$llama_version

# Prints the server's path. The pinned version comes first: the chat template is known to work with it.
find_llama_server() {
    if [[ -f $llama_prefix/.complete ]] || { have micromamba && locked llama conda_llama "$llama_prefix"; }; then
        echo "$llama_prefix/bin/llama-server"
    else
        command -v llama-server
    fi
}

download_model() {
    local file
    while read -r _ file; do
        quietly curl --fail --silent --show-error --location --connect-timeout 20 --speed-time 60 --retry 2 \
            --output "$file" "${HF_ENDPOINT:-https://huggingface.co}/$model_name/resolve/main/$file" || return
    done <"$model_recipe/SHA256SUMS"
    quietly sha256sum --check "$model_recipe/SHA256SUMS"
}

# make_model FILE
make_model() {
    [[ ! -f $1 ]] || return 0
    say "Downloading $model_name (730 MB) and converting it."
    local work=$cache/model-work status=0
    rm -rf "$work"
    mkdir "$work" && cd "$work" && download_model &&
        quietly /usr/bin/python3 -m venv venv &&
        quietly venv/bin/pip install --requirement "$model_recipe/requirements.txt" &&
        quietly venv/bin/python "$model_recipe/convert.py" . "$model_recipe/chat.jinja" model.gguf &&
        mv model.gguf "$1" || status=$?
    rm -rf "$work"
    return "$status"
}

prepare_model() {
    unset BAZILION_TEST_{LLAMA_SERVER,MODEL}
    local server model
    if ! server=$(find_llama_server); then
        skip "a real model" "there is no llama-server on PATH, and no micromamba that could install one."
        return
    fi
    model=$cache/model-$(cd "$model_recipe" && cat SHA256SUMS convert.py chat.jinja | digest).gguf
    if ! locked model make_model "$model"; then
        skip "a real model" "$model_name could not be prepared; the reason is above."
        return
    fi
    offer BAZILION_TEST_LLAMA_SERVER "$server"
    offer BAZILION_TEST_MODEL "$model"
}
