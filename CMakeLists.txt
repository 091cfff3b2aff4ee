cmake_minimum_required(VERSION 3.25)
project(Fyrd VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # A library can then compile while those that it uses are still compiling.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools PrintSupport Sql Svg Test Widgets)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_library(CsvLibrary csv REQUIRED)

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(NOT MSVC)
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    # A fused multiplication and addition rounds differently, and a seed must give the same battle on every machine.
    add_compile_options(-ffp-contract=off -fno-math-errno )
endif()

# Makes the current folder a static library. It can use only the libraries that it names.
function(fyrd_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;HIDES")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()

# For a library in which battles spend their time. Qt asks for position-independent code, in which GCC inlines no
# function that has a name outside its file, unless it is told that nothing will replace it. Nor does it work on several
# numbers at once if a comparison might trap.
function(fyrd_optimise name)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O3> "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;-fno-trapping-math>")
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0) # Its files can then be inlined into each other.
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)

add_subdirectory(resources/packaging)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
