# shellcheck shell=bash
# Builds the release preset.

: "${root:?}"
release=$root/build/release

# MiB that this process can still use: the machine's, or its container's limit if that is lower.
available_memory() {
    local memory limit
    memory=$(awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo)
    limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null) || true
    if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1048576 < memory)); then
        memory=$((limit / 1048576))
    fi
    echo "$memory"
}

# One job a core, as far as memory allows 2 GiB for each optimised unity batch.
build_jobs() {
    local by_memory=$(($(available_memory) / 2048)) cores
    cores=$(nproc)
    echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}

# Tests spend half their time waiting for other programs.
test_jobs() {
    echo $(($(build_jobs) * 2))
}

# build_release ON|OFF [TARGET...]: the first argument is BAZILION_TESTS.
build_release() {
    local tests=$1 jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(build_jobs)}
    shift
    if [[ ! -f $release/build.ninja ]] || ! grep -qx "BAZILION_TESTS:BOOL=$tests" "$release/CMakeCache.txt"; then
        say "Configuring. The first build takes several minutes."
        (cd "$root" && quietly cmake --preset release "-DBAZILION_TESTS=$tests") ||
            die "CMake could not configure the build; its reason is above."
    fi
    cmake --build "$release" --parallel "$jobs" ${1:+--target "$@"} >&2 ||
        die "The build failed; the first error above says why."
}

build_programs() {
    install_packages build run
    build_release OFF baziliond bazilion bazilion-desktop
}

build_everything() {
    install_packages build run test
    build_release ON
}
