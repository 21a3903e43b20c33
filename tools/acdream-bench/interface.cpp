// What the interface costs when it has the most to show.
#include "easel.hpp"

#include <fmt/format.h>

namespace acdream::bench {
namespace {

constexpr int main_pack_items = 102;
constexpr std::size_t long_message_bytes = 30'000;
constexpr int shortcuts = 18;
constexpr int side_packs = 7;
constexpr std::uint8_t side_pack_items = 24;

/// With copies of what the player has, so that each has an icon.
void fill_packs(game::Game& game) {
    const protocol::GameData model = game.inventory().worn().front()->description.game;
    ObjectId last{0x90000000};
    const auto add = [&](ObjectId container, std::optional<std::uint8_t> places) {
        ++last.value;
        protocol::GameData data{.name = fmt::format("Thing {}", last.value % 1000),
                                .icon = model.icon,
                                .item_type = places ? protocol::item_type::container : 0,
                                .item_slots = places,
                                .container = container};
        if (!places) {
            data.stack_size = data.max_stack_size = 250;
        }
        game.handle(protocol::CreateObject{{.id = last, .game = std::move(data)}});
        return last;
    };
    for (int item = 0; item < main_pack_items; ++item) {
        const ObjectId added = add(game.player_id(), {});
        if (item < shortcuts) {
            game.run({"set-shortcut", {item + 1, added}});
        }
    }
    for (int pack = 0; pack < side_packs; ++pack) {
        const ObjectId holder = add(game.player_id(), side_pack_items);
        for (int item = 0; item < side_pack_items; ++item) {
            add(holder, {});
        }
    }
}

void fill_chat(ui::ChatBox& chat) {
    for (std::size_t line = 0; line < ui::ChatBox::lines_kept; ++line) {
        chat.add({.text = fmt::format("Ann says, \"Meet me at 42.1N, 33.6E, and bring {} of the "
                                      "tapers that we bought at the shop yesterday.\"",
                                      line),
                  .speaker = "Ann"},
                 0);
    }
    // The last is as long as ACE's list of commands.
    std::string list;
    while (list.size() < long_message_bytes) {
        list += "@command - Does what its name says, to the object that was last appraised.\n";
    }
    chat.add({list}, 0);
}

} // namespace

std::optional<Row> interface_time() {
    constexpr int frames = 301;
    Outing outing{place::village};
    fill_packs(outing.client().game());
    ui::Hud hud;
    fill_chat(hud.chat());
    hud.toggle_panel("inventory");
    profile::Preferences preferences;
    std::vector<double> seconds;
    seconds.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) {
        outing.run_server();
        const scene::Scene scene = outing.run_client();
        seconds.push_back(seconds_of([&] {
            ui::HudRequests requests;
            hud.listen(outing.client(), outing.now());
            hud.show({outing.client(), &scene, {screen.width, screen.height}, outing.now()},
                     preferences, requests);
        }));
    }
    std::optional<Row> row = lone_row("interface", median(seconds) * ms_per_s, "ms", 1);
    row.value().remark = fmt::format("{} possessions, {} lines of chat",
                                     outing.client().game().inventory().possessions().size(),
                                     hud.chat().entries().size());
    return row;
}

} // namespace acdream::bench
