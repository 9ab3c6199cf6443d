bazilion_library(desktop_stage FOLDERS stage USES e2e_harness)
add_dependencies(desktop_stage bazilion-desktop)

file(GLOB sources CONFIGURE_DEPENDS screenshots/*.cpp screenshots/*.h)
add_executable(bazilion-screenshots ${sources})
target_link_libraries(bazilion-screenshots PRIVATE desktop_stage bazilion_desktop)
target_precompile_headers(bazilion-screenshots REUSE_FROM bazilion_desktop)

# When Xvfb resets after its last client, it signals xvfb-run, whose clean-up can then fail the test.
bazilion_tests(USES bazilion_desktop desktop_stage Qt6::Sql PCH bazilion_desktop
               NEEDS baziliond bazilion bazilion-desktop
               LAUNCHER xvfb-run -a -s "-screen 0 1280x1024x24 -noreset")
