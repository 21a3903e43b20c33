#include "support/files.hpp"

#include "acdream/core/platform.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace acdream::test {

namespace fs = std::filesystem;

bool has_test_data() {
    const auto folder = environment_variable("ACDREAM_TEST_DATA");
    return folder && fs::is_directory(*folder);
}

fs::path test_data(std::string_view relative) {
    return fs::path{environment_variable("ACDREAM_TEST_DATA").value()} / relative;
}

fs::path source_dir() {
    return ACDREAM_SOURCE_DIR;
}

fs::path program(std::string_view name) {
    return fs::path{ACDREAM_PROGRAM_DIR} / name;
}

std::string read_file(const fs::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw std::runtime_error{"cannot read " + path.string()};
    }
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

void write_file(const fs::path& path, std::string_view content) {
    std::ofstream file{path, std::ios::binary};
    if (!(file << content).flush()) {
        throw std::runtime_error{"cannot write " + path.string()};
    }
}

TempDir::TempDir() {
    std::random_device random;
    do {
        path_ = fs::temp_directory_path() / ("acdream-test-" + std::to_string(random()));
    } while (!fs::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace acdream::test
