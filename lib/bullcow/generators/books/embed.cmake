# Builds the opening books in this folder into the library, as bookFiles().
file(GLOB books CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${books})
set(literals "")
foreach(book IN LISTS books)
    file(READ ${book} text)
    string(APPEND literals "R\"json(${text})json\",\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/book_files.cpp @ONLY CONTENT [[
#include "bullcow/generators/books.h"

std::span<const std::string_view> bullcow::bookFiles() {
    static constexpr std::string_view kFiles[] = {@literals@};
    return kFiles;
}
]])
target_sources(bullcow PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/book_files.cpp)
