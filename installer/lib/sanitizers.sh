# shellcheck shell=bash
# Builds the sanitizer presets, and runs their tests and the fuzzer.

: "${root:?}" "${cache:?}"

# build_sanitized PRESET TARGET
build_sanitized() {
    install_packages build run test sanitizers
    cd "$root" || return
    [[ -f build/$1/build.ninja ]] || quietly cmake --preset "$1" ||
        die "CMake could not configure the build; its reason is above."
    cmake --build "build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(build_jobs)}" --target "$2" >&2 ||
        die "The build failed; the first error above says why."
}

# test_sanitized asan|tsan [ARG...]: a report fails the run, also one from a service whose test has passed.
test_sanitized() {
    local reports=$root/build/$1/reports status=0
    build_sanitized "$1" headless_tests
    rm -rf "$reports"
    mkdir "$reports"
    (with_peers ctest --preset "$1" --parallel "$(test_jobs)" "${@:2}") || status=$?
    if [[ -n $(ls "$reports") ]]; then
        head -n 40 "$reports"/* >&2
        die "The sanitizer has reports, which are whole in $reports."
    fi
    return "$status"
}

# fuzz_parsers [SECONDS [NAME]]: each run goes on from the inputs that earlier ones have found.
fuzz_parsers() {
    local seconds=${1:-60} seeds name
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || die "\"$seconds\" is not a number of seconds."
    [[ -d $root/tests/fuzz/inputs/${2:-} ]] || die "There is no parser \"$2\". tests/fuzz/inputs has a folder for each."
    build_sanitized fuzz bazilion-fuzz
    for seeds in tests/fuzz/inputs/${2:-*}; do
        name=${seeds##*/}
        mkdir -p "$cache/fuzz/$name"
        say "Fuzzing $name for $seconds s."
        BAZILION_FUZZ_TARGET=$name build/fuzz/bin/bazilion-fuzz "$cache/fuzz/$name" "$seeds" -max_total_time="$seconds" \
            -dict=tests/fuzz/words.dict -max_len=4096 -timeout=20 -close_fd_mask=2 -verbosity=0 -print_final_stats=1 -artifact_prefix="$seeds/" ||
            die "The input at fault is now in $seeds, where the test fuzz.inputs runs it. Name it for what it shows."
    done
}
