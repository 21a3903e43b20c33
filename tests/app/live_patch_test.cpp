// A real server that has newer DAT files than the client, and patches it.
#include "support/catch.hpp"
#include "support/hosting.hpp"
#include "support/live.hpp"
#include "support/programs.hpp"
#include "support/stage.hpp"
#include "support/worlds.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/dat/iteration.hpp"
#include "acdream/dat/surface.hpp"

#include <random>

namespace acdream::test {
namespace {

constexpr LandblockId new_dungeon{0xFC, 0xFD};
constexpr std::uint32_t patches = 3; ///< Iterations of the portal file.

Position barrow_arrival() {
    return std::ranges::find(demo().inhabitants, "Barrow Portal", &demogen::Inhabitant::name)
        ->destination.value();
}

/// The demo's files with their red and blue swapped, a huge picture, a new model and a new dungeon.
class NewerDemo {
public:
    NewerDemo() {
        for (const dat::FileKind kind : {dat::FileKind::portal, dat::FileKind::cell}) {
            const std::uint32_t old = base_.iteration(kind);
            const std::uint32_t newest = old + (kind == dat::FileKind::portal ? patches : 1);
            dat::ArchiveBuilder& file =
                files_.try_emplace(kind, dat::retail_format(kind), newest).first->second;
            for (const dat::DirectoryEntry& entry : base_.archive(kind)->entries()) {
                file.add(entry.id, base_.archive(kind)->read(entry), old);
            }
            // ACE stops if it has to send this record.
            file.add(dat::iteration_id,
                     dat::encode(dat::iteration_id, dat::Iterations{newest, {{1, newest}}}), old);
        }
        change_textures();
        add_dungeon(add_model());
    }

    [[nodiscard]] dat::FileImages images() const {
        dat::FileImages all = demo().files;
        for (const auto& [kind, file] : files_) {
            all[kind] = file.image();
        }
        return all;
    }

private:
    template <class Record>
    void change(DataId id, const Record& record) {
        const dat::FileKind kind = Record::type.file;
        const std::uint32_t step = kind == dat::FileKind::portal ? id.value % patches : 0;
        files_.at(kind).add(id, dat::encode(id, record), base_.iteration(kind) + 1 + step);
    }

    void change_textures() {
        for (const dat::DirectoryEntry& entry : base_.archive(dat::FileKind::portal)->entries()) {
            std::optional<dat::Image> image = base_.find<dat::Image>(entry.id);
            if (image && (image->format == dat::PixelFormat::r8g8b8 ||
                          image->format == dat::PixelFormat::landscape_rgb)) {
                for (std::size_t pixel = 0; pixel < image->data.size(); pixel += 3) {
                    std::swap(image->data[pixel], image->data[pixel + 2]);
                }
                change(entry.id, *image);
            }
        }
        constexpr std::uint32_t side = 1024;
        dat::Image noise{
            .width = side, .height = side, .data = Bytes(std::size_t{4} * side * side)};
        std::ranges::generate(noise.data, [random = std::mt19937{1}]() mutable {
            return static_cast<std::byte>(random());
        });
        change(DataId{0x0600FFF0}, noise);
    }

    /// A copy of the lifestone.
    DataId add_model() {
        const auto lifestone =
            std::ranges::find(demo().inhabitants, "Lifestone", &demogen::Inhabitant::name);
        dat::Setup setup = base_.find<dat::Setup>(lifestone->setup).value();
        DataId next{0x0100FF00};
        for (DataId& part : setup.parts) {
            change(next, base_.find<dat::GfxObj>(part).value());
            part = std::exchange(next, DataId{next.value + 1});
        }
        constexpr DataId id{0x0200FF00};
        change(id, setup);
        return id;
    }

    /// A copy of the barrow, with the model in its first room.
    void add_dungeon(DataId model) {
        const Position arrival = barrow_arrival();
        for (const dat::DirectoryEntry& entry : base_.archive(dat::FileKind::cell)->entries()) {
            const CellId cell{entry.id.value};
            const DataId id{cell_in(new_dungeon, cell_number(cell)).value};
            if (landblock_of(cell) != landblock_of(arrival.cell)) {
                continue;
            }
            if (const auto land = base_.find<dat::Landblock>(entry.id)) {
                change(id, *land);
            } else if (const auto info = base_.find<dat::LandblockInfo>(entry.id)) {
                change(id, *info);
            } else {
                dat::EnvCell room = base_.find<dat::EnvCell>(entry.id).value();
                if (cell == arrival.cell) {
                    room.flags |= dat::EnvCell::has_statics;
                    room.statics.push_back(
                        {model, {to_parent(arrival.frame, glm::vec3{1.2F, 2, 0})}});
                }
                change(id, room);
            }
        }
    }

    const dat::Library& base_ = demo_assets().library();
    std::map<dat::FileKind, dat::ArchiveBuilder> files_;
};

TEST_CASE("newer files are written for a real server to host", "[app][live-patch-files]") {
    const std::optional<std::string> folder = environment_variable("ACDREAM_TEST_NEWER_DIR");
    NEEDS_LIVE_SERVER(folder.has_value(), "ACDREAM_TEST_NEWER_DIR is not set");
    dat::write_folder(NewerDemo{}.images(), *folder);
    CHECK(run_program("acdream-tool", {"verify", "--dat-dir", *folder}).exit_status == 0);
}

void check_same_records(const dat::Library& ours, const dat::Library& servers) {
    for (const dat::FileKind kind : {dat::FileKind::portal, dat::FileKind::cell}) {
        CHECK(ours.iteration(kind) == servers.iteration(kind));
        const auto differs = [&](const dat::DirectoryEntry& entry) {
            const auto record = ours.find_raw(kind, entry.id);
            return entry.id != dat::iteration_id &&
                   (!record || record->bytes != servers.archive(kind)->read(entry));
        };
        CHECK(std::ranges::count_if(servers.archive(kind)->entries(), differs) == 0);
    }
}

TEST_CASE("a patch from a real server survives 20 kills, and is then not sent again",
          "[app][live-patch]") {
    const std::optional<std::string> newer = environment_variable("ACDREAM_TEST_DEMO_DIR");
    NEEDS_LIVE_SERVER(has_live_host() && newer,
                      "ACDREAM_TEST_HOST or ACDREAM_TEST_DEMO_DIR is not set");
    const TempDir home;
    const DemoFolder files;
    Position arrival = barrow_arrival();
    arrival.cell = cell_in(new_dungeon, cell_number(arrival.cell));
    const std::filesystem::path script = home.path() / "script";
    write_file(script, fmt::format("say @teleloc {}\nwait 2\nhold forward 1\nloc\nexpect 0xFCFD\n",
                                   format_location(arrival)));
    const auto command = [&] {
        std::vector<std::string> flags = live_login("Admin");
        flags.insert(flags.end(),
                     {"-a", "admin", "--create", "--headless", "--verbose", "--dat-dir",
                      files.path().string(), "--script", script.string()});
        return command_line("acdream", flags, home.path(),
                            {"XDG_CACHE_HOME=" + home.path().string()});
    };
    std::mt19937 random{1};
    for (int kills = 0; kills < 20; ++kills) {
        const double after_s = std::uniform_real_distribution{3.0, 7.0 + kills / 2.0}(random);
        run_shell(fmt::format("timeout -s KILL {:.2f} {}", after_s, command()));
        sleep_seconds(1);
    }
    REQUIRE(run_shell(command()) == 0);

    const std::string server = fmt::format("{}-{}", as_file_name("127.0.0.1"), live_address().port);
    check_same_records(
        dat::Library::open(files.path()).with_patches_in(home.path() / "acdream/patches" / server),
        dat::Library::open(*newer));
    const std::filesystem::path recording = home.path() / "again.pcap";
    REQUIRE(run_shell(command() + " --record" + shell_word(recording.string())) == 0);
    CHECK_THAT(run_program("acdream-tool", {"capture", recording.string()}).output,
               has_text("DatVersions") && !has_text("PatchOffer") && !has_text("PatchRecord"));
}

} // namespace
} // namespace acdream::test
