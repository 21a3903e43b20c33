# Every library comes from the system's packages; tools/setup installs them.

find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET libenet)
add_library(acdream_sockets ALIAS PkgConfig::ENet)
pkg_check_modules(Pcap REQUIRED IMPORTED_TARGET libpcap)
pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)

pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(PugiXml REQUIRED IMPORTED_TARGET pugixml)

# Lua as C++ unwinds by exceptions, where longjmp would pass our destructors by.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
