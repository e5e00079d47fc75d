# The library as a CMake package. docs/library.md describes these headers; the rest are private.
set(public_headers
    game/alphabet.h game/clue.h game/code.h game/code_space.h game/errors.h game/notation.h game/random.h
    game/rules.h game/score.h game/scoring.h game/symbol_set.h game/tally.h
    work/parallel.h
    tree/checker.h tree/optimality.h tree/replay.h tree/strategy_tree.h tree/trim.h
    monitors/requirement.h monitors/steps.h
    text/alphabet_text.h text/clue_text.h text/code_text.h text/game_json.h text/lists.h text/open_rules.h
    text/quoting.h text/score_text.h text/strategy_json.h text/tree_drawing.h text/word_list.h
    search/network.h search/optimize.h
    generators/generator.h generators/strategies.h
    referee/optimum.h referee/referee.h referee/tournament.h
    analysis/advice.h analysis/analysis.h analysis/census.h analysis/count.h
    analysis/diagnosis.h analysis/search_trace.h
    answers/game.h answers/json.h answers/measurements.h answers/named_games.h answers/position.h
    answers/review.h answers/steps.h answers/wording.h)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES bullcow/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bullcow/${folder})
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(bullcow-config-version.cmake COMPATIBILITY SameMajorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bullcow)
install(TARGETS bullcow EXPORT bullcow-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT bullcow-targets NAMESPACE bullcow:: DESTINATION ${package_folder})
install(FILES bullcow-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/bullcow-config-version.cmake
        DESTINATION ${package_folder})
