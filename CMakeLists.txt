cmake_minimum_required(VERSION 3.25)
project(Steelyard VERSION 0.1.0 LANGUAGES CXX)

option(STEELYARD_TESTS "Build the tests and benchmarks" ON)
option(STEELYARD_FUZZERS "Build the fuzzers, with Clang" OFF)
option(STEELYARD_WARNINGS_AS_ERRORS "Stop at the first compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt asks for position-independent code, in which the compiler inlines only what is hidden.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${STEELYARD_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat Sql Widgets Charts Svg LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(QuaZip-Qt6 1.4 REQUIRED)
find_package(NLopt REQUIRED)
find_package(asmjit REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_path(XLSXWRITER_INCLUDE xlsxwriter.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_path(YAML_INCLUDE yaml.h REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    # Without this sloppiness ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# No contraction: a formula must give the same bits as a game that evaluates it in the order written.
if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 /fp:strict /permissive- /bigobj /Zc:preprocessor)
    add_compile_definitions(NOMINMAX)
    add_link_options(/STACK:16777216) # The default megabyte is too little for the deepest formulas.
else()
    # -O2 keeps the first build, which users wait for, shorter.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Werror=switch -Wpedantic -Wshadow=local -Wno-missing-field-initializers -ffp-contract=off)
    # g++ 12 sees uninitialised members in every optimised std::variant and std::optional.
    add_compile_options(-Wno-maybe-uninitialized)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        add_compile_options(-Wno-unknown-warning-option)
    endif()
    if(MINGW)
        add_compile_options(-Wa,-mbig-obj)
        add_link_options(LINKER:--stack,16777216)
    endif()
endif()

# A layer is a folder that may include only itself and the layers that are added before it. Each is compiled as one
# unit, which takes a third of the time and lets the compiler inline across its files.
function(add_layers target)
    foreach(layer IN LISTS ARGN)
        get_filename_component(folder ${layer} ABSOLUTE)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${name} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        set_property(GLOBAL APPEND PROPERTY LAYERS ${name})
        set_property(GLOBAL APPEND PROPERTY LAYER_SOURCES ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP AUTOMOC ON)
endfunction()

# For code that spends its time inside Qt: a shorter build is worth more there than a faster loop.
function(optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(views)
add_subdirectory(app)

get_property(layers GLOBAL PROPERTY LAYERS)
get_property(layer_sources GLOBAL PROPERTY LAYER_SOURCES)
add_custom_command(OUTPUT layers.checked DEPENDS ${layer_sources} scripts/check_layers.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DLAYERS=${layers}" -P ${PROJECT_SOURCE_DIR}/scripts/check_layers.cmake
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked)
add_custom_target(steelyard_layers DEPENDS layers.checked)
add_dependencies(steelyard steelyard_layers)

include(resources/packaging/package.cmake)

if(STEELYARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
