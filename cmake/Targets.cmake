# Gives `target` every source file under the folders that follow, and the settings that all our code shares.
function(sluice_sources target)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
    # AUTOMOC does not notice a file that the glob has newly found, unless it is made to look again.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these falsely inside std::string, std::optional and std::variant.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

set(SLUICE_CORE_HEADERS <algorithm> <functional> <map> <memory> <optional> <set> <span> <string> <unordered_map>
    <unordered_set> <variant> <vector> <QCoreApplication> <QRectF> <QString>)
