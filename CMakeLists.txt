cmake_minimum_required(VERSION 3.25)
project(Sluice VERSION 0.2.0 DESCRIPTION "Draw, check, debug and run workflows" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt asks for -fPIC, under which the compiler may not inline a function that a shared library could replace.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(model)
add_subdirectory(engine)
add_subdirectory(views)
add_subdirectory(app)
include(cmake/Install.cmake)

enable_testing()
add_subdirectory(tests)
