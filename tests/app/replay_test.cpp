// Recording and replay. tests/data/recordings has ACE hosting the demo world, which keeps ACE's own
// behaviour under test without it. The scripts in tools/scripts/live/demo made those.
#include "app/replay/recorder.hpp"
#include "app/replay/replay.hpp"
#include "game/appraisal/appraiser.hpp"
#include "game/book/book_reader.hpp"
#include "game/magic/enchantments.hpp"
#include "game/shop/shop.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"
#include "support/worlds.hpp"

#include "acdream/app/failure.hpp"

#include <algorithm>
#include <set>

namespace acdream::test {
namespace {

std::filesystem::path recording(const std::string& name) {
    return source_dir() / "tests/data/recordings" / (name + ".pcap");
}

/// A client that has played a recording to its end.
struct Replayed {
    explicit Replayed(const std::filesystem::path& file, world::Assets& assets = demo_assets())
        : replay{app::read_recording(file)}, loader{assets, world::Loading::at_once} {
        for (double now = 0; !replay.has_ended() && !client.has_ended(); now += 0.1) {
            replay.advance(client, now);
            client.advance(now);
            take_notes();
        }
        CHECK(client.failure().empty());
        CHECK(client.session().skipped().malformed == 0);
    }

    void take_notes() {
        for (const game::AnyEvent& event : client.all_events()) {
            chat += event.is<game::ChatLine>() ? event.get<game::ChatLine>().text + "|" : "";
        }
        for (const auto& [id, object] : client.game().objects().all()) {
            ever_known.insert(object.full_name());
        }
        const auto& shop = client.game().feature<game::Shop>();
        for (const game::Object* ware : shop.on_offer(game::Trade::buy)) {
            const std::int64_t price = shop.price_of(game::Trade::buy, {{1, ware->id()}});
            prices[ware->full_name()] = shop.money_text(game::Trade::buy, price);
        }
    }

    [[nodiscard]] bool knows(std::string_view name) const {
        return client.game().nearest_object(name) != nullptr;
    }

    [[nodiscard]] const protocol::GameData& possession(std::string_view name) const {
        const game::ObjectList owned = client.game().inventory().possessions();
        const auto found = std::ranges::find(owned, name, &game::Object::full_name);
        REQUIRE(found != owned.end());
        return (*found)->description.game;
    }

    [[nodiscard]] CellId cell() const { return client.game().player()->body.position.cell; }

    app::Replay replay;
    world::Loader loader;
    std::unique_ptr<net::Transport> port = replay.open_port();
    client::Client client{*port, loader, app::Replay::login(), 0, 1};
    std::string chat;
    std::set<std::string> ever_known;
    std::map<std::string, std::string> prices;
};

TEST_CASE("ACE's shops take what our prices come to, in either currency", "[replay]") {
    const Replayed played{recording("shop")};
    CHECK(played.prices.at("Steel Dagger") == "30 pyreals");
    CHECK(played.prices.at("Sack") == "7 pyreals");
    CHECK(played.prices.at("Storehouse Key") == "5 Copper Coins");
    CHECK(played.client.game().sheet().number(protocol::property::int_coins) ==
          10'000 - 13 - 2 * 30 - 7 + 3);
    CHECK(played.possession("Bread").stack_size == 3);
    CHECK(played.possession("Copper Coin").stack_size == 12 - 5);
}

TEST_CASE("ACE's locked door refuses, is unlocked, and lets the player in", "[replay]") {
    const Replayed played{recording("key")};
    CHECK_THAT(played.chat, has_text("is locked") && has_text("has been unlocked"));
    CHECK(is_indoors(played.cell()));
}

TEST_CASE("ACE's book opens with its pages, and is then examined", "[replay]") {
    const Replayed played{recording("book")};
    const game::Game& game = played.client.game();
    const auto& book = game.feature<game::BookReader>().open();
    REQUIRE(book.has_value());
    CHECK(book->pages.size() == 3);
    CHECK(game.feature<game::BookReader>().is_complete());
    CHECK(played.possession("Almanac").value == 30);
    CHECK_THAT(game.feature<game::Appraiser>().details().back().text, has_text("a little floury"));
}

TEST_CASE("ACE's accents, gestures, left hand and new names arrive", "[replay]") {
    const Replayed played{recording("things")};
    CHECK_THAT(played.chat, has_text("café, naïve Zoë") && has_text("waves."));
    CHECK(played.possession("Old Sword").wielded_slots == protocol::slot::melee_weapon);
    CHECK(played.possession("Steel Dirk").wielded_slots == protocol::slot::shield);
    CHECK(played.possession("Almanac").container == played.client.game().player_id());
}

TEST_CASE("a thing that rotted out of ACE's sight is gone when the player returns", "[replay]") {
    const Replayed played{recording("ghost")};
    CHECK(played.ever_known.contains("Chequered Tunic"));
    CHECK_FALSE(played.knows("Chequered Tunic"));
    CHECK(played.knows("Barrow Queen"));
}

TEST_CASE("ACE's lesson in magic leaves spells, bars and a buff", "[replay]") {
    const Replayed played{recording("magic")};
    const game::Game& game = played.client.game();
    CHECK(game.feature<game::Spellbook>().castable().size() == 4);
    CHECK(played.ever_known.contains("Ember"));
    CHECK_THAT(played.chat, has_text("with Ember Bolt I") && has_text("You cast Bark Skin"));
    const auto buffs = game::active_spells(game.sheet());
    REQUIRE(buffs.size() == 1);
    CHECK(game.feature<game::Spellbook>().name_of(buffs[0].id) == "Bark Skin");
}

TEST_CASE("ACE's lesson in archery spends arrows, and fulfils a contract", "[replay]") {
    const Replayed played{recording("archery")};
    CHECK(played.possession("Arrow").wielded_slots == protocol::slot::ammunition);
    CHECK(played.possession("Arrow").stack_size < 60);
    CHECK_THAT(played.chat, has_text("You hit Poacher") && has_text("The Poacher: Done"));
}

TEST_CASE("ACE's lesson in crafting makes arrows and a bag of salvage", "[replay]") {
    const Replayed played{recording("crafting")};
    CHECK(played.possession("Arrow").stack_size == 20);
    CHECK_THAT(played.chat, has_text("Iron of workmanship 10.00"));
    CHECK_FALSE(played.knows("Iron Horseshoe"));
}

TEST_CASE("what other players did on ACE is told as it was", "[replay]") {
    using Lines = std::vector<std::string>;
    const auto [name, lines] = GENERATE(table<std::string, Lines>(
        {{"channels", {"[General] Ann says, \"Hello, café — 你好 🙂\"", "[Roleplay] Ann says"}},
         {"friends", {"Bob has gone offline", "Bob has come online", "Cyd has been squelched"}},
         {"fellowship",
          {"Ann invites you to a fellowship.", "Cyd has joined the fellowship",
           "[Fellowship] Cyd says", "has been disbanded"}},
         {"allegiance",
          {"Cyd asks to swear allegiance to you.", "[Allegiance broadcast] Ann says",
           "Cyd has logged off"}},
         {"housing", {"Ann has added you", "Ann has booted you"}},
         {"killers", {"You now play PK Lite", "Ann has given you permission to loot"}},
         {"chess",
          {"You play black", "Your opponent moves from e2 to e4", "You have lost at chess",
           "is drawn"}}}));
    const Replayed played{recording(name)};
    for (const std::string& line : lines) {
        CHECK_THAT(played.chat, has_text(line));
    }
}

TEST_CASE("ACE's trade leaves the pyreals that were offered, and takes the boots", "[replay]") {
    const Replayed played{recording("secure-trade")};
    CHECK_THAT(played.chat, has_text("Ann has accepted") && has_text("The trade is done"));
    CHECK(played.client.game().sheet().number(protocol::property::int_coins) == 10'300);
    const game::ObjectList owned = played.client.game().inventory().possessions();
    CHECK(std::ranges::count(owned, "Boots", &game::Object::full_name) == 0);
}

TEST_CASE("no recording holds the greeting that ACE has from retail", "[replay]") {
    for (const auto& file : std::filesystem::directory_iterator{recording("any").parent_path()}) {
        CAPTURE(file.path());
        CHECK(read_file(file.path()).find("Society Greeter") == std::string::npos);
    }
}

TEST_CASE("both of another client's visits to the cottage on ACE replay", "[replay]") {
    NEEDS_TEST_DATA();
    const Replayed walker{test_data("protocol/cottage-walker.pcap"), cottage_assets()};
    CHECK_THAT(walker.chat, has_text("You give Villager Cap."));
    CHECK(walker.cell() == cottage::cellar);
    const Replayed watcher{test_data("protocol/cottage-watcher.pcap"), cottage_assets()};
    CHECK_THAT(watcher.chat, has_text("Gamma says, \"Mind the cellar stairs.\""));
}

TEST_CASE("a cut or damaged recording is refused by its name and its frame", "[replay]") {
    const TempDir folder;
    const std::filesystem::path file = folder.path() / "sent.pcap";
    const auto refusal_of = [&file](const std::string& content) -> std::string {
        write_file(file, content);
        try {
            app::read_recording(file);
        } catch (const app::Failure& failure) {
            CHECK_THAT(failure.what(), has_text("sent.pcap"));
            return failure.what();
        }
        return "";
    };
    constexpr std::size_t file_header_size = 24;
    std::string sound = read_file(recording("key"));
    CHECK(refusal_of(sound).empty());
    CHECK_THAT(refusal_of(sound.substr(0, sound.size() - 5)),
               has_text("cut short or damaged at frame"));
    CHECK_THAT(refusal_of(sound.substr(0, file_header_size)), has_text("no character enters"));
    CHECK_THAT(refusal_of(""), has_text("cannot be read as a pcap"));
    constexpr std::size_t ip_addresses_offset = 12;
    std::string lacking = sound;
    const std::size_t sign = sound.find("Bram has the key");
    lacking.at(sound.rfind(std::string{"\x7F\0\0\1\x7F\0\0\1", 8}, sign) - ip_addresses_offset) =
        0; // No longer IPv4.
    CHECK_THAT(refusal_of(lacking), has_text("lacks one of the server's messages"));
    sound.at(sound.find("Bram has the key")) = 'G';
    CHECK_THAT(refusal_of(sound), has_text("is damaged at frame"));
}

TEST_CASE("a recording replaces nothing but an earlier recording", "[replay]") {
    const TempDir folder;
    const std::filesystem::path file = folder.path() / "client_portal.dat";
    write_file(file, "precious");
    CHECK_THROWS_WITH(app::begin_recording(file), has_text("is not a recording"));
    CHECK(read_file(file) == "precious");
    write_file(file, read_file(recording("key")));
    app::begin_recording(file);
    CHECK(net::read_capture(file).packets == 0);
}

TEST_CASE("a session is recorded with no password, and replays with no server", "[replay]") {
    const TempDir folder;
    const std::string file = (folder.path() / "fault.pcap").string();
    const BackgroundServer server;
    const DemoFolder files;
    const std::string dat_dir = files.path().string();
    const ProgramResult recorded = run_program(
        "acdream",
        {"--dat-dir", dat_dir, "-h", server.address(), "-a", "ann", "-v", "hunter2", "--character",
         "Ann", "--create", "--headless", "--script", "-", "--record", file},
        "say @passwd hunter2 hunter3\nsay @pwd,hunter2\nsay Hello\nexpect You say\n");
    REQUIRE(recorded.exit_status == 0);
    CHECK_THAT(read_file(file), has_text("@passwd") && !has_text("hunter"));

    const ProgramResult replayed =
        run_program("acdream", {"--dat-dir", dat_dir, "--headless", "--replay", file});
    CHECK(replayed.exit_status == 0);
    CHECK_THAT(replayed.output, has_text("You say, \"Hello\""));
}

} // namespace
} // namespace acdream::test
