# Built only where MPI is found, and installed only by `cmake --install DIR --component cluster`.
# So neither bullcow nor its Debian package depends on MPI.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_CXX_FOUND)
    message(STATUS "MPI was not found, so bullcow-mpi is not built")
    return()
endif()

add_executable(bullcow_mpi main.cpp mpi_network.cpp)
target_link_libraries(bullcow_mpi PRIVATE bullcow_cli MPI::MPI_CXX)
set_target_properties(bullcow_mpi PROPERTIES OUTPUT_NAME bullcow-mpi)

if(BULLCOW_INSTALL)
    install(TARGETS bullcow_mpi RUNTIME COMPONENT cluster EXCLUDE_FROM_ALL)
endif()
