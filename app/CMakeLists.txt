# Each program is added once its folder has sources.
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli/CMakeLists.txt)
    add_subdirectory(cli)
endif()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/designer/CMakeLists.txt)
    add_subdirectory(designer)
endif()
