#include "game/character/character.hpp"

#include "acdream/rules/creation.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// Spends experience on up to so many points, or skill credits on a skill that is not yet trained.
/// Throws cmd::Error if the character cannot.
protocol::AnyMessage request_to_raise(const Character& character, rules::Stat stat,
                                      std::uint32_t points) {
    const auto& [tables, sheet] = character;
    const std::string name = rules::name_of(tables, stat);
    if (stat.kind == protocol::StatKind::skill &&
        sheet.training_in(stat.id) < protocol::Training::trained) {
        // After creation a heritage's own prices no longer hold.
        const std::int64_t credits =
            rules::cost_of(tables, 0, stat.id, protocol::Training::trained);
        if (credits > sheet.number(protocol::property::int_skill_credits)) {
            cmd::fail(fmt::format("Training {} takes {} skill credits.", name, credits));
        }
        return protocol::TrainSkill{stat.id, static_cast<std::uint32_t>(credits)};
    }
    const std::optional<std::uint32_t> cost = rules::cost_of_raising(tables, sheet, stat);
    if (!cost) {
        cmd::fail(fmt::format("{} cannot be raised any further.", name));
    }
    if (*cost > sheet.unspent_experience()) {
        cmd::fail(fmt::format("Raising {} takes {} experience.", name, *cost));
    }
    return protocol::Raise{stat.kind, stat.id,
                           rules::affordable_raise(tables, sheet, stat, points).experience};
}

cmd::Task raise_stat(const Character& character, Outbox& outbox, TickQueue& next_tick, StatId id,
                     std::optional<std::uint32_t> points) {
    const auto is_refused = std::make_shared<bool>(false);
    next_tick.add([&character, &outbox, id, points, is_refused] {
        try {
            outbox.send(request_to_raise(character, stat_of(id), points.value_or(1)));
        } catch (const cmd::Error& reason) {
            outbox.tell(reason.what());
            *is_refused = true;
        }
    });
    const std::string failure = rules::name_of(character.tables, stat_of(id)) + " was not raised";
    const auto is_raised = [changes = outbox.watch<StatChanged>(), is_refused,
                            failure](cmd::Elapsed /*elapsed*/) {
        if (*is_refused) {
            cmd::fail(failure);
        }
        return changes.take().has_value();
    };
    return cmd::Task::until(is_raised, {failure});
}

cmd::Argument stat_argument() {
    const auto find = [](const cmd::Context& context, std::string_view name, auto /*earlier*/) {
        const auto stat = rules::stat_named(context.get<Character>().tables, name);
        return stat ? std::optional{id_of(*stat).value} : std::nullopt;
    };
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("\"{}\" is no attribute, vital or skill", name);
    };
    return cmd::named("STAT", {find, describe_missing}, {});
}

void print_sheet(const Character& character, Outbox& outbox) {
    const rules::Sheet& sheet = character.sheet;
    const auto print_stat = [&](rules::Stat stat) {
        outbox.tell(fmt::format("{}: {}", rules::name_of(character.tables, stat),
                                rules::value_of(character.tables, sheet, stat)));
    };
    outbox.tell(fmt::format("Level: {}", sheet.number(protocol::property::int_level)));
    outbox.tell(fmt::format("Experience: {}, unspent {}", sheet.total_experience(),
                            sheet.unspent_experience()));
    if (const std::optional<rules::Vitae> vitae = rules::vitae_of(sheet)) {
        outbox.tell(fmt::format("Vitae: {}%, cleared by {} experience", vitae->penalty_per_cent,
                                vitae->experience_to_clear));
    }
    std::ranges::for_each(rules::attributes, print_stat);
    std::ranges::for_each(rules::vitals, print_stat);
    for (const auto& [id, skill] : sheet.player.skills) {
        if (skill.training >= protocol::Training::trained) {
            print_stat(rules::skill(id));
        }
    }
}

} // namespace

void add_character_feature(Features& features) {
    features.keep<Character, world::Loader>();
    add_character_handlers(features.handlers);

    cmd::Table& table = features.commands;
    table.begin_topic("Character");
    table.add({.name = "show sheet", .help = "Prints the level, experience and figures."},
              print_sheet);
    table.add({.name = "raise",
               .help = "Buys a point of an attribute, vital or skill, or as many of N as can be "
                       "paid for. An untrained skill is trained instead.",
               .arguments = {stat_argument(), cmd::optional(cmd::whole_number("N", 1))},
               .in_chat = cmd::InChat::never},
              raise_stat);
}

} // namespace acdream::game
