bazilion_library(service_fixtures FOLDERS fixtures USES test_support)
add_dependencies(service_fixtures baziliond)

bazilion_tests(USES service_api service_fixtures)
