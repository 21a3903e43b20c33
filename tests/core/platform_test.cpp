#include "support/catch.hpp"
#include "support/files.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"

namespace acdream {
namespace {

TEST_CASE("a file's name may hold any character", "[core]") {
    const test::TempDir folder;
    const std::string name = "Zo\u00EB \u4F60\u597D \U0001F642.txt";
    write_atomically(folder.path() / name, "content");
    CHECK(std::filesystem::directory_iterator { folder.path() } -> path().filename().string() ==
          name);
    CHECK(read_text_file(folder.path() / name) == "content");
}

TEST_CASE("a lock is another's only while that other lives", "[core]") {
    const test::TempDir folder;
    {
        const FileLock first{folder.path() / "lock"};
        CHECK_FALSE(first.is_anothers());
        CHECK(FileLock{folder.path() / "lock"}.is_anothers());
    }
    CHECK_FALSE(FileLock{folder.path() / "lock"}.is_anothers());
}

} // namespace
} // namespace acdream
