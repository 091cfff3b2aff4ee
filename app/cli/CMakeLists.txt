fyrd_library(fyrd_cli
    SOURCES Call.cpp CheckCommand.cpp Commands.cpp ExportCommand.cpp GenerateCommand.cpp OddsCommand.cpp RollCommand.cpp
        RuleCommand.cpp SearchCommand.cpp
    USES fyrd_odds_view fyrd_print fyrd_systems
)
