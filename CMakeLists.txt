cmake_minimum_required(VERSION 3.25)
project(Bazilion VERSION 0.1.0 LANGUAGES CXX)

option(BAZILION_TESTS "Build the tests and the benchmark" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
    add_compile_options("$<IF:$<CXX_COMPILER_ID:GNU>,-fpch-preprocess,SHELL:-Xclang -fno-pch-timestamp>")
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)

# g++ 12 reports std::string concatenation under -Wrestrict (GCC bug 105329), and designated initializers that leave
# a member at its default under -Wmissing-field-initializers. Clang reports a deprecated call inside std::stable_sort.
add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Werror
                    $<IF:$<CXX_COMPILER_ID:GNU>,-Wno-restrict,-Wno-deprecated-declarations> -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_FOREACH JSON_USE_IMPLICIT_CONVERSIONS=0 SPDLOG_FMT_EXTERNAL FMT_SHARED)
include_directories("${PROJECT_SOURCE_DIR}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# A static library of every source in FOLDERS (relative, with their subfolders) that may use the targets in USES.
# PCH names the target whose precompiled header it reuses.
function(bazilion_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "FOLDERS;USES")
    add_library(${name} STATIC)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_link_libraries(${name} PUBLIC ${arg_USES})
    if(NOT arg_PCH)
        set(arg_PCH bazilion_core)
    endif()
    if(NOT name STREQUAL arg_PCH)
        target_precompile_headers(${name} REUSE_FROM ${arg_PCH})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(service)
add_subdirectory(app/cli)
add_subdirectory(app/desktop)
add_subdirectory(installer)

if(BAZILION_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
