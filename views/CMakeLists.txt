# The features share only common/. The application connects their signals.
add_subdirectory(common)
add_subdirectory(editor)
add_subdirectory(odds)
add_subdirectory(play)
add_subdirectory(print)
add_subdirectory(reference)
add_subdirectory(warband)
