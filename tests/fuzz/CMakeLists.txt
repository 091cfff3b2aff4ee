fyrd_library(fyrd_fuzz_targets
    SOURCES Targets.cpp
    USES fyrd_importing
)

option(FYRD_FUZZ "Build the libFuzzer program, which needs Clang" OFF)
if(FYRD_FUZZ)
    add_executable(fyrd_fuzz)
    target_link_options(fyrd_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(fyrd_fuzz OBJECT) # so that it is still compiled and linted
endif()
target_sources(fyrd_fuzz PRIVATE Fuzzer.cpp)
target_link_libraries(fyrd_fuzz PRIVATE fyrd_fuzz_targets)
