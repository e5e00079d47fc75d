# Every program that links the library gets the annotations.
find_package(TBB REQUIRED)
add_library(tbb_annotations OBJECT tbb_annotations.cpp)
target_link_libraries(tbb_annotations PRIVATE TBB::tbb)
target_link_libraries(bullcow INTERFACE $<BUILD_INTERFACE:$<TARGET_OBJECTS:tbb_annotations>>)
add_dependencies(bullcow tbb_annotations)

set(context RNS2_18task_group_contextE)
set(in_task RKNS2_14execution_dataE)
foreach(function
        5spawnERNS0_2d14taskE${context}
        5spawnERNS0_2d14taskE${context}t
        4waitERNS0_2d112wait_contextE${context}
        16execute_and_waitERNS0_2d14taskE${context}RNS2_12wait_contextES6_
        22cache_aligned_allocateEm
        24cache_aligned_deallocateEPv
        8allocateERPNS0_2d117small_object_poolEm
        8allocateERPNS0_2d117small_object_poolEm${in_task}
        10deallocateERNS0_2d117small_object_poolEPvm
        10deallocateERNS0_2d117small_object_poolEPvm${in_task})
    target_link_options(bullcow INTERFACE LINKER:--wrap=_ZN3tbb6detail2r1${function})
endforeach()

add_executable(planted_race planted_race.cpp)
target_link_libraries(planted_race PRIVATE bullcow TBB::tbb)
add_test(NAME race_is_reported COMMAND planted_race)
set_tests_properties(race_is_reported PROPERTIES PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race")
add_test(NAME lock_is_not_reported COMMAND planted_race locked)
