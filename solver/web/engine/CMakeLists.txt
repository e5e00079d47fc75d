# The library and the bridge as a WebAssembly module. ../build.sh configures this with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(bullcow_engine LANGUAGES C CXX)

set(HOST_INCLUDE_DIR /usr/include CACHE PATH "Holds the headers of Boost, fmt, Highway and nlohmann")
set(UTF8PROC_SOURCE_DIR "" CACHE PATH "Holds utf8proc.c")
get_filename_component(root ../../.. ABSOLUTE)

# The host's include folder also holds its C library, so only links to these go on the path.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(name boost fmt hwy nlohmann)
    file(CREATE_LINK ${HOST_INCLUDE_DIR}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include_directories(${root} ${root}/lib)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include ${UTF8PROC_SOURCE_DIR})
add_compile_definitions(NDEBUG HWY_COMPILE_ONLY_STATIC UTF8PROC_STATIC
                        _LIBCPP_ENABLE_EXPERIMENTAL) # for std::stop_token
add_compile_options(-O2 -msimd128 -fwasm-exceptions -ffp-contract=off)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/lib/bullcow/*.cpp)
list(FILTER sources EXCLUDE REGEX "/bullcow/search/proof/") # the page proves nothing
add_library(bullcow STATIC ${sources} fmt.cc ${UTF8PROC_SOURCE_DIR}/utf8proc.c)
include(${root}/lib/bullcow/generators/books/embed.cmake)

file(GLOB bridge CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${bridge})
target_link_libraries(engine PRIVATE bullcow)

# Code that reads and writes text is better small than fast.
list(FILTER sources INCLUDE REGEX "/bullcow/(text|answers)/")
set_source_files_properties(${sources} ${bridge} PROPERTIES COMPILE_OPTIONS -Oz)

set_source_files_properties(fmt.cc PROPERTIES COMPILE_OPTIONS "-Oz;-fno-inline")

# Above -O1 the link runs wasm-opt, and conda-forge's is too old for its Emscripten.
set_target_properties(engine PROPERTIES SUFFIX .mjs)
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
    -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH
    -sEXPORTED_FUNCTIONS=_answerQuestion,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
