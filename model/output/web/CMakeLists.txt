fyrd_library(fyrd_web
    SOURCES
        BattleSection.cpp Html.cpp MatterHtml.cpp ModifierControls.cpp OddsSection.cpp PageFrame.cpp RulesSection.cpp StrengthOdds.cpp
        WebPages.cpp
    USES fyrd_drawing fyrd_handout
    HIDES Qt6::Concurrent
)
