add_executable(bazilion-graph-bench main.cpp)
target_link_libraries(bazilion-graph-bench PRIVATE bazilion_desktop)
target_precompile_headers(bazilion-graph-bench REUSE_FROM bazilion_desktop)
