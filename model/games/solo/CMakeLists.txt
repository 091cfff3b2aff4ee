fyrd_library(fyrd_solo
    SOURCES DecisionAid.cpp Solo.cpp Tribal.cpp TribalRules.cpp Waiting.cpp
            play/Albany.cpp play/AmbushPoints.cpp play/Challenges.cpp play/Chiefs.cpp play/Column.cpp play/Convoy.cpp
            play/FlankMarch.cpp play/Forest.cpp play/Herd.cpp play/HiddenEnemy.cpp play/Measuring.cpp play/TownForce.cpp
            play/TribalClash.cpp play/UnitCombat.cpp
    USES fyrd_counting
)
