# Every symbol that QtHandovers.cpp names is sent through it.
file(READ QtHandovers.cpp source)
string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${source}")
list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS QtHandovers.cpp)

add_library(qt_handovers OBJECT QtHandovers.cpp)
target_link_libraries(qt_handovers PUBLIC Qt6::Core)
target_link_options(qt_handovers INTERFACE ${symbols})
target_link_libraries(view-tests PRIVATE qt_handovers)
target_link_libraries(sluice-designer PRIVATE qt_handovers)

add_library(starting_programs OBJECT StartingPrograms.cpp)
foreach(program sluice sluice-designer core-tests view-tests)
    target_link_libraries(${program} PRIVATE starting_programs)
endforeach()
