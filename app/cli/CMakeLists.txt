find_package(CLI11 2.1 REQUIRED)
pkg_check_modules(Libedit REQUIRED IMPORTED_TARGET libedit)

bazilion_library(bazilion_cli FOLDERS terminal framework views chat setup commands USES bazilion_core CLI11::CLI11 PkgConfig::Libedit)

add_executable(bazilion main.cpp)
target_link_libraries(bazilion PRIVATE bazilion_cli)
target_precompile_headers(bazilion REUSE_FROM bazilion_core)
