fyrd_library(fyrd_fairness_view
    SOURCES FindingsTabs.cpp EvenDialog.cpp FairnessMap.cpp FairnessMeter.cpp FairnessPage.cpp PairingsView.cpp
            PricesDialog.cpp ShareBar.cpp UnitsTable.cpp
    USES fyrd_balance fyrd_plot fyrd_replay_view
)
