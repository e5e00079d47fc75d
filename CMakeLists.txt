cmake_minimum_required(VERSION 3.22)
project(bullcow VERSION 1.0.0 DESCRIPTION "A Bulls and Cows and Mastermind solver" LANGUAGES CXX)

option(BULLCOW_BUILD_PROGRAM "Build the bullcow program" ${PROJECT_IS_TOP_LEVEL})
option(BULLCOW_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BULLCOW_BUILD_BENCHMARKS "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    # Places and symbols are ints that index arrays, and options are set by designated initialisers.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

add_subdirectory(lib)
if(BULLCOW_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
