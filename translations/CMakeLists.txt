find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS bazilion_*.ts)
add_library(bazilion_translations OBJECT)
set_target_properties(bazilion_translations PROPERTIES UNITY_BUILD OFF)
target_link_libraries(bazilion_translations INTERFACE $<TARGET_OBJECTS:bazilion_translations>)
qt_add_lrelease(bazilion_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(bazilion_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# English is the language of the source, so its catalogue holds only the plural forms.
set(english "${CMAKE_CURRENT_SOURCE_DIR}/bazilion_en.ts")
set(lupdate Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/app/desktop" "${PROJECT_SOURCE_DIR}/core/rows")
set(commands COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/service_phrases.py"
    COMMAND ${lupdate} -pluralonly -ts "${english}")
list(REMOVE_ITEM catalogues "${english}")
if(catalogues)
    list(APPEND commands COMMAND ${lupdate} -ts ${catalogues})
endif()
add_custom_target(update_translations ${commands} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
