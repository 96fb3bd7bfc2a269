# Compiles the .cpp files of each folder as one unit, since parsing headers is most of the cost. So names that are local
# to a file must not clash within its folder. CMake's own unity builds spell absolute paths, which defeats ccache.
function(sluice_compile_by_folder target)
    set(batches)
    foreach(file ${ARGN})
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
        cmake_path(NORMAL_PATH relative)
        cmake_path(GET relative PARENT_PATH folder)
        string(REPLACE "/" "-" batch ${folder})
        list(APPEND batches ${batch})
        string(APPEND includes_${batch} "#include \"${relative}\"\n")
    endforeach()
    set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
    list(REMOVE_DUPLICATES batches)
    foreach(batch ${batches})
        set(unit ${PROJECT_BINARY_DIR}/batches/${batch}.cpp)
        file(CONFIGURE OUTPUT ${unit} CONTENT "${includes_${batch}}")
        set_source_files_properties(${unit} PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${unit})
    endforeach()
endfunction()

# Gives `target` every source file under the folders that follow, and the settings that all our code shares.
function(sluice_sources target)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
        list(FILTER files INCLUDE REGEX "\\.cpp$")
        sluice_compile_by_folder(${target} ${files})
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
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # It takes a batch's .cpp files for headers.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

set(SLUICE_CORE_HEADERS <algorithm> <functional> <map> <memory> <optional> <set> <span> <string> <unordered_map>
    <unordered_set> <variant> <vector> <QCoreApplication> <QRectF> <QString>)
