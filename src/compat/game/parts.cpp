// The released ways to use a part of the game on its own, outside a Game.
#include "compat/protocol/variants.hpp"
#include "game/appraisal/details.hpp"
#include "game/chat/chat.hpp"
#include "game/combat/attacks.hpp"
#include "game/death/death.hpp"
#include "game/objects/changes.hpp"

#include "acdream/game/character.hpp"

namespace acdream::game {
namespace {

/// Passes on what a call puts in a new Outbox.
void into(Output& output, const std::function<void(Outbox&)>& call) {
    Outbox outbox;
    call(outbox);
    compat::append_released(output.messages, outbox.take_messages());
    compat::append_released(output.events, outbox.take_events());
}

void into(std::vector<protocol::ClientMessage>& messages,
          const std::function<void(Outbox&)>& call) {
    Outbox outbox;
    call(outbox);
    compat::append_released(messages, outbox.take_messages());
}

/// Gives a message to the handlers of one part. Returns whether it has any for that message.
template <void (*AddHandlers)(Handlers&), class... States>
bool offer(const protocol::ServerMessage& released, Output& output, States&... states) {
    static const Handlers handlers = [] {
        Handlers made;
        AddHandlers(made);
        return made;
    }();
    const protocol::AnyMessage message = compat::as_any(released);
    into(output, [&](Outbox& outbox) {
        cmd::Context context;
        context.provide(outbox);
        (context.provide(states), ...);
        handlers.dispatch(context, message);
    });
    return handlers.handles(message.type());
}

std::optional<ChatLine> first_line_of(const Output& output) {
    if (output.events.empty()) {
        return std::nullopt;
    }
    return std::get<ChatLine>(output.events.front());
}

/// Runs one of retail's chat commands that needs no player.
void run_chat_command(cmd::Shell& shell, const cmd::Call& call, std::string_view typed) {
    if (shell.table().find(call.name)->in_chat == cmd::InChat::after_slash_or_at) {
        shell.run(call);
    } else {
        shell.run({"speak", {fmt::format("@{}", typed.substr(typed.find('/') + 1))}});
    }
}

} // namespace

void Output::tell(std::string text) {
    events.emplace_back(ChatLine{std::move(text), protocol::ChatType::system});
}

void Objects::receive(const protocol::ServerMessage& message) {
    Output unused;
    offer<add_handlers>(message, unused, *this);
}

std::vector<std::string> describe_appraisal(const rules::Tables& tables,
                                            const protocol::Appraisal& appraisal) {
    std::vector<std::string> lines;
    for (Detail& detail : details_of(appraisal, tables, nullptr, nullptr)) {
        lines.push_back(std::move(detail.text));
    }
    return lines;
}

bool update_sheet(rules::Sheet& sheet, const protocol::ServerMessage& message) {
    Output unused;
    Character character;
    std::swap(character.sheet, sheet);
    PlayerId nobody;
    const bool is_about_sheet = offer<add_character_handlers>(message, unused, character, nobody);
    std::swap(character.sheet, sheet);
    return is_about_sheet;
}

std::optional<ChatLine> combat_line_of(const protocol::ServerMessage& message, ObjectId player) {
    Output output;
    PlayerId player_id{player};
    offer<add_combat_line_handlers>(message, output);
    offer<add_death_line_handlers>(message, output, player_id);
    return first_line_of(output);
}

std::optional<ChatLine> chat_line_of(const protocol::ServerMessage& message, ObjectId player) {
    Output output;
    PlayerId player_id{player};
    Correspondents unused;
    offer<add_chat_line_handlers>(message, output, player_id, unused);
    return output.events.empty() ? combat_line_of(message, player) : first_line_of(output);
}

TypedLine interpret_typed_line(std::string_view text, const Position& here,
                               const Correspondents& correspondents) {
    Output output;
    std::optional<protocol::ShortCommand> gesture;
    into(output, [&](Outbox& outbox) {
        cmd::Shell shell{all_features().commands, [&outbox](const std::string& reason) {
                             outbox.tell(reason, protocol::ChatType::help);
                         }};
        Correspondents names = correspondents;
        shell.context().provide(shell);
        shell.context().provide(outbox);
        shell.context().provide(names);
        const std::optional<cmd::Call> call = call_for_typed_line(shell, outbox, text);
        gesture = call ? gesture_named(call->name) : std::nullopt;
        if (call && call->name == "loc") {
            outbox.notify(location_line(here));
        } else if (call && !gesture) {
            run_chat_command(shell, *call, text);
        }
    });
    if (gesture) {
        return protocol::MotionAction{*gesture};
    }
    if (!output.messages.empty()) {
        return output.messages.front();
    }
    std::optional<ChatLine> answer = first_line_of(output);
    for (std::size_t i = 1; i < output.events.size(); ++i) {
        answer->text += "  \u2022  " + std::get<ChatLine>(output.events[i]).text;
    }
    return answer ? TypedLine{*answer} : TypedLine{};
}

void Reporter::report(const Object& player, const Drive& drive,
                      std::vector<protocol::ClientMessage>& messages) {
    into(messages, [&](Outbox& outbox) { report(player, drive, outbox); });
}

void Reporter::flush(const Object& player, std::vector<protocol::ClientMessage>& messages) {
    into(messages, [&](Outbox& outbox) { flush(player, outbox); });
}

void Reporter::report_gesture(const Object& player, protocol::MotionAction gesture,
                              std::vector<protocol::ClientMessage>& messages) {
    into(messages, [&](Outbox& outbox) { report_gesture(player, gesture, outbox); });
}

void Inventory::receive(const protocol::ServerMessage& message, Output& output) {
    offer<add_handlers>(message, output, *this);
}

void Inventory::ask(const MoveItem& move, Output& output) {
    into(output, [&](Outbox& outbox) { ask(move, outbox); });
}

void Inventory::ask(const Equip& equip, Output& output) {
    into(output, [&](Outbox& outbox) { ask(equip, outbox); });
}

void Inventory::ask(const Drop& drop, Output& output) {
    into(output, [&](Outbox& outbox) { ask(drop, outbox); });
}

void Inventory::ask(const Give& give, Output& output) {
    into(output, [&](Outbox& outbox) { ask(give, outbox); });
}

void Inventory::ask(const SplitStack& split, Output& output) {
    into(output, [&](Outbox& outbox) { ask(split, outbox); });
}

void Inventory::ask(const TakeAll& take, Output& output) {
    into(output, [&](Outbox& outbox) { ask(take, outbox); });
}

void Inventory::ask(const CloseContainer& close, Output& output) {
    into(output, [&](Outbox& outbox) { ask(close, outbox); });
}

void Inventory::advance(Output& output) {
    into(output, [&](Outbox& outbox) { advance(outbox); });
}

void Combat::receive(const protocol::ServerMessage& message, Output& output) {
    offer<add_handlers>(message, output, *this);
}

void Combat::set_stance(bool is_for_combat, Output& output) {
    into(output, [&](Outbox& outbox) { set_stance(is_for_combat, outbox); });
}

void Combat::attack(ObjectId target, protocol::AttackHeight height, Output& output) {
    into(output, [&](Outbox& outbox) { attack(target, height, outbox); });
}

void Combat::stop(Output& output) {
    into(output, [&](Outbox& outbox) { stop(outbox); });
}

void Combat::set_power(float power, Output& output) {
    into(output, [&](Outbox& outbox) { set_power(power, outbox); });
}

void Combat::set_repeating(bool repeats, Output& output) {
    into(output, [&](Outbox& outbox) { set_repeating(repeats, outbox); });
}

void Combat::advance(Output& output) {
    into(output, [&](Outbox& outbox) { advance(outbox); });
}

} // namespace acdream::game
