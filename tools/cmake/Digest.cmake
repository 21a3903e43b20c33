# acdream_digest(TARGET NAME FILE...)
#
# Gives TARGET a short digest of the files' contents. The generated header digest_NAME.hpp declares
# `const char* acdream::digest::NAME()`. At build time this same file runs as a script.

if(CMAKE_SCRIPT_MODE_FILE)
    set(hashes "")
    file(STRINGS "${LIST}" paths ENCODING UTF-8)
    foreach(path IN LISTS paths)
        file(SHA256 "${path}" hash)
        string(APPEND hashes "${hash}")
    endforeach()
    string(SHA256 digest "${hashes}")
    string(SUBSTRING "${digest}" 0 16 digest)
    file(WRITE "${OUTPUT}"
        "#include \"digest_${NAME}.hpp\"\n"
        "const char* acdream::digest::${NAME}() { return \"${digest}\"; }\n")
    return()
endif()

function(acdream_digest target name)
    set(folder "${PROJECT_BINARY_DIR}/generated/${name}")
    file(CONFIGURE OUTPUT "${folder}/digest_${name}.hpp" CONTENT [[
#pragma once
namespace acdream::digest {
const char* @name@();
}
]] @ONLY)
    list(JOIN ARGN "\n" lines)
    file(CONFIGURE OUTPUT "${folder}/files.txt" CONTENT "@lines@" @ONLY)
    add_custom_command(OUTPUT "${folder}/digest_${name}.cpp"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DLIST=${folder}/files.txt"
            "-DOUTPUT=${folder}/digest_${name}.cpp" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${folder}/files.txt" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${folder}/digest_${name}.cpp")
    set_source_files_properties("${folder}/digest_${name}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(${target} PRIVATE "${folder}")
endfunction()
