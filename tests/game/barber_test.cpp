#include "game/barber/barber.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a barber starts from the player's looks, and sends records that a new character has",
          "[game]") {
    PackTable table;
    const auto& [heritage_id, heritage] = table.game.tables().creation.heritages.at(0);
    const auto& [gender_id, gender] = heritage.genders.at(0);
    table.game.handle(protocol::IntUpdate{.key = protocol::property::int_heritage,
                                          .value = static_cast<int>(heritage_id)});
    table.game.handle(protocol::IntUpdate{.key = protocol::property::int_gender,
                                          .value = static_cast<int>(gender_id)});
    const auto head = [&styles = gender.hair_styles](std::size_t style) {
        return styles.at(style).appearance.parts.at(0).model;
    };
    CHECK(table.failure_of("barber done") == "talk to a barber first");

    table.game.handle(
        protocol::BarberLooks{.head = head(1), .eye_palette = gender.eye_colours.at(2)});
    CHECK(table.game.feature<game::Barber>().choice_of(game::Barber::Trait::hair) == 1);
    CHECK(table.failure_of("barber try hair 4") == "the choices go from 1 to 3");
    table.run("barber try hair 3");
    CHECK(table.object(player_id).description.appearance.parts.at(0).model == head(2));

    table.run("barber done");
    const protocol::BarberLooks looks = table.sent<protocol::BarberLooks>().at(0);
    CHECK(looks.head == head(2));
    CHECK(looks.eye_palette == gender.eye_colours.at(2));
    CHECK(looks.setup == gender.setup);
    CHECK(table.object(player_id).description.appearance.parts.empty()); // Until the server agrees.
}

} // namespace
} // namespace acdream::test
