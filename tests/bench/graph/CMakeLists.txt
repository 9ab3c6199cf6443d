add_executable(bazilion-graph-bench main.cpp)
target_link_libraries(bazilion-graph-bench PRIVATE bazilion_desktop)
target_precompile_headers(bazilion-graph-bench REUSE_FROM bazilion_desktop)

# It fails if the drag moves nothing or paints nothing. No time is asserted.
add_test(NAME bench.graph COMMAND bazilion-graph-bench -platform offscreen)
