// A server's patches to the DAT files.
#include "client/patching/cell_fetcher.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/scripted_server.hpp"
#include "support/worlds.hpp"

#include "acdream/client/default_character.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/dat/surface.hpp"

#include <zlib.h>

namespace acdream::test {
namespace {

using dat::FileKind;
using protocol::PatchOffer;
using protocol::PatchRecord;

constexpr DataId changed_palette{0x04000001};
constexpr DataId added_palette{0x04000002};

Bytes palette_of(DataId id, std::size_t colours) {
    return dat::encode(id, dat::Palette{std::vector<dat::Colour>(colours)});
}

dat::Library small_library(std::size_t colours = 1) {
    dat::LibraryBuilder files;
    files.add_raw(FileKind::portal, changed_palette, palette_of(changed_palette, colours));
    return dat::Library{files.images()};
}

PatchRecord compressed_record(DataId id, std::uint32_t iteration, const Bytes& content) {
    const auto full_size = static_cast<std::uint32_t>(content.size());
    uLongf size = compressBound(full_size);
    Bytes stream(size);
    compress(reinterpret_cast<Bytef*>(stream.data()), &size,
             reinterpret_cast<const Bytef*>(content.data()), full_size);
    Writer bytes;
    bytes(full_size);
    bytes.append(ByteView{stream}.first(size));
    return {.id = id, .iteration = iteration, .is_compressed = 1, .bytes = bytes.bytes()};
}

/// A server that has asked for the versions of those files.
struct PatchingServer : ScriptedServer {
    explicit PatchingServer(const dat::Library& library)
        : ScriptedServer{{.server = address,
                          .account = "ann",
                          .dat_iterations = client::iterations_of(library),
                          .overlay = library.overlay()}} {
        send(protocol::CharacterList{.characters = {{ObjectId{0x50000001}, "Ann"}}});
        send(protocol::DatQuery{});
    }

    void offer_both_palettes() {
        send(PatchOffer{100, {{{}, 2073, {changed_palette}}, {{}, 2074, {added_palette}}}});
    }
};

TEST_CASE("a patch shows on its own server only, and over the same files only", "[client][patch]") {
    const TempDir folder;
    const dat::Library base = small_library();
    PatchingServer server{base.with_patches_in(folder.path() / "one")};
    server.offer_both_palettes();
    server.send(compressed_record(changed_palette, 2073, palette_of(changed_palette, 500)));
    CHECK(server.session.patch_progress() == 0.5F);
    CHECK_FALSE(server.heard.back().is<protocol::DatCheckDone>());
    const std::size_t over_a_megabyte = 300'000;
    server.send(PatchRecord{.id = added_palette,
                            .iteration = 2074,
                            .bytes = palette_of(added_palette, over_a_megabyte)});
    server.run_for(3);
    CHECK(server.heard.back().is<protocol::DatCheckDone>());
    server.send(protocol::DatCheckDone{});
    CHECK(server.session.has_outdated_files());
    CHECK(server.session.state() == client::SessionState::at_list);

    const dat::Library patched = base.with_patches_in(folder.path() / "one");
    CHECK(patched.iteration(FileKind::portal) == 2074);
    CHECK(patched.find<dat::Palette>(changed_palette).value().colours.size() == 500);
    CHECK(patched.find<dat::Palette>(added_palette).value().colours.size() == over_a_megabyte);
    for (const dat::Library& other : {base.with_patches_in(folder.path() / "two"),
                                      small_library(2).with_patches_in(folder.path() / "one")}) {
        CHECK(other.iteration(FileKind::portal) == 2072);
        CHECK_FALSE(other.find<dat::Palette>(added_palette));
    }
}

TEST_CASE("an interrupted patch goes on from its last whole iteration", "[client][patch]") {
    const TempDir folder;
    const auto reopened = [&folder] {
        return small_library().with_patches_in(folder.path());
    };
    PatchingServer first{reopened()};
    first.offer_both_palettes();
    first.send(compressed_record(changed_palette, 2073, palette_of(changed_palette, 5)));

    PatchingServer second{reopened()};
    CHECK(second.heard.back().get<protocol::DatVersions>().iterations.portal == 2073);
    second.send(PatchOffer{50, {{{}, 2074, {added_palette}, {changed_palette}}}});
    second.send(compressed_record(added_palette, 2074, palette_of(added_palette, 6)));
    CHECK(reopened().find<dat::Palette>(added_palette));
    CHECK_FALSE(reopened().find<dat::Palette>(changed_palette));

    SECTION("a saved part that is damaged is fetched again") {
        for (const auto& file : std::filesystem::recursive_directory_iterator{folder.path()}) {
            if (file.path().filename() == "2074-2074.dat") {
                std::filesystem::resize_file(file.path(), 1500);
            }
        }
        CHECK(reopened().iteration(FileKind::portal) == 2073);
    }
    SECTION("a server that has gone back to older files has its patches dropped") {
        PatchingServer third{reopened()};
        third.send(protocol::Booted{});
        CHECK(third.session.has_outdated_files());
        CHECK(reopened().iteration(FileKind::portal) == 2072);
    }
}

TEST_CASE("a damaged or oversized patch is refused, and nothing is saved", "[client][patch]") {
    const TempDir folder;
    PatchingServer server{small_library().with_patches_in(folder.path())};
    PatchOffer offer{100,
                     {{protocol::patched_file::cell, 983, {}, {DataId{0x0101FFFF}}},
                      {{}, 2073, {changed_palette}}}};
    PatchRecord record = compressed_record(changed_palette, 2073, palette_of(changed_palette, 9));
    std::string cause = "client_portal.dat 0x04000001";
    SECTION("a wrong checksum") {
        record.bytes.back() ^= std::byte{1};
    }
    SECTION("a record that does not decode") {
        record = compressed_record(changed_palette, 2073, Bytes(7));
    }
    SECTION("a record that is too large") {
        record.bytes.at(3) = std::byte{0x7F};
        cause += " is over the limit of 32 MB";
    }
    SECTION("too much in all") {
        offer.bytes = 3'000'000'000;
        cause = "over the limit of 2048 MB";
    }
    SECTION("a gap in the iterations") {
        offer.iterations.back().number = 2075;
        cause = "iteration 2075 does not follow";
    }
    server.send(offer);
    server.send(record);
    CHECK_THAT(server.session.failure(), has_text("patch was refused") && has_text(cause));
    CHECK_FALSE(server.session.has_outdated_files());
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
        CHECK(entry.is_directory());
    }
}

TEST_CASE("with nowhere to keep a patch, the login says so at once", "[client][patch]") {
    PatchingServer server{small_library()};
    server.offer_both_palettes();
    CHECK_THAT(server.session.failure(), has_text("DAT files are newer"));
}

TEST_CASE("a changed landblock is loaded only once all of it has come", "[client][patch]") {
    const TempDir folder;
    const dat::Library& base = demo_assets().library();
    const DataId cellar = dat::env_cell_id(demo_cottage::cellar);
    const DataId hatch = dat::env_cell_id(demo_cottage::hatch);
    PatchingServer{base.with_patches_in(folder.path())}.send(
        PatchOffer{0, {{protocol::patched_file::cell, 983, {}, {cellar, hatch}}}});

    world::Assets assets{base.with_patches_in(folder.path()), world::Looks::dropped};
    world::Loader loader{assets, world::Loading::at_once};
    world::World world;
    client::CellFetcher fetcher{*assets.library().overlay()};
    world.keep_in_sight_of(demo_cottage::garden, 0, loader);
    CHECK(world.landblocks().empty());
    CHECK(fetcher.requests_due(demo_cottage::garden, 1, 0).size() == 2);
    fetcher.on_record({.file = protocol::patched_file::cell,
                       .id = hatch,
                       .bytes = base.find_raw(FileKind::cell, hatch).value().bytes},
                      1);
    CHECK(fetcher.progress() == 0.5F);
    CHECK_FALSE(fetcher.take_arrival());

    CHECK(fetcher.requests_due(demo_cottage::garden, 1, 70).empty()); // The other never comes.
    CHECK(fetcher.take_arrival());
    world.look_again();
    world.keep_in_sight_of(demo_cottage::garden, 0, loader);
    CHECK(world.room(demo_cottage::hatch) != nullptr);
    CHECK(world.room(demo_cottage::cellar) == nullptr);
    CHECK(base.with_patches_in(folder.path())
              .overlay()
              ->awaited_in(landblock_of(demo_cottage::cellar)) == std::vector{cellar});
}

} // namespace
} // namespace acdream::test
