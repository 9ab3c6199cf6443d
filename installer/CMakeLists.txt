# What `cmake --install` lays out. The programs find their helpers relative to themselves, so any prefix works.
set(generated bazilion.1 bazilion _bazilion bazilion.fish bazilion.svg)
set(here "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(picked "${PROJECT_BINARY_DIR}/resources/picked")
list(TRANSFORM generated PREPEND "${here}/")
add_custom_command(OUTPUT ${generated}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${here}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:bazilion>" "-DGLYPH=${picked}/icons/workflow.svg" "-DTO=${here}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/share/generate.cmake"
    DEPENDS bazilion bazilion_resources share/generate.cmake
    COMMENT "Writing the manual page, the completions and the icon"
    VERBATIM)
add_custom_target(installable ALL DEPENDS ${generated})
add_dependencies(installable baziliond bazilion-desktop)

install(TARGETS baziliond bazilion bazilion-desktop DESTINATION bin)
install(TARGETS read-html fit-image DESTINATION libexec/bazilion)
# Playwright's scripts install browsers, and its bundled pages are for its own tools.
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/bazilion" DESTINATION share
        REGEX "playwright-core/(bin|cli.js|types|lib/vite|lib/xdg-open)$|package-lock.json$" EXCLUDE)
install(FILES "${here}/bazilion.1" share/baziliond.1 share/bazilion-desktop.1 DESTINATION share/man/man1)
install(FILES "${here}/bazilion" DESTINATION share/bash-completion/completions)
install(FILES "${here}/_bazilion" DESTINATION share/zsh/vendor-completions)
install(FILES "${here}/bazilion.fish" DESTINATION share/fish/vendor_completions.d)
install(FILES "${here}/bazilion.svg" DESTINATION share/icons/hicolor/scalable/apps)
install(FILES share/local.bazilion.Bazilion.metainfo.xml DESTINATION share/metainfo)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION share/doc/bazilion)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${picked}/licenses" DESTINATION share/doc/bazilion)

# These two name the prefix, which `cmake --install --prefix` may choose late.
foreach(pair "bazilion.desktop;share/applications" "bazilion.service;lib/systemd/user")
    list(GET pair 0 name)
    list(GET pair 1 folder)
    install(CODE "
        get_filename_component(CMAKE_INSTALL_PREFIX \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
        configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/share/${name}.in\"
                       \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}/${name}\" @ONLY NO_SOURCE_PERMISSIONS)")
endforeach()
