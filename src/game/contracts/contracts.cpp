#include "game/contracts/contracts.hpp"

#include "rules/reading.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/figure.hpp"

#include <cmath>

namespace acdream::game {
namespace {

namespace stage = protocol::contract_stage;

/// ACE lets a character hold 100.
constexpr std::size_t max_contracts = 1000;

std::string rough_time(double seconds) {
    constexpr double minute_s = 60;
    constexpr double hour_s = 60 * minute_s;
    constexpr double day_s = 24 * hour_s;
    if (seconds > 2 * day_s) {
        return fmt::format("{:.0f} days", std::ceil(seconds / day_s));
    }
    return seconds > 2 * hour_s ? fmt::format("{:.0f} hours", std::ceil(seconds / hour_s))
                                : fmt::format("{:.0f} min", std::ceil(seconds / minute_s));
}

/// The DAT files mark the place of the count as C does.
std::string with_count(std::string text, std::uint32_t count) {
    constexpr std::string_view mark = "%d";
    const std::size_t at = text.find(mark);
    return at != std::string::npos ? text.replace(at, mark.size(), std::to_string(count))
                                   : fmt::format("{} done", count);
}

cmd::Argument contract_argument() {
    const auto find = [](const cmd::Context& context, std::string_view name,
                         std::span<const cmd::Value> /*earlier*/) -> std::optional<std::uint32_t> {
        for (const auto& [id, contract] : context.get<Contracts>().held()) {
            if (equal_ignoring_case(contract.words.name, name) ||
                std::to_string(id.value) == name) {
                return id.value;
            }
        }
        return std::nullopt;
    };
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("you hold no contract named \"{}\"", name);
    };
    const auto suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const auto& [id, contract] : context.get<Contracts>().held()) {
            names.push_back(contract.words.name);
        }
        return names;
    };
    return cmd::named("NAME", {find, describe_missing}, suggest);
}

void print_contracts(const Contracts& contracts, Outbox& outbox) {
    for (const auto& [id, contract] : contracts.held()) {
        const std::optional<std::string> place = contract.coordinates();
        outbox.tell(fmt::format("{}: {}{}", contract.words.name, contract.progress(),
                                place ? ", at " + *place : ""));
    }
    if (contracts.held().empty()) {
        outbox.tell("You hold no contract.");
    }
}

cmd::Task abandon_contract(const Contracts& contracts, Outbox& outbox, ContractId id) {
    outbox.send(protocol::AbandonContract{id});
    return cmd::Task::until(
        [&contracts, id](cmd::Elapsed /*elapsed*/) { return !contracts.held().contains(id); },
        {"the server did not take the contract back"});
}

} // namespace

std::string HeldContract::progress() const {
    if (tracker.stage == stage::done) {
        return tracker.repeats_in_s > 0
                   ? "Done, and can be repeated in " + rough_time(tracker.repeats_in_s)
                   : "Done";
    }
    if (tracker.stage < stage::under_way) {
        return "Not begun";
    }
    const std::string so_far =
        tracker.stage >= stage::counting
            ? with_count(words.progress_text, tracker.stage - stage::counting)
            : "Under way";
    return tracker.ends_in_s > 0
               ? fmt::format("{}, with {} left", so_far, rough_time(tracker.ends_in_s))
               : so_far;
}

std::optional<std::string> HeldContract::coordinates() const {
    const bool is_begun = tracker.stage >= stage::under_way && tracker.stage != stage::done;
    const CellId cell = is_begun ? words.quest_position.cell : words.giver_position.cell;
    return cell ? map_coordinates(cell) : std::nullopt;
}

void Contracts::keep(const protocol::ContractTracker& tracker) {
    if (held_.size() >= max_contracts && !held_.contains(tracker.id)) {
        return;
    }
    if (!table_) {
        table_ = rules::read_or_empty<dat::ContractTable>(loader_.assets().library(),
                                                          dat::contract_table_id);
    }
    const dat::Contract* words = dat::lookup(table_->contracts.entries, tracker.id.value);
    HeldContract& held = held_[tracker.id];
    held = {tracker, words != nullptr
                         ? *words
                         : dat::Contract{.name = fmt::format("Contract {}", tracker.id.value)}};
    for (std::string* text : {&held.words.name, &held.words.description, &held.words.progress_text,
                              &held.words.giver}) {
        *text = utf8_from_windows_1252(*text);
    }
}

void Contracts::on_list(const protocol::ContractList& list) {
    held_.clear();
    for (const auto& [id, tracker] : list.trackers) {
        keep(tracker);
    }
}

void Contracts::on_update(const protocol::ContractUpdate& update) {
    const ContractId id = update.tracker.id;
    if (update.is_gone) {
        held_.erase(id);
        return;
    }
    const auto before = held_.find(id);
    const bool is_news =
        before == held_.end() || before->second.tracker.stage != update.tracker.stage;
    keep(update.tracker);
    if (is_news && held_.contains(id)) {
        outbox_.tell(fmt::format("{}: {}.", held_.at(id).words.name, held_.at(id).progress()));
    }
    tracked_ = update.is_to_be_shown ? id : tracked_;
}

void Contracts::count_down(const Ticked& /*tick*/) {
    for (auto& [id, contract] : held_) {
        contract.tracker.ends_in_s -= tick_s;
        contract.tracker.repeats_in_s -= tick_s;
    }
}

const HeldContract* Contracts::tracked() const {
    const auto found = held_.find(tracked_);
    return found != held_.end() ? &found->second : nullptr;
}

void add_contracts_feature(Features& features) {
    features.keep<Contracts, world::Loader, Outbox>();
    features.handlers.on(&Contracts::on_list);
    features.handlers.on(&Contracts::on_update);
    features.handlers.on(&Contracts::count_down);

    cmd::Table& table = features.commands;
    table.begin_topic("Contracts");
    table.add({.name = "show contracts",
               .help = "Prints the contracts that are held, and how far each has got."},
              print_contracts);
    table.add({.name = "track-contract",
               .help = "Shows a contract under the vitals, or with no name none.",
               .arguments = {cmd::optional(contract_argument())}},
              [](Contracts& contracts, std::optional<ContractId> id) {
                  contracts.track(id.value_or(ContractId{}));
              });
    table.add({.name = "abandon-contract",
               .help = "Gives a contract up.",
               .arguments = {contract_argument()}},
              abandon_contract);
}

} // namespace acdream::game
