// A copy is a folder that holds the DAT files and a manifest. The folder's name ends in a digest of
// the generator's source, which therefore serves as the manifest's version too.
#include "acdream/demogen/cache.hpp"

#include "digest_generator.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"

#include <fstream>
#include <random>

namespace acdream::demogen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folder_prefix = "demo-";
constexpr std::string_view manifest_name = "manifest.bin";

/// FNV-1a, eight bytes at a time.
std::uint64_t checksum_of(ByteView bytes) {
    constexpr std::uint64_t prime = 0x100000001B3;
    std::uint64_t sum = bytes.size();
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(sum)) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof(word), bytes.size() - at));
        sum = std::rotl((sum ^ word) * prime, 29);
    }
    return sum;
}

void text(auto& io, auto& value) {
    std::vector<char> letters{value.begin(), value.end()};
    io.list(letters, count16);
    if constexpr (std::remove_reference_t<decltype(io)>::reading) {
        value.assign(letters.begin(), letters.end());
    }
}

/// A count of the values in a list, then each by `each`.
void counted(auto& io, auto& values, const auto& each) {
    auto count = static_cast<std::uint16_t>(values.size());
    io(count);
    if constexpr (std::remove_reference_t<decltype(io)>::reading) {
        io.check_count(count, 1);
        values.resize(count);
    }
    for (auto& value : values) {
        each(value);
    }
}

void if_present(auto& io, auto& optional, const auto& each) {
    std::uint8_t is_present = optional ? 1 : 0;
    io(is_present);
    if constexpr (std::remove_reference_t<decltype(io)>::reading) {
        if (is_present != 0) {
            optional.emplace();
        }
    }
    if (optional) {
        each(*optional);
    }
}

void inhabitant_fields(auto& io, auto& who) {
    io(who.kind, who.setup, who.motion_table, who.position, who.scale, who.appearance.base_palette);
    text(io, who.name);
    text(io, who.greeting);
    io.list(who.route, count16);
    counted(io, who.appearance.palettes,
            [&](auto& change) { io(change.palette, change.offset, change.length); });
    counted(io, who.appearance.textures,
            [&](auto& change) { io(change.part, change.old_texture, change.new_texture); });
    counted(io, who.appearance.parts, [&](auto& change) { io(change.part, change.model); });
    if_present(io, who.destination, [&](auto& place) { io(place); });
    if_present(io, who.held, [&](auto& item) {
        io(item.setup);
        text(io, item.name);
    });
    counted(io, who.contents, [&](auto& stack) { io(stack.class_id, stack.count); });
    if_present(io, who.fighter, [&](auto& figures) {
        io(figures.level, figures.health, figures.damage, figures.experience);
        io(figures.weapon, figures.ammunition, figures.contract);
        io.list(figures.spells, count16);
    });
    if_present(io, who.errand, [&](auto& errand) {
        io(errand.token, errand.wanted, errand.reward, errand.experience);
        for (auto* words : {&errand.question, &errand.directions, &errand.regret, &errand.thanks}) {
            text(io, *words);
        }
    });
    if_present(io, who.shop, [&](auto& shop) {
        io(shop.currency, shop.bought_types, shop.buying_rate, shop.selling_rate);
        io.list(shop.wares, count16);
    });
    text(io, who.lock_code);
    io(who.role);
    if_present(io, who.lesson, [&](auto& lesson) {
        text(io, lesson.question);
        text(io, lesson.instructions);
        counted(io, lesson.gifts, [&](auto& stack) { io(stack.class_id, stack.count); });
        io.list(lesson.spells, count16);
        io(lesson.contract);
    });
}

/// The inhabitants, the checksum of each file, and a checksum of all that.
Bytes manifest_of(const DemoWorld& world) {
    Writer out;
    counted(out, world.inhabitants, [&](const Inhabitant& who) { inhabitant_fields(out, who); });
    for (const dat::FileKind kind : dat::all_file_kinds) {
        out(checksum_of(world.files.at(kind)));
    }
    out(checksum_of(out.bytes()));
    return std::move(out).finish();
}

/// Throws if anything is missing or altered.
OpenDemo read_copy(const fs::path& folder) {
    const MappedFile manifest{folder / manifest_name};
    Reader in{manifest.bytes(), {manifest_name}};
    std::vector<Inhabitant> inhabitants;
    counted(in, inhabitants, [&](Inhabitant& who) { inhabitant_fields(in, who); });
    const auto check = [&in](ByteView bytes, std::string_view name) {
        if (in.read<std::uint64_t>() != checksum_of(bytes)) {
            in.fail(fmt::format("{} has been altered", name));
        }
    };
    for (const dat::FileKind kind : dat::all_file_kinds) {
        check(MappedFile{folder / dat::file_name(kind)}.bytes(), dat::file_name(kind));
    }
    check(manifest.bytes().first(in.offset()), manifest_name);
    return {dat::Library::open(folder), std::move(inhabitants)};
}

/// The copy appears whole or not at all, so clients that start together cannot read half of one.
void write_copy(const DemoWorld& world, const fs::path& folder) {
    const fs::path draft = fmt::format("{}.{:08x}", folder.string(), std::random_device{}());
    try {
        dat::write_folder(world.files, draft);
    } catch (const std::runtime_error&) {
        fs::remove_all(draft); // On a full disk, a saved character needs the space more.
        throw;
    }
    const Bytes manifest = manifest_of(world);
    std::ofstream{draft / manifest_name, std::ios::binary}.write(
        reinterpret_cast<const char*>(manifest.data()), std::ssize(manifest));
    std::error_code lost_the_race;
    fs::rename(draft, folder, lost_the_race);
    fs::remove_all(draft);
}

/// A recent one may be the draft of a client that has just started.
void remove_others(const fs::path& folder) {
    const auto stale_before = fs::file_time_type::clock::now() - std::chrono::minutes{10};
    for (const fs::directory_entry& entry : fs::directory_iterator{folder.parent_path()}) {
        if (entry.path() != folder && entry.path().filename().string().starts_with(folder_prefix) &&
            entry.last_write_time() < stale_before) {
            std::error_code ignored; // One that is in use is removed another time.
            fs::remove_all(entry.path(), ignored);
        }
    }
}

} // namespace

OpenDemo open_demo_world(const std::optional<fs::path>& cache_folder, const Progress& progress) {
    const fs::path folder =
        cache_folder.value_or("") / fmt::format("{}{}", folder_prefix, digest::generator());
    std::error_code ignored;
    try {
        if (cache_folder && fs::exists(folder, ignored)) {
            return read_copy(folder);
        }
    } catch (const std::runtime_error& error) {
        log::info("the cached demo world is damaged: {}", error.what());
        fs::remove_all(folder, ignored);
    }
    DemoWorld world = make_demo_world(progress);
    try {
        if (cache_folder) {
            write_copy(world, folder);
            remove_others(folder);
            return read_copy(folder);
        }
    } catch (const std::runtime_error& error) {
        log::info("cannot cache the demo world: {}", error.what());
        fs::remove_all(folder, ignored);
    }
    return {dat::Library{std::move(world.files)}, std::move(world.inhabitants)};
}

} // namespace acdream::demogen
