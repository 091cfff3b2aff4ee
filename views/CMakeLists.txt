# What the features share...
add_subdirectory(common)
add_subdirectory(board)
add_subdirectory(plot)
add_subdirectory(replay)

# ...and the features, whose signals the application connects.
add_subdirectory(battle)
add_subdirectory(campaign)
add_subdirectory(dice)
add_subdirectory(editor)
add_subdirectory(fairness)
add_subdirectory(houserules)
add_subdirectory(manual)
add_subdirectory(odds)
add_subdirectory(print)
add_subdirectory(reference)
add_subdirectory(warband)
add_subdirectory(workbench)
