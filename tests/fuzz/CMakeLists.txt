bazilion_library(fuzz_targets FOLDERS targets USES service_turns test_support)
bazilion_tests(USES fuzz_targets)

# Compiled by every preset, so that it is checked. Only a build with libFuzzer's coverage can link it.
add_library(fuzz_driver OBJECT driver/entry.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(bazilion-fuzz)
    target_link_libraries(bazilion-fuzz PRIVATE fuzz_driver)
    target_link_options(bazilion-fuzz PRIVATE -fsanitize=fuzzer)
endif()
