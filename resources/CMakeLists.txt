# An object library, so that linking it is enough to register the files.
add_library(steelyard_resources OBJECT)
target_link_libraries(steelyard_resources PUBLIC Qt6::Core)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} 
    code/helpers.* icons/*.svg kits/*.json names/*.json pictures/*.svg presets/*.json samples/*.json samples/*.copy samples/*state)
list(FILTER files EXCLUDE REGEX "/\\.history/")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../docs/*.md ../docs/*.png ../docs/*.xlsx)
# The developers' pages stay out of the program, and it writes the reference itself, in its own language.
list(FILTER pages EXCLUDE REGEX "^docs/(reference/.*|architecture|command-line|file-formats|installing|performance)\\.md$")
set(qrc "<RCC><qresource>\n")
foreach(file IN LISTS files)
    string(APPEND qrc "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
endforeach()
foreach(page IN LISTS pages)
    string(APPEND qrc "<file alias=\"${page}\">${PROJECT_SOURCE_DIR}/${page}</file>\n")
endforeach()
list(TRANSFORM pages PREPEND ${PROJECT_SOURCE_DIR}/)
set(russian ${CMAKE_CURRENT_BINARY_DIR}/steelyard_ru.qm)
string(APPEND qrc "<file alias=\"translations/steelyard_ru.qm\">${russian}</file>\n</qresource></RCC>\n")
file(CONFIGURE OUTPUT steelyard.qrc CONTENT "${qrc}" @ONLY)

set(source ${PROJECT_SOURCE_DIR}/translations/steelyard_ru.ts)
add_custom_command(OUTPUT ${russian} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${russian})
add_custom_command(OUTPUT resources.cpp
    DEPENDS ${files} ${pages} ${russian} ${CMAKE_CURRENT_BINARY_DIR}/steelyard.qrc
    COMMAND Qt6::rcc --name steelyard --output resources.cpp steelyard.qrc)
target_sources(steelyard_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
