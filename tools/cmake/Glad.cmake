# The OpenGL loader, generated at build time from the specification that glad 2 ships with.

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/generated/glad")
add_custom_command(OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gl:core=3.3
        --extensions=GL_ARB_ES2_compatibility --out-path "${glad_dir}" c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
