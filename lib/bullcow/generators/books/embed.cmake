# Builds the opening books in this folder and below it into the library, as bookFiles().
file(GLOB_RECURSE books CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${books})
set(literals "")
foreach(book IN LISTS books)
    file(READ ${book} text)
    string(JSON length GET "${text}" rules length)
    string(JSON symbols LENGTH "${text}" rules symbols)
    set(variant "")
    foreach(rule distinct no_leading_zero free_guesses bulls_only)
        string(JSON holds GET "${text}" rules ${rule})
        string(COMPARE EQUAL ${holds} ON holds)
        string(APPEND variant "${holds} == 1, ")
    endforeach()
    cmake_path(GET book PARENT_PATH folder)
    string(COMPARE EQUAL ${folder} ${CMAKE_CURRENT_LIST_DIR} proven)
    string(APPEND literals "{${length}, ${symbols}, {${variant}}, ${proven} == 1, R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/book_files.cpp @ONLY CONTENT [[
#include "bullcow/generators/books.h"

std::span<const bullcow::BookFile> bullcow::bookFiles() {
    static constexpr BookFile kFiles[] = {@literals@};
    return kFiles;
}
]])
target_sources(bullcow PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/book_files.cpp)
