find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bullcow_bench ${sources})
target_link_libraries(bullcow_bench PRIVATE bullcow benchmark::benchmark_main hwy::hwy TBB::tbb)
