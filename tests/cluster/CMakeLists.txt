# Real ranks on this machine. MPI itself is not clean under the sanitizers, so there the ranks are
# tested only as threads, in search_test. The options of mpirun are those of Open MPI.
if(TARGET bullcow_mpi AND MPIEXEC_EXECUTABLE)
    add_executable(cluster_test cluster_test.cpp)
    target_compile_definitions(cluster_test PRIVATE MPIEXEC="${MPIEXEC_EXECUTABLE}")
    target_link_libraries(cluster_test PRIVATE test_process)
    add_dependencies(cluster_test bullcow_mpi)
    if(NOT BULLCOW_SANITIZE)
        add_test(NAME cluster COMMAND cluster_test)
    endif()
endif()
