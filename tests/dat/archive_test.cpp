#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/memory_cap.hpp"

#include "acdream/dat/builder.hpp"
#include "acdream/dat/surface.hpp"

#include <algorithm>

namespace acdream::dat {
namespace {

using test::has_text;
namespace fs = std::filesystem;

// Where things are in a file, written out again so that these tests do not lean on the reader.
constexpr std::size_t block_size_at = 0x144;
constexpr std::size_t root_at = 0x160;
constexpr std::uint32_t block_size = 256;
constexpr std::size_t payload_size = block_size - 4;
constexpr std::size_t count_in_node = 0xF8;
constexpr std::size_t entries_in_node = 0xFC;
constexpr std::size_t entry_size = 24;

std::uint32_t word_at(const Bytes& image, std::size_t offset) {
    return Reader{ByteView{image}.subspan(offset)}.read<std::uint32_t>();
}

void set_word(Bytes& image, std::size_t offset, std::uint32_t value) {
    std::memcpy(&image.at(offset), &value, sizeof value);
}

/// Where a byte of a chain's content is in the file.
std::size_t in_chain(const Bytes& image, std::uint32_t block, std::size_t offset) {
    for (; offset >= payload_size; offset -= payload_size) {
        block = word_at(image, block);
    }
    return block + 4 + offset;
}

Bytes content_of(std::size_t size) {
    Bytes bytes(size);
    for (std::size_t i = 0; i < size; ++i) {
        bytes[i] = static_cast<std::byte>(i * 7 + i / 251 + size);
    }
    return bytes;
}

/// A cell file in which record n, for each n below `count`, has `size` + n % 7 bytes.
Bytes file_of(std::uint32_t count, std::size_t size) {
    ArchiveBuilder builder{retail_format(FileKind::cell), 5};
    for (std::uint32_t n = 0; n < count; ++n) {
        builder.add(DataId{n + 1}, content_of(size + n % 7));
    }
    return builder.image();
}

Archive open(Bytes image) {
    return Archive{"cell.dat", std::move(image)};
}

TEST_CASE("every record is found, however many levels the directory has", "[dat]") {
    // With the iteration record, these straddle the sizes at which a level is added.
    for (const std::uint32_t count : {0, 1, 60, 61, 62, 3842, 3843, 5000}) {
        INFO(count << " records");
        const Archive archive = open(file_of(count, 0));
        CHECK(archive.iteration() == 5);
        CHECK(archive.entries().size() == count + 1);
        std::uint32_t intact = 0;
        for (std::uint32_t n = 0; n < count; ++n) {
            intact += archive.read(DataId{n + 1}) == content_of(n % 7) ? 1 : 0;
        }
        CHECK(intact == count);
        CHECK_FALSE(archive.find(DataId{0}));
        CHECK_FALSE(archive.find(DataId{count + 1}));
        CHECK_FALSE(archive.find(DataId{0xFFFFFFFF}));
    }
}

TEST_CASE("records that end near a block's edge are exact, in scattered blocks", "[dat]") {
    const std::size_t smallest = GENERATE(251, 503);
    Bytes image = file_of(7, smallest);
    const Archive in_order = open(image);
    for (std::uint32_t n = 0; n < 7; ++n) {
        // Move the second block to the end of the file, so that a third is reached backwards.
        const std::uint32_t first = in_order.find(DataId{n + 1})->first_block;
        if (const std::uint32_t second = word_at(image, first); second != 0) {
            const std::size_t end = image.size();
            image.resize(end + block_size);
            std::swap_ranges(&image[second], &image[second + block_size], &image[end]);
            set_word(image, first, static_cast<std::uint32_t>(end));
        }
    }
    const Archive scattered = open(image);
    for (std::uint32_t n = 0; n < 7; ++n) {
        CHECK(scattered.read(DataId{n + 1}) == content_of(smallest + n));
    }
}

TEST_CASE("a damaged chain of blocks is reported with its file and record", "[dat][limits]") {
    const test::MemoryCap cap;
    Bytes image = file_of(2, 600);
    const std::uint32_t first = open(image).find(DataId{1})->first_block;
    const auto [link, problem] = GENERATE_COPY(table<std::uint32_t, std::string>({
        {first, "loop back"},
        {0, "end 348 bytes early"},
        {0x7FFFFF00, "no block at 0x7fffff00"},
        {0x100, "no block at 0x100"},
        {first + 1, "no block at"},
        {0x80000000, "marked free"},
    }));
    set_word(image, first, link);
    const Archive archive = open(image);
    CHECK_THROWS_WITH(archive.read(DataId{1}),
                      has_text("cell.dat 0x00000001") && has_text(problem));
    CHECK(archive.read(DataId{2}) == content_of(601));
}

TEST_CASE("an entry that is too large or compressed is refused", "[dat][limits]") {
    const test::MemoryCap cap;
    Bytes image = file_of(2, 10);
    const std::uint32_t root = word_at(image, root_at);
    set_word(image, in_chain(image, root, entries_in_node + 12), 0xFFFFFFF0);
    set_word(image, in_chain(image, root, entries_in_node + entry_size), 0x00020001);
    const Archive archive = open(image);
    CHECK_THROWS_WITH(archive.read(DataId{1}), has_text("too large"));
    CHECK_THROWS_WITH(archive.read(DataId{2}), has_text("compressed"));
}

TEST_CASE("damage in the directory is met only by the look-ups that pass through it",
          "[dat][limits]") {
    const test::MemoryCap cap;
    Bytes image = file_of(200, 1);
    const std::uint32_t root = word_at(image, root_at);
    const std::size_t first_child_at = in_chain(image, root, 0);
    std::string problem;
    SECTION("a loop") {
        set_word(image, first_child_at, root);
        problem = "loop";
    }
    SECTION("too many entries") {
        set_word(image, in_chain(image, word_at(image, first_child_at), count_in_node), 62);
        problem = "claims 62 entries";
    }
    const Archive archive = open(image);
    CHECK(archive.read(DataId{200}));
    CHECK_THROWS_WITH(archive.find(DataId{1}), has_text("cell.dat directory") && has_text(problem));
    CHECK_THROWS_WITH(archive.entries(), has_text(problem));
}

TEST_CASE("listing a directory whose nodes share a child stops", "[dat][limits]") {
    const test::MemoryCap cap;
    Bytes image = file_of(200, 1);
    const std::size_t children_at = in_chain(image, word_at(image, root_at), 0);
    set_word(image, children_at + 4, word_at(image, children_at));
    CHECK_THROWS_WITH(open(image).entries(), has_text("out of order"));
}

TEST_CASE("a file that is cut short or is no DAT file is refused when opened", "[dat]") {
    Bytes image = file_of(3, 10);
    std::string problem = "truncated";
    SECTION("one byte short") {
        image.pop_back();
    }
    SECTION("empty") {
        image.clear();
    }
    SECTION("something else") {
        image = content_of(5000);
        problem = "not a DAT file";
    }
    SECTION("blocks that hold nothing") {
        set_word(image, block_size_at, 4);
        problem = "block size is 4";
    }
    SECTION("no root") {
        set_word(image, root_at, 0x7FFFFF00);
        problem = "no block at";
    }
    CHECK_THROWS_AS(open(image), OpenError);
    CHECK_THROWS_WITH(open(image), has_text("cell.dat") && has_text(problem));
}

constexpr DataId palette_id{0x04000001};
constexpr DataId fine_image_id{0x06000001};

FileImages all_four_files() {
    LibraryBuilder builder;
    builder.add(palette_id, Palette{{Colour{1, 2, 3, 4}}});
    builder.add_raw(FileKind::portal, DataId{0x04000002}, content_of(3));
    builder.add_raw(FileKind::high_res, fine_image_id, encode(fine_image_id, Image{.width = 7}));
    return builder.images();
}

TEST_CASE("a library tells absent records from damaged ones", "[dat]") {
    const Library library{all_four_files()};
    CHECK(library.find<Palette>(palette_id)->colours == std::vector{Colour{1, 2, 3, 4}});
    CHECK(library.find<Image>(fine_image_id)->width == 7);
    CHECK_FALSE(library.find<Palette>(DataId{0x04000003}));
    CHECK_FALSE(library.find<Surface>(palette_id));
    CHECK_THROWS_WITH(library.find<Palette>(DataId{0x04000002}),
                      has_text("client_portal.dat 0x04000002"));
    CHECK(library.iteration(FileKind::portal) == 2072);
    CHECK(library.iteration(FileKind::cell) == 982);
    CHECK(library.iteration(FileKind::language) == 994);
}

TEST_CASE("the game needs every file but the high-res one, and tools need any one", "[dat]") {
    const FileKind missing = GENERATE(from_range(all_file_kinds));
    FileImages images = all_four_files();
    images.erase(missing);
    const test::TempDir folder;
    write_folder(images, folder.path());

    CHECK(Library::open_any(folder.path()).archive(missing) == nullptr);
    if (missing == FileKind::high_res) {
        CHECK(Library::open(folder.path()).find<Palette>(palette_id));
    } else {
        CHECK_THROWS_WITH(Library::open(folder.path()), has_text(std::string{file_name(missing)}) &&
                                                            has_text(folder.path().string()));
    }
}

TEST_CASE("a read-only folder with an odd name and upper-case files opens", "[dat]") {
    const test::TempDir parent;
    const fs::path folder = parent.path() / "Asheron's Cáll";
    write_folder(all_four_files(), folder);
    fs::rename(folder / "client_portal.dat", folder / "CLIENT_PORTAL.DAT");
    fs::permissions(folder / "CLIENT_PORTAL.DAT", fs::perms::owner_read);
    fs::permissions(folder, fs::perms::owner_read | fs::perms::owner_exec);
    CHECK(Library::open(folder).find<Palette>(palette_id));
    fs::permissions(folder, fs::perms::owner_all);
}

TEST_CASE("a folder that cannot be used is named in the error", "[dat]") {
    const test::TempDir parent;
    const fs::path folder = parent.path() / "dats";
    std::string problem = "client_portal.dat";
    SECTION("it is not there") {}
    SECTION("it is empty") {
        fs::create_directory(folder);
    }
    SECTION("a file is a folder") {
        fs::create_directories(folder / "client_portal.dat");
    }
    SECTION("a file is cut short") {
        write_folder(all_four_files(), folder);
        fs::resize_file(folder / "client_cell_1.dat", 2000);
        problem = "client_cell_1.dat: it is truncated";
    }
    SECTION("a file has another's name") {
        write_folder(all_four_files(), folder);
        fs::rename(folder / "client_cell_1.dat", folder / "client_portal.dat");
        problem = "another kind";
    }
    CHECK_THROWS_AS(Library::open_any(folder), OpenError);
    CHECK_THROWS_WITH(Library::open_any(folder), has_text(folder.string()) && has_text(problem));
}

TEST_CASE("writing never replaces a DAT file", "[dat]") {
    const test::TempDir folder;
    test::write_file(folder.path() / "Client_Cell_1.dat", "precious");
    CHECK_THROWS_WITH(write_folder(all_four_files(), folder.path()), has_text("Client_Cell_1.dat"));
    CHECK(test::read_file(folder.path() / "Client_Cell_1.dat") == "precious");
    CHECK_FALSE(fs::exists(folder.path() / "client_portal.dat"));
}

} // namespace
} // namespace acdream::dat
