#include "support/catch.hpp"
#include "support/files.hpp"

namespace acdream::test {
namespace {

TEST_CASE("only one file tests the version of ImGui", "[ui][architecture]") {
    std::vector<std::string> testers;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_dir() / "src"}) {
        if (entry.is_regular_file() &&
            read_file(entry.path()).find("IMGUI_VERSION") != std::string::npos) {
            testers.push_back(entry.path().filename().string());
        }
    }
    CHECK(testers == std::vector<std::string>{"imgui_version.cpp"});
}

} // namespace
} // namespace acdream::test
