# Runs at install time: has a program print its own manual page and shell completion, and installs them.
cmake_policy(VERSION 3.25)

function(sluice_install_manual program scratch man data)
    cmake_path(GET program STEM name)
    file(MAKE_DIRECTORY ${scratch})
    set(forms man bash zsh fish)
    set(files ${name}.1 ${name} _${name} ${name}.fish)
    set(folders ${man}/man1 ${data}/bash-completion/completions ${data}/zsh/vendor-completions
        ${data}/fish/vendor_completions.d)
    foreach(form file folder IN ZIP_LISTS forms files folders)
        set(file ${scratch}/${file})
        # In English, whatever the system and the designer's settings say.
        execute_process(
            COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en XDG_CONFIG_HOME=${scratch}
                ${program} --generate ${form}
            OUTPUT_FILE ${file} COMMAND_ERROR_IS_FATAL ANY)
        if(form STREQUAL "man")
            file(ARCHIVE_CREATE OUTPUT ${file}.gz PATHS ${file} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
            string(APPEND file .gz)
        endif()
        cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
        file(INSTALL ${file} DESTINATION ${folder})
    endforeach()
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()
