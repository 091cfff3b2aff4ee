add_executable(fyrd_match Match.cpp Tables.cpp)
target_link_libraries(fyrd_match PRIVATE fyrd_fixtures)

add_executable(fyrd_train Fitting.cpp SelfPlay.cpp Tables.cpp Train.cpp)
target_link_libraries(fyrd_train PRIVATE fyrd_fixtures)
target_compile_options(fyrd_train PRIVATE $<$<CONFIG:Release>:-O3>)
