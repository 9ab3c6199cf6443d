bazilion_library(service_fixtures FOLDERS fixtures USES test_support)
add_dependencies(service_fixtures baziliond)

find_package(Qt6 REQUIRED COMPONENTS Gui)
bazilion_tests(USES service_api service_fixtures Qt6::Gui)
