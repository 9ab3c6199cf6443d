# Lays out the helper beside Playwright, where the service looks for it.
find_program(NPM npm REQUIRED)
set(helper "${PROJECT_BINARY_DIR}/share/bazilion/browser")
file(GLOB scripts CONFIGURE_DEPENDS *.mjs)

add_custom_command(OUTPUT installed
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${helper}"
    COMMAND "${CMAKE_COMMAND}" -E copy package.json package-lock.json "${helper}"
    COMMAND "${NPM}" ci --prefix "${helper}" --ignore-scripts --no-bin-links --no-audit --no-fund --prefer-offline --loglevel=error
    COMMAND "${CMAKE_COMMAND}" -E touch "${CMAKE_CURRENT_BINARY_DIR}/installed"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS package.json package-lock.json
    COMMENT "Fetching Playwright"
    VERBATIM)
add_custom_command(OUTPUT copied
    COMMAND "${CMAKE_COMMAND}" -E copy ${scripts} "${helper}"
    COMMAND "${CMAKE_COMMAND}" -E touch copied
    DEPENDS installed ${scripts}
    VERBATIM)
add_custom_target(browser_helper DEPENDS copied)
