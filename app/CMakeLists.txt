add_subdirectory(cli)

add_executable(fyrd main.cpp)
target_link_libraries(fyrd PRIVATE fyrd_cli)
target_compile_definitions(fyrd PRIVATE FYRD_VERSION="${PROJECT_VERSION}")
set_target_properties(fyrd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
