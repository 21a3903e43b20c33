// Random trades on a real server through a bad link, checked against its database.
#include "game/objects/nearby.hpp"
#include "game/trade/secure_trade.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/live.hpp"
#include "support/party.hpp"
#include "support/programs.hpp"
#include "support/stage.hpp"
#include "support/worlds.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <future>
#include <random>
#include <sstream>
#include <thread>

namespace acdream::test {
namespace {

constexpr net::LinkConditions bad_link{.loss = 0.2, .duplication = 0.2, .jitter_s = 0.3};
constexpr double answer_within_s = 60;

struct Holding {
    std::uint32_t owner = 0;
    std::uint32_t count = 0;

    bool operator==(const Holding&) const = default;
};

/// By the item's id.
using Holdings = std::map<std::uint32_t, Holding>;

enum class Ending { exchanged, changed_first, declined, cleared, closed, killed, no_room };

/// Two players who trade with each other again and again.
class TradingPair {
public:
    TradingPair(std::uint32_t seed, bool has_full_packs) : random_{seed} {
        party_.play({names_[0], names_[1]}, fmt::format("option ignore-trades off\ngoto 168 {}",
                                                        62 - 4 * static_cast<int>(seed)));
        split_coins(names_[0], 8);
        split_coins(names_[1], has_full_packs ? SIZE_MAX : 8);
        expected_ = on_screens();
        party_.link = bad_link;
    }

    /// Throws if the screens do not then show just what the trade should have left.
    Ending trade_once() {
        std::ranges::shuffle(names_, random_);
        open();
        offer_some(0, 1 + random_() % 3);
        offer_some(1, random_() % 3);
        const Ending ending = finish();
        if (trade(1).is_open()) {
            party_.play({names_[1]}, "close-trade");
        }
        await("both to have closed", [this] { return !trade(0).partner() && !trade(1).partner(); });
        await_quiet();
        await("the packs to be as expected", [this] { return on_screens() == expected_; });
        return ending;
    }

    [[nodiscard]] const Holdings& expected() const { return expected_; }

private:
    const game::Game& game_of(std::size_t side) {
        return party_.member(names_.at(side)).client.game();
    }
    const game::SecureTrade& trade(std::size_t side) {
        return game_of(side).feature<game::SecureTrade>();
    }

    void await(std::string_view what, const std::function<bool()>& is_so) {
        if (!party_.run_until(is_so, answer_within_s)) {
            const std::vector<std::string>& chat = party_.member(names_[0]).chat;
            const auto first_shown = chat.end() - std::min<std::ptrdiff_t>(std::ssize(chat), 8);
            throw std::runtime_error{fmt::format("{} waited for {}, and had read: {}", names_[0],
                                                 what, joined({first_shown, chat.end()}, " | "))};
        }
    }

    /// A command fails after 10 s with no answer, which a bad link can exceed.
    void click(std::size_t side, const cmd::Call& call) {
        party_.member(names_.at(side)).client.game().run(call);
    }

    /// The answer comes after the server has dealt with all that was sent before. Or a request that
    /// the link held up would land in the next trade.
    void await_quiet() {
        for (const std::size_t side : {0, 1}) {
            std::vector<std::string>& chat = party_.member(names_.at(side)).chat;
            chat.clear();
            click(side, {"age"});
        }
        await("both to hear their age", [this] {
            return std::ranges::all_of(names_, [this](const std::string& name) {
                return joined(party_.member(name).chat, "|").find("played for") !=
                       std::string::npos;
            });
        });
    }

    void split_coins(const std::string& name, std::size_t times) {
        Player& player = party_.member(name);
        const game::Inventory& inventory = player.client.game().inventory();
        for (std::size_t before = 0; times > 0 && before != inventory.possessions().size();
             --times) {
            const game::ObjectList owned = inventory.possessions();
            before = owned.size();
            player.client.game().run(
                {"split", {(*std::ranges::max_element(owned, {}, &game::Object::count))->id(), 7}});
            party_.run_until(
                [&] { return inventory.possessions().size() > before && !inventory.is_busy(); }, 3);
        }
    }

    /// An item that both show is left out, so that this cannot be as expected.
    Holdings on_screens() {
        Holdings all;
        for (const std::size_t side : {0, 1}) {
            for (const game::Object* item : game_of(side).inventory().possessions()) {
                const Holding holding{game_of(side).player_id().value, item->count()};
                if (!all.emplace(item->id().value, holding).second) {
                    all.erase(item->id().value);
                }
            }
        }
        return all;
    }

    void open() {
        await("the partner to be seen",
              [this] { return game_of(0).nearest_object(names_[1]) != nullptr; });
        click(0, {"trade-with", {game_of(1).player_id()}});
        await("the trade to open", [this] { return trade(0).is_open() && trade(1).is_open(); });
    }

    void offer_some(std::size_t side, std::size_t count) {
        game::ObjectList items = game_of(side).inventory().possessions();
        std::erase_if(items, [&](const game::Object* item) {
            return item->takes_pack_place() || item->description.game.wielder ||
                   trade(side).is_on_offer(item->id());
        });
        std::ranges::shuffle(items, random_);
        items.resize(std::min(items.size(), count));
        const std::size_t total = trade(side).own().offers.size() + items.size();
        for (const game::Object* item : items) {
            click(side, {"offer", {item->id()}});
        }
        await("both to show the same offer", [&] {
            const auto& offers = trade(side).own().offers;
            return offers.size() == total && offers == trade(1 - side).theirs().offers;
        });
    }

    void accept(std::size_t side) {
        await("Accept to be allowed", [&] { return trade(side).may_accept(); });
        click(side, {"accept-trade"});
    }

    void accept_first() {
        accept(0);
        await("both to show the acceptance",
              [this] { return trade(0).own().has_accepted && trade(1).theirs().has_accepted; });
    }

    Ending exchange(Ending ending) {
        const int exchanges = trade(0).exchanges();
        const game::SecureTrade::Side first = trade(0).own();
        const game::SecureTrade::Side second = trade(0).theirs();
        accept(0);
        accept(1);
        await_empty_offers();
        if (trade(0).exchanges() == exchanges) {
            return Ending::no_room;
        }
        for (const auto& [offers, taker] : {std::pair{&first.offers, 1}, {&second.offers, 0}}) {
            for (const game::SecureTrade::Offer& offer : *offers) {
                expected_.at(offer.item.value).owner = game_of(taker).player_id().value;
            }
        }
        return ending;
    }

    void await_empty_offers() {
        await("the offers to be gone", [this] {
            return trade(0).own().offers.empty() && trade(1).theirs().offers.empty() &&
                   trade(0).theirs().offers.empty();
        });
    }

    Ending finish() {
        using enum Ending;
        constexpr std::array others{changed_first, changed_first, declined, declined, cleared,
                                    cleared,       closed,        closed,   killed};
        const std::size_t roll = random_() % 24;
        if (roll >= others.size()) {
            return exchange(exchanged);
        }
        accept_first();
        const Ending ending = others.at(roll);
        if (ending == changed_first) {
            offer_some(1, 1);
            await("the acceptance to be undone", [this] {
                return !trade(0).own().has_accepted && !trade(1).theirs().has_accepted;
            });
            return exchange(changed_first);
        }
        if (ending == declined) {
            click(0, {"decline-trade"});
            await("the acceptance to be gone", [this] { return !trade(1).theirs().has_accepted; });
            accept(1);
            await("only the second to have accepted",
                  [this] { return trade(0).theirs().has_accepted; });
        } else if (ending == cleared) {
            click(1, {"clear-trade"});
            await_empty_offers();
        } else if (ending == killed) {
            come_back_from_a_crash();
        }
        return ending;
    }

    void come_back_from_a_crash() {
        party_.kill(names_[0]);
        party_.link = {};
        party_.member(names_[0]);
        party_.link = bad_link;
    }

    Party party_;
    std::array<std::string, 2> names_{fresh_name("Ann"), fresh_name("Bob")};
    std::mt19937 random_;
    Holdings expected_;
};

/// What is in a pack of a player's counts as that player's.
Holdings in_database(const std::string& client_command) {
    const TempDir folder;
    const std::string query =
        "SELECT item.object_Id, COALESCE(pack.value, item.value), COALESCE(stack.value, 1) "
        "FROM biota_properties_i_i_d item "
        "LEFT JOIN biota_properties_i_i_d pack ON pack.object_Id = item.value AND pack.type = 2 "
        "LEFT JOIN biota_properties_int stack ON stack.object_Id = item.object_Id AND stack.type = "
        "12 "
        "WHERE item.type IN (2, 3)";
    const std::filesystem::path rows = folder.path() / "rows";
    REQUIRE(run_shell(client_command + " --skip-column-names -e" + shell_word(query) + " >" +
                      shell_word(rows.string())) == 0);
    Holdings all;
    std::istringstream text{read_file(rows)};
    for (std::pair<std::uint32_t, Holding> row;
         text >> row.first >> row.second.owner >> row.second.count;) {
        all.insert(row);
    }
    return all;
}

struct PairResult {
    Holdings holdings;
    std::vector<Ending> endings;
};

PairResult trade_many_times(std::uint32_t seed, int count) {
    TradingPair pair{seed, seed % 3 == 0};
    PairResult result;
    result.endings.reserve(count);
    for (int done = 0; done < count; ++done) {
        result.endings.push_back(pair.trade_once());
    }
    result.holdings = pair.expected();
    return result;
}

TEST_CASE("200 trades through a bad link lose and copy nothing", "[app][live-trades]") {
    const std::optional<std::string> database = environment_variable("ACDREAM_TEST_SHARD");
    NEEDS_LIVE_SERVER(has_live_host() && database,
                      "ACDREAM_TEST_HOST or ACDREAM_TEST_SHARD is not set");
    constexpr std::uint32_t pair_count = 10;
    demo_assets(); // Before the threads ask for it.
    std::vector<std::future<PairResult>> pairs;
    pairs.reserve(pair_count);
    for (std::uint32_t seed = 0; seed < pair_count; ++seed) {
        pairs.push_back(std::async(std::launch::async, trade_many_times, seed, 20));
    }
    Holdings on_screens;
    std::map<Ending, int> endings;
    for (std::future<PairResult>& pair : pairs) {
        PairResult result = pair.get();
        on_screens.merge(result.holdings);
        for (const Ending ending : result.endings) {
            ++endings[ending];
        }
    }
    std::this_thread::sleep_for(std::chrono::seconds{5}); // ACE saves after the log-off.
    CHECK(in_database(*database) == on_screens);
    CHECK(endings.size() == 7);
    fmt::print("{} items. Exchanged {}, after a change {}; declined {}, cleared {}, closed {}, "
               "killed {}, no room {}\n",
               on_screens.size(), endings[Ending::exchanged], endings[Ending::changed_first],
               endings[Ending::declined], endings[Ending::cleared], endings[Ending::closed],
               endings[Ending::killed], endings[Ending::no_room]);
}

} // namespace
} // namespace acdream::test
