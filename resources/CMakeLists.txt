# The Lucide icons that the app uses. They and highlight.js come from the npm packages in package.json.
set(icons
    activity archive archive-restore arrow-down arrow-left arrow-right arrow-up ban book-open bot calendar-clock
    chart-column check chevron-down chevron-right circle-alert circle-check circle-stop clock code compass copy
    download ellipsis eye file file-diff file-plus file-text fold-vertical folder folder-open globe grid-3x3
    grip-vertical hand hard-drive history image inbox info key-round layout-template lightbulb list-checks list-filter
    loader-circle mail maximize message-circle-question message-square minus monitor move-right package palette
    paperclip pause pencil play plus power puzzle redo-2 refresh-cw repeat rocket route save search server settings
    shield shield-alert shield-check square terminal text-search trash-2 triangle-alert undo-2 unplug upload user
    users wand-sparkles workflow wrench x zoom-in zoom-out)

find_program(NPM npm REQUIRED)
set(fetched highlight.min.js licenses/highlight.js.txt licenses/lucide.txt)
foreach(icon IN LISTS icons)
    list(APPEND fetched "icons/${icon}.svg")
endforeach()
set(packages "${CMAKE_CURRENT_BINARY_DIR}/packages")
set(picked "${CMAKE_CURRENT_BINARY_DIR}/picked")
list(TRANSFORM fetched PREPEND "${picked}/")

add_custom_command(OUTPUT "${packages}/installed"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${packages}"
    COMMAND "${CMAKE_COMMAND}" -E copy package.json package-lock.json "${packages}"
    COMMAND "${NPM}" ci --prefix "${packages}" --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error
    COMMAND "${CMAKE_COMMAND}" -E touch "${packages}/installed"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS package.json package-lock.json
    COMMENT "Fetching Lucide and highlight.js"
    VERBATIM)
add_custom_command(OUTPUT ${fetched}
    COMMAND "${CMAKE_COMMAND}" "-DFROM=${packages}/node_modules" "-DTO=${picked}" "-DICONS=${icons}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/pick.cmake"
    DEPENDS "${packages}/installed" pick.cmake
    VERBATIM)

add_library(bazilion_resources OBJECT)
set_target_properties(bazilion_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(bazilion_resources INTERFACE $<TARGET_OBJECTS:bazilion_resources>)
file(GLOB own CONFIGURE_DEPENDS chat/* phone/* theme/*)
qt_add_resources(bazilion_resources own PREFIX / BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES ${own})
qt_add_resources(bazilion_resources fetched PREFIX / BASE "${picked}" FILES ${fetched})
