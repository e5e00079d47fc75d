find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bullcow_bench ${sources})
target_link_libraries(bullcow_bench PRIVATE bullcow benchmark::benchmark_main Boost::headers fmt::fmt hwy::hwy
                                            nlohmann_json::nlohmann_json)

add_executable(simulate_cluster cluster/simulate.cpp)
target_link_libraries(simulate_cluster PRIVATE bullcow Boost::headers fmt::fmt)
