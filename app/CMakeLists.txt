add_subdirectory(manual)
add_subdirectory(cli)
add_subdirectory(designer)
