# Builds the program for ./run. The lock is for pipelines that call that script twice.
file(LOCK ${BUILD} DIRECTORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${BUILD} --parallel ${cores} --target bullcow_program
                COMMAND_ERROR_IS_FATAL ANY)
