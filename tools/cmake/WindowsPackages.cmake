# The targets of Packages.cmake, for Windows. tools/windows has unpacked Debian's sources of the
# libraries that need compiling. All are linked statically, so a program needs no DLL of ours.

include(ExternalProject)
find_package(Threads REQUIRED)
set(sources "${PROJECT_BINARY_DIR}/sources")

# A unity file has more sections than the usual format of object holds. A program on Windows gets
# only 1 MB of stack unless it asks.
add_compile_options(-Wa,-mbig-obj)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED _WIN32_WINNT=0x0A00)
add_link_options(-static -Wl,--stack,8388608)

# Those that are only headers are the host's. The rest of its include folder must stay out of reach.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(folder glm spdlog nlohmann toml++ stb catch2)
    file(CREATE_LINK "/usr/include/${folder}" "${headers}/${folder}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${headers}")

# acdream_provide(NAME library...)
function(acdream_provide name)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

# acdream_compile_library(NAME INCLUDE_FOLDER source...)
function(acdream_compile_library name include_folder)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC "${include_folder}")
    target_compile_options(${name} PRIVATE -w)
endfunction()

# acdream_build_library(NAME TARGET FILE INCLUDE_FOLDER option...), for one with a CMake of its own.
function(acdream_build_library name target file include_folder)
    set(folder "${PROJECT_BINARY_DIR}/libraries/${name}")
    file(MAKE_DIRECTORY "${folder}")
    ExternalProject_Add(build_${name} SOURCE_DIR "${sources}/${name}" BINARY_DIR "${folder}"
        CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=Release ${ARGN}
        BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target ${target}
        BUILD_BYPRODUCTS "${folder}/${file}" INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON
        LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE "${include_folder}")
    target_link_libraries(${name} INTERFACE "${folder}/${file}")
endfunction()

acdream_provide(glm::glm)
acdream_provide(nlohmann_json::nlohmann_json)
acdream_provide(PkgConfig::Toml)
acdream_provide(Catch2::Catch2)
acdream_provide(ZLIB::ZLIB z)
acdream_provide(acdream_sockets ws2_32)

acdream_compile_library(fmt "${sources}/fmtlib/include" "${sources}/fmtlib/src/format.cc")
acdream_provide(fmt::fmt fmt)
acdream_provide(spdlog::spdlog fmt)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)

acdream_compile_library(pugixml "${sources}/pugixml/src" "${sources}/pugixml/src/pugixml.cpp")
acdream_provide(PkgConfig::PugiXml pugixml)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${sources}/imgui/")
acdream_compile_library(imgui "${sources}/imgui" ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${headers}/stb")
acdream_provide(PkgConfig::ImGui imgui)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/libraries/stb.c" CONTENT [[
#include <string.h>
#define STB_DXT_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_dxt.h>
#include <stb_image_write.h>
]])
acdream_compile_library(stb "${headers}/stb" "${PROJECT_BINARY_DIR}/libraries/stb.c")
acdream_provide(PkgConfig::Stb stb)

file(GLOB lua_sources "${sources}/lua5.4/src/l*.c")
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loadlib|ldblib|lcorolib)\\.c$")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
acdream_compile_library(lua "${sources}/lua5.4/src" ${lua_sources})
acdream_provide(PkgConfig::Lua lua)

acdream_build_library(pcre2 pcre2-8-static libpcre2-8.a "${PROJECT_BINARY_DIR}/libraries/pcre2"
    -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF)
target_compile_definitions(pcre2 INTERFACE PCRE2_STATIC)
add_dependencies(pcre2 build_pcre2) # It writes its header.
acdream_provide(PkgConfig::Pcre2 pcre2)

acdream_build_library(libjpeg-turbo jpeg-static libjpeg.a "${sources}/libjpeg-turbo"
    -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DENABLE_SHARED=OFF -DCMAKE_INSTALL_PREFIX=/unused)
target_include_directories(libjpeg-turbo SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/libraries/libjpeg-turbo")
add_dependencies(libjpeg-turbo build_libjpeg-turbo) # It writes one of its headers.
acdream_provide(JPEG::JPEG libjpeg-turbo)

# It only reads and writes files, and so needs no capture driver.
acdream_build_library(libpcap pcap_static libpcap.a "${sources}/libpcap"
    -DPCAP_TYPE=null -DENABLE_REMOTE=OFF)
target_link_libraries(libpcap INTERFACE ws2_32)
acdream_provide(PkgConfig::Pcap libpcap)

acdream_build_library(libsdl2 SDL2-static libSDL2.a "${sources}/libsdl2/include"
    -DSDL_SHARED=OFF -DSDL_RENDER=OFF -DSDL_VULKAN=OFF -DSDL_TEST=OFF)
target_link_libraries(libsdl2 INTERFACE imm32 setupapi version winmm dinput8)
acdream_provide(SDL2::SDL2 libsdl2)
