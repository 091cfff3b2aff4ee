# Every suite is in one program, so that Qt's headers are parsed a few times and not once for each.
set(suites
    app/AccessTest app/CommandLineTest app/FullDiskTest app/KeepingWorkTest app/LanguageTest app/WindowTest
    model/CampaignFileTest model/CampaignTest model/EditingTest model/FuzzFindsTest model/GamesTest model/GeneratorTest
    model/HouseRulesTest model/OddsTest model/OutlineTest model/PlacementTest model/PlayAidsTest model/PrintTest
    model/EngineTest model/ProseTest model/RulesTest model/ScenarioFileTest model/SearchTest model/SimulationTest
    model/TermsPlayTest model/TermsTest model/FairnessTest views/DesigningTest views/FairnessPageTest
    model/CustomGameTest model/DiceCodeTest views/HouseRulesEditorTest views/WorkbenchTest
    model/JournalTest model/SecretsTest model/WebPageTest model/RefereeTest views/RefereePageTest
    views/BattleTest views/BoardTest views/CampaignPageTest views/OddsPageTest views/PrintingTest
    app/LostWorkTest model/OneAnswerTest model/PhoneTest model/RulingsTest model/SignatureTest
    model/CommanderTest model/VerdictTest model/GoalsTest model/ClubTest views/CattleRaidTest
    model/DebriefTest model/RivalTest views/CoachTest views/DebriefPageTest views/RoomScreenTest
    model/AnyGameTest model/CoastsPlayTest model/SkirmishCommanderTest model/SkirmishRulesTest views/SkirmishPageTest
    app/NewcomerTest model/MedievalTest model/SoloTest views/RoutinePageTest model/ImportTest model/RollProgramTest views/ImportWindowTest
)
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE sources)

fyrd_library(fyrd_fixtures
    SOURCES support/ClubTable.cpp support/CountedBattle.cpp support/Fixtures.cpp support/Simulation.cpp support/Skirmish.cpp
    USES fyrd_battle fyrd_battle_report fyrd_brytenwalda fyrd_games fyrd_playtest Qt6::Test
)
fyrd_library(fyrd_drivers
    SOURCES support/BattleDriver.cpp support/Browser.cpp support/Feud.cpp support/Player.cpp support/WindowDriver.cpp
    USES fyrd_fixtures fyrd_web fyrd_window
)
target_compile_definitions(fyrd_fixtures PRIVATE
    FYRD_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    FYRD_PROGRAM="${PROJECT_BINARY_DIR}/fyrd"
)

add_executable(fyrd_tests main.cpp ${sources})
target_link_libraries(fyrd_tests PRIVATE fyrd_brytenwalda fyrd_drivers fyrd_fuzz_targets fyrd_gradient)
set_target_properties(fyrd_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 5)
target_compile_options(fyrd_tests PRIVATE $<$<CONFIG:Release>:-O0>) # The suites take far longer to optimise than to run.
target_compile_definitions(fyrd_tests PRIVATE FYRD_AFTERMATH_LOOP="$<TARGET_FILE:fyrd_aftermath_loop>")
add_dependencies(fyrd_tests fyrd fyrd_aftermath_loop)

add_executable(fyrd_aftermath_loop support/AftermathLoop.cpp)
target_link_libraries(fyrd_aftermath_loop PRIVATE fyrd_drivers)

add_executable(fyrd_benchmark benchmark/Benchmark.cpp)
target_link_libraries(fyrd_benchmark PRIVATE fyrd_drivers)
add_dependencies(fyrd_benchmark fyrd_empty_paint fyrd_first_paint)
add_executable(fyrd_empty_paint benchmark/FirstPaint.cpp)
target_compile_definitions(fyrd_empty_paint PRIVATE FYRD_EMPTY_WINDOW)
target_link_libraries(fyrd_empty_paint PRIVATE Qt6::Widgets)
add_executable(fyrd_first_paint benchmark/FirstPaint.cpp)
target_link_libraries(fyrd_first_paint PRIVATE fyrd_window)

add_executable(fyrd_pictures pictures/Pictures.cpp)
target_link_libraries(fyrd_pictures PRIVATE fyrd_drivers)

add_subdirectory(fuzz)
add_subdirectory(training)

foreach(path IN LISTS suites)
    cmake_path(GET path FILENAME suite)
    add_test(NAME ${suite} COMMAND fyrd_tests ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;FYRD_HOUSE_RULES=;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}"
    )
endforeach()
