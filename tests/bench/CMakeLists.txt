find_package(Qt6 REQUIRED COMPONENTS WebEngineWidgets Widgets)
pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET xcb)

add_executable(bazilion-empty-window baseline/empty_window.cpp)
target_link_libraries(bazilion-empty-window PRIVATE Qt6::WebEngineWidgets Qt6::Widgets)

add_subdirectory(graph)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(bazilion-bench ${sources})
target_link_libraries(bazilion-bench PRIVATE desktop_stage bazilion_cli PkgConfig::Xcb)
add_dependencies(bazilion-bench bazilion-empty-window bazilion-graph-bench)
target_precompile_headers(bazilion-bench REUSE_FROM bazilion_core)

# One run of each workload shows that they still do their work. No time is asserted.
add_test(NAME bench.works COMMAND bazilion-bench --runs 1 --warm-ups 0 --idle-seconds 1)
set_tests_properties(bench.works PROPERTIES RUN_SERIAL ON TIMEOUT 900 SKIP_RETURN_CODE 77)
