# acdream_embed(TARGET NAME FILE...)
#
# Compiles the files into TARGET, so that the executable needs nothing beside it. The generated
# header embedded_NAME.hpp declares `std::string_view acdream::embedded::NAME(file_name)`.
# At build time this same file runs as a script, to write the source.

if(CMAKE_SCRIPT_MODE_FILE)
    set(cases "")
    string(REPLACE "|" ";" FILES "${FILES}")
    foreach(path IN LISTS FILES)
        get_filename_component(file_name "${path}" NAME)
        file(READ "${path}" hex HEX)
        file(SIZE "${path}" size)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND cases
            "    if (file_name == \"${file_name}\") {\n"
            "        static const unsigned char bytes[] = {${bytes}};\n"
            "        return {reinterpret_cast<const char*>(bytes), ${size}};\n"
            "    }\n")
    endforeach()
    file(WRITE "${OUTPUT}"
        "#include \"embedded_${NAME}.hpp\"\n"
        "std::string_view acdream::embedded::${NAME}(std::string_view file_name) {\n"
        "${cases}    return {};\n}\n")
    return()
endif()

function(acdream_embed target name)
    set(folder "${PROJECT_BINARY_DIR}/generated/${name}")
    file(CONFIGURE OUTPUT "${folder}/embedded_${name}.hpp" CONTENT [[
#pragma once
#include <string_view>
namespace acdream::embedded {
std::string_view @name@(std::string_view file_name);
}
]] @ONLY)
    list(JOIN ARGN "|" files)
    add_custom_command(OUTPUT "${folder}/embedded_${name}.cpp"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFILES=${files}"
            "-DOUTPUT=${folder}/embedded_${name}.cpp" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${folder}/embedded_${name}.cpp")
    set_source_files_properties("${folder}/embedded_${name}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(${target} PRIVATE "${folder}")
endfunction()

find_path(ACDREAM_FONT_DIR AveriaSerifGWF-Regular.ttf REQUIRED
    DOC "The folder of the font that is compiled into the game"
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/averia-gwf averia-gwf TTF)
