#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include "acdream/demogen/cache.hpp"
#include "acdream/demogen/world_sql.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

namespace fs = std::filesystem;

/// Opens the demo, checks that it is whole, and says whether it had to be generated.
bool generates(const std::optional<fs::path>& cache) {
    std::vector<float> shares;
    OpenDemo opened = open_demo_world(
        cache, [&shares](float share, std::string_view /*task*/) { shares.push_back(share); });
    CHECK(std::ranges::is_sorted(shares));
    CHECK(opened.library.find<dat::Region>(dat::region_id));

    // The SQL says all that there is to say of each inhabitant.
    static const std::string expected = world_sql(test::demo());
    CHECK((world_sql({test::demo().files,
                      std::move(opened.inhabitants),
                      {},
                      test::demo().for_real_servers}) == expected));
    return shares.size() > 1;
}

void make_old(const fs::path& folder) {
#ifdef _WIN32 // MinGW can set only a file's time, so one takes the folder's place.
    fs::remove(folder);
    test::write_file(folder, "");
#endif
    fs::last_write_time(folder, fs::file_time_type::clock::now() - std::chrono::hours{1});
}

TEST_CASE("the demo world is generated once, and again if its copy is damaged", "[demo]") {
    const test::TempDir cache;
    fs::create_directory(cache.path() / "demo-of-an-older-build");
    fs::create_directory(cache.path() / "other");
    for (const char* name : {"demo-of-an-older-build", "other"}) {
        make_old(cache.path() / name);
    }
    CHECK(generates(cache.path()));
    CHECK_FALSE(generates(cache.path()));
    REQUIRE(fs::remove(cache.path() / "other"));
    REQUIRE(std::distance(fs::directory_iterator{cache.path()}, {}) == 1);

    for (const char* name : {"client_portal.dat", "manifest.bin"}) {
        const fs::path file = fs::directory_iterator {
            cache.path()
        } -> path() / name;
        std::string bytes = test::read_file(file);
        bytes[bytes.size() / 2] ^= 1;
        test::write_file(file, bytes);
        CHECK(generates(cache.path()));
        CHECK_FALSE(generates(cache.path()));
    }
}

TEST_CASE("the demo world opens with a cache that cannot be written", "[demo]") {
    const test::TempDir folder;
    test::write_file(folder.path() / "file", "");
    CHECK(generates(folder.path() / "file" / "cache"));
}

} // namespace
} // namespace acdream::demogen
