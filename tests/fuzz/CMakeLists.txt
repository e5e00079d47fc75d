# Each NAME_fuzzer.cpp is a libFuzzer target, with a few starting inputs in seeds/NAME.
# The target `fuzz` gives each a short run that is the same every time.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(bullcow PUBLIC ${sanitizers} -UNDEBUG)

# Only the readers guide the fuzzers. The searches keep their speed, so the tests can share this build.
file(GLOB_RECURSE readers ${PROJECT_SOURCE_DIR}/lib/bullcow/text/*.cpp)
set_property(SOURCE ${readers} ${PROJECT_SOURCE_DIR}/lib/bullcow/search/proof/checkpoint.cpp
             TARGET_DIRECTORY bullcow APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
target_link_options(bullcow PUBLIC ${sanitizers})

find_package(nlohmann_json REQUIRED)
add_custom_target(fuzz)
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM fuzzer)
    string(REPLACE _fuzzer "" name ${fuzzer})
    add_executable(${fuzzer} ${source} entry.cpp)
    target_link_libraries(${fuzzer} PRIVATE bullcow nlohmann_json::nlohmann_json)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)

    # libFuzzer adds what it finds to the first folder, so that one is scratch.
    add_custom_target(fuzz_${name}
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}_corpus
        COMMAND ${CMAKE_COMMAND} -E make_directory ${name}_corpus
        COMMAND ${fuzzer} -seed=1 -runs=5000 -verbosity=0 -print_funcs=0
                -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
                ${name}_corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    add_dependencies(fuzz fuzz_${name})
endforeach()
