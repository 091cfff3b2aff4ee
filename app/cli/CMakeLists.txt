fyrd_library(fyrd_cli
    SOURCES
        BalanceCommand.cpp BattleCommands.cpp Call.cpp CampaignCommand.cpp CheckCommand.cpp Commands.cpp DiceCommand.cpp
        ExportCommand.cpp GenerateCommand.cpp ImportCommand.cpp OddsCommand.cpp Output.cpp PricesCommand.cpp ProgressBar.cpp RollCommand.cpp RulebookCommand.cpp
        RuleCommand.cpp SearchCommand.cpp
    USES fyrd_balance fyrd_campaign fyrd_importing fyrd_plot fyrd_output
)
