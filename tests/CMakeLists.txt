find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)

bazilion_library(test_support FOLDERS support USES bazilion_core Qt6::Test PkgConfig::Httplib rapidcheck)
target_compile_definitions(test_support PUBLIC "BAZILION_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# One executable from the sources of the current folder. Each `x_test.cpp` holds one class and is one CTest test,
# `<folder>.x`. LAUNCHER goes before its command; PCH names the target whose precompiled header it reuses.
function(bazilion_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "PCH" "USES;NEEDS;LAUNCHER")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(target ${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test_support ${arg_USES})
    # Tests gain nothing from the optimiser, which doubles the time to compile them. -O0 would not fit the header.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    if(NOT arg_PCH)
        set(arg_PCH bazilion_core)
    endif()
    target_precompile_headers(${target} REUSE_FROM ${arg_PCH})
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    foreach(source IN LISTS sources)
        if(source MATCHES "([^/]+)_test\\.cpp$")
            set(test ${folder}.${CMAKE_MATCH_1})
            add_test(NAME ${test} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${CMAKE_MATCH_1})
            set_tests_properties(${test} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
        endif()
    endforeach()
endfunction()

foreach(folder core service faults fuzz app e2e bench)
    add_subdirectory(${folder})
endforeach()

# What the sanitizer presets build.
add_custom_target(headless_tests DEPENDS core_tests service_tests faults_tests fuzz_tests)
