# Linked statically, it costs nothing at start-up.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# All but main(), so that tests can run the program in process.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp dialogue/*.cpp options/*.cpp output/*.cpp system/*.cpp)
add_library(bullcow_cli STATIC ${sources} help.cpp program.cpp)
target_include_directories(bullcow_cli PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bullcow_cli
    PUBLIC bullcow
    PRIVATE Boost::program_options fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
            PkgConfig::libedit PkgConfig::utf8proc)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS
    "BULLCOW_VERSION=\"${PROJECT_VERSION}\";BULLCOW_DESCRIPTION=\"${PROJECT_DESCRIPTION}\"")

add_executable(bullcow_program main.cpp)
target_link_libraries(bullcow_program PRIVATE bullcow_cli)
set_target_properties(bullcow_program PROPERTIES OUTPUT_NAME bullcow)

add_executable(write_manual package/write_manual.cpp)
target_link_libraries(write_manual PRIVATE bullcow_cli)
add_custom_command(OUTPUT bullcow.1 COMMAND write_manual bullcow.1 DEPENDS write_manual)
add_custom_target(bullcow_manual ALL DEPENDS bullcow.1)

if(BULLCOW_INSTALL)
    install(TARGETS bullcow_program)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bullcow.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES package/completion.bash RENAME bullcow
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
