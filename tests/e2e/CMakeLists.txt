bazilion_library(e2e_harness FOLDERS harness USES test_support)
add_dependencies(e2e_harness bazilion baziliond)

bazilion_tests(USES e2e_harness bazilion_cli)
