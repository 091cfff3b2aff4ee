find_package(pegtl 3 REQUIRED)

fyrd_library(fyrd_dice_language
    SOURCES Budget.cpp Die.cpp Evaluator.cpp Examples.cpp Library.cpp Memo.cpp Operators.cpp Parser.cpp Pools.cpp
            Program.cpp ProgramShelf.cpp Reads.cpp Report.cpp Source.cpp Value.cpp
    USES fyrd_odds
    HIDES taocpp::pegtl
)
