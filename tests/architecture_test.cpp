// All modules share one include root, so only this test keeps them in their layers.
#include "support/catch.hpp"
#include "support/files.hpp"

#include <map>
#include <set>
#include <sstream>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// Each module may use these, and whatever they may use.
std::map<std::string, Names> direct_uses() {
    return {
        {"core", {"spdlog"}},
        {"dat", {"core"}},
        {"world", {"dat"}},
        {"physics", {"world"}},
        {"anim", {"dat"}},
        {"protocol", {"core"}},
        {"net", {"core", "ENet"}},
        {"rules", {"dat", "protocol"}},
        {"game", {"physics", "anim", "rules"}},
        {"client", {"game", "net"}},
        {"camera", {"physics"}},
        {"visibility", {"world"}},
        {"scene", {"game", "camera", "visibility"}},
        {"render", {"scene", "glad"}},
        {"profile", {"camera"}},
        {"ui", {"client", "scene", "profile", "ImGui"}},
        {"demogen", {"rules"}},
        {"demo", {"demogen"}},
        {"server", {"net", "rules", "physics", "anim"}},
        {"app", {"render", "ui", "demogen", "server", "SDL"}},
        {"reference", {"world"}},
        {"soak", {"app", "reference"}},
        {"compat", {"soak"}},
    };
}

/// Libraries that are slow to compile, by how the paths of their headers begin.
std::map<std::string, std::string> heavy_libraries() {
    return {{"SDL", "SDL"},
            {"glad/", "glad"},
            {"enet/", "ENet"},
            {"imgui", "ImGui"},
            {"spdlog/", "spdlog"}};
}

struct Include {
    fs::path file;
    std::string module;
    std::string header;
};

std::string first_folder(const fs::path& path) {
    return path.begin()->string();
}

std::vector<std::string> headers_named_in(const fs::path& file) {
    std::vector<std::string> headers;
    std::istringstream lines{read_file(file)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("#include")) {
            const std::size_t start = line.find_first_of("<\"") + 1;
            headers.push_back(line.substr(start, line.find_first_of(">\"", start) - start));
        }
    }
    return headers;
}

/// `root` has a folder for each module. The file beside them, main.cpp, belongs to app.
std::vector<Include> includes_under(const fs::path& root) {
    std::vector<Include> includes;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{source_dir() / root}) {
        const fs::path file = entry.path().lexically_relative(source_dir() / root);
        if (file.extension() != ".cpp" && file.extension() != ".hpp") {
            continue;
        }
        const std::string module = file.has_parent_path() ? first_folder(file) : "app";
        for (const std::string& header : headers_named_in(entry.path())) {
            includes.push_back({root / file, module, header});
        }
    }
    REQUIRE_FALSE(includes.empty());
    return includes;
}

Names usable_by(const std::string& name) {
    Names usable{name};
    if (const auto uses = direct_uses(); uses.contains(name)) {
        for (const std::string& used : uses.at(name)) {
            usable.merge(usable_by(used));
        }
    }
    return usable;
}

/// Empty if the header is not one of theirs.
std::string heavy_library_of(const std::string& header) {
    for (const auto& [start, library] : heavy_libraries()) {
        if (header.starts_with(start)) {
            return library;
        }
    }
    return {};
}

/// The module or heavy library that a header belongs to. Empty for any other header.
std::string owner_of(const std::string& header) {
    const std::string ours = "acdream/";
    if (header.starts_with(ours)) {
        return first_folder(header.substr(ours.size()));
    }
    return heavy_library_of(header);
}

TEST_CASE("a module includes only the modules and libraries below it", "[architecture]") {
    for (const char* root : {"include/acdream", "src"}) {
        for (const Include& include : includes_under(root)) {
            INFO(include.file << " includes " << include.header);
            REQUIRE(direct_uses().contains(include.module));
            CHECK(include.header.find("..") == std::string::npos);
            const std::string owner = owner_of(include.header);
            if (!owner.empty()) {
                CHECK(usable_by(include.module).contains(owner));
            }
        }
    }
}

TEST_CASE("public headers include no heavy library", "[architecture]") {
    for (const Include& include : includes_under("include/acdream")) {
        INFO(include.file << " includes " << include.header);
        CHECK(heavy_library_of(include.header).empty());
    }
}

} // namespace
} // namespace acdream::test
