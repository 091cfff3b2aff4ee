fyrd_library(fyrd_cli
    SOURCES
        Call.cpp CampaignCommand.cpp CheckCommand.cpp Commands.cpp ExportCommand.cpp GenerateCommand.cpp OddsCommand.cpp
        Output.cpp RollCommand.cpp RuleCommand.cpp SearchCommand.cpp
    USES fyrd_campaign fyrd_plot fyrd_print fyrd_games
)
