find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# One program for each folder of the library.
foreach(folder game kernels monitors tree text search generators referee analysis)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        add_executable(${folder}_test ${sources})
        target_include_directories(${folder}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_link_libraries(${folder}_test PRIVATE bullcow GTest::gmock_main fmt::fmt hwy::hwy
                                                     nlohmann_json::nlohmann_json TBB::tbb)
        add_test(NAME ${folder} COMMAND ${folder}_test)
    endif()
endforeach()
