find_package(Boost CONFIG REQUIRED)
find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# Tests take longer to compile than to run.
add_compile_options($<$<CONFIG:Release>:-O1>)

# One program for each folder of the library.
foreach(folder game work kernels tree monitors candidates text listed heuristics search generators referee
        analysis answers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        add_executable(${folder}_test ${sources})
        target_include_directories(${folder}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_link_libraries(${folder}_test PRIVATE bullcow Boost::headers GTest::gmock_main fmt::fmt hwy::hwy
                                                     nlohmann_json::nlohmann_json TBB::tbb)
        add_test(NAME ${folder} COMMAND ${folder}_test)
    endif()
endforeach()

# It counts the calls of operator new. The thread sanitizer's own cannot be replaced, only wrapped.
if(BULLCOW_SANITIZE STREQUAL thread)
    target_compile_definitions(search_test PRIVATE BULLCOW_WRAPS_NEW)
    target_link_options(search_test PRIVATE LINKER:--wrap=_Znwm)
endif()

# The page's C++ is compiled here too, so that the warnings and clang-tidy reach it.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solver/web/engine/*.cpp)
add_library(web_bridge OBJECT ${sources})
target_include_directories(web_bridge PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(web_bridge PRIVATE bullcow fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)

if(BULLCOW_BUILD_PROGRAM)
    # Runs the built program, for the two below.
    add_library(test_process STATIC solver/process.cpp)
    target_include_directories(test_process PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(test_process PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:bullcow_program>"
                                            PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_compile_features(test_process PUBLIC cxx_std_20)
    target_link_libraries(test_process PUBLIC GTest::gmock_main)
    add_dependencies(test_process bullcow_program)

    file(GLOB sources CONFIGURE_DEPENDS solver/*_test.cpp)
    add_executable(solver_test ${sources} solver/harness.cpp)
    target_link_libraries(solver_test PRIVATE bullcow_cli test_process nlohmann_json::nlohmann_json)
    if(BULLCOW_SANITIZE)
        target_compile_definitions(solver_test PRIVATE BULLCOW_SANITIZED)
    endif()
    add_test(NAME solver COMMAND solver_test --gtest_filter=-EndToEnd.*)
    add_test(NAME end_to_end COMMAND solver_test --gtest_filter=EndToEnd.*)

    file(GLOB sources CONFIGURE_DEPENDS project/*.cpp)
    add_executable(project_test ${sources})
    target_link_libraries(project_test PRIVATE test_process)
    add_test(NAME includes COMMAND project_test --gtest_filter=Includes.*)
    add_test(NAME docs COMMAND project_test --gtest_filter=-Includes.*)

    add_subdirectory(cluster)
endif()

if(BULLCOW_SANITIZE STREQUAL thread)
    add_subdirectory(race)
endif()
