add_executable(fyrd_match Match.cpp Tables.cpp)
target_link_libraries(fyrd_match PRIVATE fyrd_fixtures)

fyrd_library(fyrd_gradient SOURCES Gradient.cpp USES fyrd_engine)
fyrd_optimise(fyrd_gradient)

add_executable(fyrd_train Fitting.cpp Pupil.cpp SelfPlay.cpp Tables.cpp Train.cpp)
target_link_libraries(fyrd_train PRIVATE fyrd_fixtures fyrd_gradient)
fyrd_optimise(fyrd_train)

add_executable(fyrd_tune Tables.cpp Tune.cpp)
target_link_libraries(fyrd_tune PRIVATE fyrd_fixtures fyrd_skirmish)
