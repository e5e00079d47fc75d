find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB 2021.5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED libutf8proc>=2.6)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS bullcow/*.cpp)
add_library(bullcow STATIC ${sources})
add_library(bullcow::bullcow ALIAS bullcow)
target_compile_features(bullcow PUBLIC cxx_std_20)
target_include_directories(bullcow PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(bullcow PRIVATE fmt::fmt hwy::hwy TBB::tbb ${utf8proc_LINK_LIBRARIES}
                                      $<BUILD_INTERFACE:Boost::headers>
                                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(bullcow SYSTEM PRIVATE ${utf8proc_INCLUDE_DIRS})

# It may be linked into a shared object. Its own calls still need no indirection.
set_target_properties(bullcow PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(bullcow PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)

# libc++ before version 20 hides std::stop_token without this.
target_compile_definitions(bullcow PUBLIC _LIBCPP_ENABLE_EXPERIMENTAL)

# A fused multiply-add rounds differently, and a guess must not depend on the CPU.
target_compile_options(bullcow PRIVATE -ffp-contract=off)

# The kernels keep vectors in arrays, which vectors of a length unknown until run time forbid.
target_compile_definitions(bullcow PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

include(bullcow/generators/books/embed.cmake)

if(BULLCOW_INSTALL)
    include(install.cmake)
endif()
