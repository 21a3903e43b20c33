// acdream-tool verify: decodes every record of every type that we know, and then builds from them
// all that the game would.
#include "dat_folder.hpp"
#include "progress_bar.hpp"

#include "acdream/anim/animator.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"
#include "acdream/dat/surface.hpp"

#include <deque>
#include <map>
#include <set>

namespace acdream::tool {
namespace {

/// So that the report stays short enough to paste.
constexpr std::size_t max_reported_problems = 10;

struct Tally {
    std::map<std::string_view, std::vector<DataId>> decoded; ///< By the name of the type.
    std::size_t unknown = 0;
    std::vector<std::string> problems;
    std::set<std::string> known_problems;

    /// They name files and records, but never a folder.
    void fail(const std::string& problem) {
        if (known_problems.insert(problem).second) {
            problems.push_back(printable(problem));
        }
    }

    template <class Record>
    const std::vector<DataId>& ids_of() {
        static const std::vector<DataId> none;
        const auto found = decoded.find(Record::type.name);
        return found != decoded.end() ? found->second : none;
    }
};

void decode_file(dat::FileKind kind, const dat::Archive& archive, Tally& tally) {
    const std::vector<dat::DirectoryEntry> entries = archive.entries();
    ProgressBar bar{dat::file_name(kind), entries.size()};
    for (const dat::DirectoryEntry& entry : entries) {
        try {
            // Even a record of an unknown type must have its blocks.
            const Bytes bytes = archive.read(entry);
            if (const dat::Codec* codec = dat::find_codec(kind, entry.id)) {
                codec->check(entry.id, bytes, archive.name());
                tally.decoded[codec->type.name].push_back(entry.id);
            } else {
                ++tally.unknown;
            }
        } catch (const DecodeError& error) {
            tally.fail(error.what());
        }
        bar.step();
    }
}

void decode_files(const dat::Library& library, Tally& tally) {
    for (const dat::FileKind kind : dat::all_file_kinds) {
        try {
            if (const dat::Archive* archive = library.archive(kind)) {
                decode_file(kind, *archive, tally);
            }
        } catch (const DecodeError& error) { // The directory itself is damaged.
            tally.fail(error.what());
        }
    }
}

/// Returns how many there are. The last few are kept, as the next are likely to share their parts.
std::size_t build_each(std::string_view job, const std::vector<DataId>& ids,
                       const std::function<std::shared_ptr<const void>(DataId)>& build) {
    constexpr std::size_t max_kept = 8;
    ProgressBar bar{job, ids.size()};
    std::deque<std::shared_ptr<const void>> kept;
    for (const DataId id : ids) {
        kept.push_back(build(id));
        if (kept.size() > max_kept) {
            kept.pop_front();
        }
        bar.step();
    }
    return ids.size();
}

/// Loads each of its animations, and plays its default motion.
std::shared_ptr<anim::MotionSet> build_motions(const dat::Library& library, DataId id) {
    const dat::MotionTable table = library.find<dat::MotionTable>(id).value();
    auto motions = std::make_shared<anim::MotionSet>(library, table);
    const auto load = [&motions](const auto& entries) {
        for (const auto& entry : entries) {
            for (const dat::AnimationClip& clip : entry.value.clips) {
                motions->animation(clip.animation);
            }
        }
    };
    load(table.cycles);
    load(table.modifiers);
    for (const auto& group : table.links) {
        load(group.value);
    }
    anim::Animator{motions, {}}.advance(1);
    return motions;
}

/// Returns a line that says what was built.
std::string build_world(const dat::Library& library, Tally& tally) {
    world::Assets assets{library};
    const auto model = [&assets](DataId id) {
        return assets.model(id);
    };
    const std::size_t surfaces = build_each("surfaces", tally.ids_of<dat::Surface>(),
                                            [&assets](DataId id) { return assets.material(id); });
    const std::size_t meshes = build_each("meshes", tally.ids_of<dat::GfxObj>(), model);
    const std::size_t setups = build_each("setups", tally.ids_of<dat::Setup>(), model);
    const std::size_t tables =
        build_each("motion tables", tally.ids_of<dat::MotionTable>(),
                   [&library](DataId id) { return build_motions(library, id); });
    const std::size_t blocks =
        build_each("landblocks", tally.ids_of<dat::Landblock>(), [&assets](DataId id) {
            return assets.landblock(landblock_of(CellId{id.value}));
        });
    return fmt::format("{} landblocks, {} models, {} surfaces and {} motion tables", blocks,
                       meshes + setups, surfaces, tables);
}

std::string try_building(const dat::Library& library, Tally& tally) {
    log::divert_warnings([&tally](const std::string& warning) { tally.fail(warning); });
    std::string built = "nothing";
    try {
        built = build_world(library, tally);
    } catch (const std::exception& error) {
        tally.fail(error.what());
    }
    log::divert_warnings({});
    return built;
}

bool is_playable_set(const dat::Library& library) {
    return library.archive(dat::FileKind::portal) != nullptr &&
           library.archive(dat::FileKind::cell) != nullptr &&
           library.archive(dat::FileKind::language) != nullptr;
}

void print_report(const dat::Library& library, const Tally& tally, std::string_view built) {
    fmt::print("\nReport of acdream-tool {}. It is safe to paste: it names no folder or person.\n",
               ACDREAM_VERSION);
    for (const dat::FileKind kind : dat::all_file_kinds) {
        fmt::print("  {}: {}\n", dat::file_name(kind),
                   library.archive(kind) != nullptr
                       ? fmt::format("iteration {}", library.iteration(kind))
                       : "absent");
    }
    fmt::print("  Built: {}\n  Problems: {}\n", built, tally.problems.size());
    for (std::size_t i = 0; i < std::min(tally.problems.size(), max_reported_problems); ++i) {
        fmt::print("    {}\n", tally.problems[i]);
    }
}

} // namespace

int verify(const Arguments& arguments) {
    const dat::Library library = open_dat_folder(arguments);
    Tally tally;
    decode_files(library, tally);
    const std::string built = is_playable_set(library) ? try_building(library, tally) : "";

    for (const std::string& problem : tally.problems) {
        fmt::print("FAILED {}\n", problem);
    }
    for (const auto& [type, ids] : tally.decoded) {
        fmt::print("{} {}\n", type, ids.size());
    }
    if (tally.unknown > 0) {
        fmt::print("(records of other types, not decoded: {})\n", tally.unknown);
    }
    if (built.empty()) {
        fmt::print(stderr, "Nothing was built: that takes the portal, cell and language files.\n");
    } else {
        print_report(library, tally, built);
    }
    if (!tally.problems.empty()) {
        throw std::runtime_error{fmt::format("damage found; failures: {}", tally.problems.size())};
    }
    return 0;
}

} // namespace acdream::tool
