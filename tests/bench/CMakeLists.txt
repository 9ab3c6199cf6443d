file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(bazilion-bench ${sources})
target_link_libraries(bazilion-bench PRIVATE e2e_harness bazilion_cli)
target_precompile_headers(bazilion-bench REUSE_FROM bazilion_core)

# One run of each workload shows that they still do their work. No time is asserted.
add_test(NAME bench.works COMMAND bazilion-bench --runs 1 --warm-ups 0)
set_tests_properties(bench.works PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
