// Where tests find their input, and where they may write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace acdream::test {

/// Whether ACDREAM_TEST_DATA names a folder. It holds data that our code did not write.
bool has_test_data();

/// A file or folder under ACDREAM_TEST_DATA.
std::filesystem::path test_data(std::string_view relative);

/// The root of the source tree.
std::filesystem::path source_dir();

/// One of the programs that this build made.
std::filesystem::path program(std::string_view name);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view content);

/// A new, empty folder, removed with its content when this goes out of scope.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace acdream::test
