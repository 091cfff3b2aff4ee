add_executable(fyrd_match Match.cpp Tables.cpp)
target_link_libraries(fyrd_match PRIVATE fyrd_fixtures)

add_executable(fyrd_train Fitting.cpp SelfPlay.cpp Tables.cpp Train.cpp)
target_link_libraries(fyrd_train PRIVATE fyrd_fixtures)
fyrd_optimise(fyrd_train)

add_executable(fyrd_tune Tables.cpp Tune.cpp)
target_link_libraries(fyrd_tune PRIVATE fyrd_fixtures fyrd_skirmish)
