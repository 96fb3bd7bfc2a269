# Only one batch knows where the checkout is, so that ccache can serve the rest to any checkout.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set_property(SOURCE ${PROJECT_BINARY_DIR}/batches/tests-support.cpp PROPERTY COMPILE_DEFINITIONS
    SLUICE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A test program holds many Qt Test classes, each in a file of its own name. CTest runs them one by one.
function(sluice_test_program target)
    add_executable(${target})
    sluice_sources(${target} support ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE Qt6::Test)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -O0) # Tests take longer to optimise than to run.
    endif()

    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "Test\\.cpp$")
    foreach(file ${files})
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen LABELS ${target})
    endforeach()
endfunction()

sluice_test_program(core-tests model engine app/cli fuzz/readers)
target_link_libraries(core-tests PRIVATE sluice_engine)
add_dependencies(core-tests sluice)
target_precompile_headers(core-tests PRIVATE ${SLUICE_CORE_HEADERS} <QTest>)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # This one runs for longer than it takes to optimise.
    set_source_files_properties(engine/check/ExhaustiveSearch.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

# Only the slow unwinder sees through GLib to the function that the suppression names.
set_tests_properties(ConnectionTest PROPERTIES ENVIRONMENT_MODIFICATION
    LSAN_OPTIONS=string_append::fast_unwind_on_malloc=0)

# These start real servers, and so run only with `./dev test --all`.
sluice_test_program(service-tests services)
target_link_libraries(service-tests PRIVATE sluice_engine)
add_dependencies(service-tests sluice)
target_precompile_headers(service-tests PRIVATE ${SLUICE_CORE_HEADERS} <QTest>)

sluice_test_program(view-tests views app/designer docs)
target_link_libraries(view-tests PRIVATE sluice_views)
add_dependencies(view-tests sluice sluice-designer)
target_precompile_headers(view-tests PRIVATE ${SLUICE_CORE_HEADERS} <QtWidgets> <QTest>)
set_tests_properties(ClippingTest PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/views/language/screen.json)

add_subdirectory(bench)

option(SLUICE_FUZZ "Build the fuzzer, which needs Clang" OFF)
if(SLUICE_FUZZ)
    add_subdirectory(fuzz)
endif()
option(SLUICE_THREAD_SANITIZER "Tell the thread sanitizer what Qt hands between threads" OFF)
if(SLUICE_THREAD_SANITIZER)
    add_subdirectory(sanitizers)
endif()
