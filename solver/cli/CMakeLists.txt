# Boost and libuv are linked statically where they can be, because that costs nothing at start-up.
find_package(Boost 1.74 CONFIG REQUIRED)
file(GLOB static_boost ${Boost_DIR}/../boost_program_options-${Boost_VERSION}/*-static.cmake)
if(static_boost AND NOT DEFINED Boost_USE_STATIC_LIBS)
    set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit>=3.1)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_search_module(libuv REQUIRED IMPORTED_TARGET libuv-static>=1.41 libuv>=1.41)

# All but main(), so that tests can run the program in process.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp dialogue/*.cpp options/*.cpp output/*.cpp system/*.cpp)
add_library(bullcow_cli STATIC ${sources} help.cpp program.cpp)
target_include_directories(bullcow_cli PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bullcow_cli
    PUBLIC bullcow
    PRIVATE Boost::program_options fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
            PkgConfig::libedit PkgConfig::libuv PkgConfig::utf8proc)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS
    "BULLCOW_VERSION=\"${PROJECT_VERSION}\";BULLCOW_DESCRIPTION=\"${PROJECT_DESCRIPTION}\"")

add_executable(bullcow_program main.cpp)
target_link_libraries(bullcow_program PRIVATE bullcow_cli)
set_target_properties(bullcow_program PROPERTIES OUTPUT_NAME bullcow)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(hwy 1.0.3 REQUIRED)
    target_sources(bullcow_program PRIVATE vector_targets.cpp)
    target_link_libraries(bullcow_program PRIVATE hwy::hwy)
    target_link_options(bullcow_program PRIVATE LINKER:--as-needed)
endif()

add_executable(write_manual package/write_manual.cpp)
target_link_libraries(write_manual PRIVATE bullcow_cli)
add_custom_command(OUTPUT bullcow.1 COMMAND write_manual bullcow.1 DEPENDS write_manual)
add_custom_target(bullcow_manual DEPENDS bullcow.1)
add_dependencies(bullcow_program bullcow_manual)  # so that a build of the program alone can be installed

if(BULLCOW_INSTALL)
    install(TARGETS bullcow_program)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bullcow.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES package/completion.bash RENAME bullcow
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
