// All modules share one include root, so only this test keeps them in their layers.
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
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
        {"command", {"core"}},
        {"protocol", {"core"}},
        {"net", {"core", "ENet"}},
        {"rules", {"dat", "protocol"}},
        {"game", {"physics", "anim", "rules", "command"}},
        {"client", {"game", "net"}},
        {"camera", {"physics"}},
        {"visibility", {"world"}},
        {"scene", {"game", "camera", "visibility"}},
        {"render", {"scene", "glad"}},
        {"profile", {"camera"}},
        {"vtank", {"core"}},
        {"plugins", {"client", "profile", "vtank"}},
        {"ui", {"scene", "plugins", "ImGui"}},
        {"audio", {"game", "profile", "SDL"}},
        {"demogen", {"rules"}},
        {"demo", {"demogen"}},
        {"stand_in", {"demo"}},
        {"demo_play", {"demo", "client", "profile", "server"}},
        {"server", {"net", "rules", "physics", "anim"}},
        {"app", {"render", "ui", "audio", "demo_play", "SDL"}},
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

/// Of a path that starts with a module's folder. Two folders of the demo are a module of their own.
std::string module_of(const fs::path& path) {
    const std::string text = path.generic_string();
    const bool is_demo_play = text.starts_with("demo/guide/") || text.starts_with("demo/hosting/");
    return is_demo_play ? "demo_play" : first_folder(path);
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
        const std::string module = file.has_parent_path() ? module_of(file) : "app";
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
    if (fs::is_regular_file(source_dir() / "src" / header)) {
        return module_of(header);
    }
    return heavy_library_of(header);
}

/// The folders of src/game, in the order of features.inc.
std::vector<std::string> listed_features() {
    const std::string_view start = "FEATURE(add_";
    std::vector<std::string> features;
    std::istringstream lines{read_file(source_dir() / "src/game/features.inc")};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(start)) {
            features.push_back(line.substr(start.size(), line.rfind("_feature)") - start.size()));
        }
    }
    return features;
}

/// The feature that a file of the game belongs to, or a public header is named for. Else empty.
std::string feature_of(const fs::path& path) {
    const fs::path folder = path.parent_path();
    if (folder == "acdream/game") {
        return path.stem().string();
    }
    return folder.parent_path().filename() == "game" ? folder.filename().string() : "";
}

TEST_CASE("a module includes only the modules and libraries below it", "[architecture]") {
    std::map<std::string, Names> usable;
    for (const auto& [module, uses] : direct_uses()) {
        usable[module] = usable_by(module);
    }
    for (const char* root : {"include/acdream", "src"}) {
        for (const Include& include : includes_under(root)) {
            INFO(include.file << " includes " << include.header);
            REQUIRE(usable.contains(include.module));
            CHECK(include.header.find("..") == std::string::npos);
            const std::string owner = owner_of(include.header);
            if (!owner.empty()) {
                CHECK(usable.at(include.module).contains(owner));
            }
        }
    }
}

TEST_CASE("a feature includes only the features listed before it", "[architecture]") {
    const std::vector<std::string> features = listed_features();
    for (const Include& include : includes_under("src")) {
        const std::string user = feature_of(include.file);
        if (include.module != "game" || user.empty()) {
            continue;
        }
        INFO(include.file << " includes " << include.header);
        const auto own_place = std::ranges::find(features, user);
        REQUIRE(own_place != features.end());
        CHECK(include.header != "acdream/game/game.hpp");
        CHECK(std::find(own_place + 1, features.end(), feature_of(include.header)) ==
              features.end());
    }
}

TEST_CASE("public headers include no private one", "[architecture]") {
    for (const Include& include : includes_under("include/acdream")) {
        INFO(include.file << " includes " << include.header);
        CHECK_FALSE(fs::is_regular_file(source_dir() / "src" / include.header));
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
