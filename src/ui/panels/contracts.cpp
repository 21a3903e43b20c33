// The contracts that the character holds.
#include "game/contracts/contracts.hpp"

#include "ui/panel.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

void show_contract(const View& view, const game::HeldContract& contract, bool is_tracked) {
    const game::ContractId id = contract.tracker.id;
    const std::optional<std::string> place = contract.coordinates();
    label(contract.words.name, colour::gold, Face::bold);
    label(contract.words.description);
    label(contract.progress() +
              (contract.words.giver.empty() ? "" : ". From " + contract.words.giver) + ".",
          colour::dim, Face::small);
    const float width = equal_width(3);
    if (button(
            is_tracked ? "Tracked" : "Track",
            {.width = width, .look = lit_if(is_tracked), .name = "Track", .face = Face::small})) {
        view.run(is_tracked ? cmd::Call{"track-contract"} : cmd::Call{"track-contract", {id}});
    }
    same_line();
    if (button("Head there",
               {.width = width, .look = enabled_if(place.has_value()), .face = Face::small})) {
        view.run("destination", place.value_or(""));
    }
    tooltip(place.value_or(""));
    same_line();
    if (button("Abandon", {.width = width, .face = Face::small})) {
        view.questions.ask({"Give up", fmt::format("Give up {}?", contract.words.name),
                            "Give it up", "Keep it", cmd::Call{"abandon-contract", {id}}});
    }
    separator();
}

void show_contracts(const View& view) {
    const auto& contracts = view.game.feature<game::Contracts>();
    const ScrollArea list{"contracts", 0};
    for (const auto& [id, contract] : contracts.held()) {
        const IdScope row{id.value};
        show_contract(view, contract, &contract == contracts.tracked());
    }
    if (contracts.held().empty()) {
        centred_label("You hold no contract.", colour::dim);
    }
}

} // namespace

Panel make_contracts_panel() {
    return {.name = "contracts",
            .title = "Contracts",
            .place =
                [](const View& view) {
                    return layout::left_column(view, "contracts", {layout::list_width(), 22});
                },
            .min_size = {17, 10},
            .show = show_contracts};
}

} // namespace acdream::ui
