#include "plugins/permissions.hpp"

#include "game/chat/chat.hpp"

#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

/// A member of a server's staff has a "+" before its name, which a tell may leave out.
bool has_sent_tell(const Stay& stay, std::string_view recipient) {
    const std::string name = lower_case(trim(recipient));
    return stay.tellers.contains(name) || stay.tellers.contains('+' + name) ||
           (name.starts_with('+') && stay.tellers.contains(name.substr(1)));
}

bool is_player_who_told(const Stay& stay, const cmd::Value& recipient) {
    const game::Object* object =
        stay.game.objects().find({parse_unsigned(recipient.text).value_or(0)});
    return has_sent_tell(stay, object != nullptr ? object->name() : recipient.text);
}

} // namespace

cmd::Call without_typing(const Stay& stay, cmd::Call call) {
    while (call.name == "say") {
        stay.outbox.notify(Printed{}); // For any complaint about the line.
        std::optional<cmd::Call> typed =
            game::call_for_typed_line(stay.game.shell(), stay.outbox, call.arguments.at(0).text);
        if (!typed) {
            cmd::fail("that line cannot be typed");
        }
        call = std::move(*typed);
    }
    return call;
}

bool check_permission(const Stay& stay, const cmd::Call& call) {
    const cmd::Table& table = stay.game.shell().table();
    const cmd::Command& command = *table.find(call.name);
    const std::string first = call.arguments.empty() ? "" : call.arguments[0].text;

    // Some keys stand for commands.
    const bool is_key = call.name == "press" || call.name == "hold";
    const cmd::Command* keyed = is_key ? table.find(first) : nullptr;
    for (const cmd::Command* each : {&command, keyed}) {
        if (each != nullptr && each->callers == cmd::Callers::only_player) {
            cmd::fail(fmt::format("only the player may use \"{}\"", each->name));
        }
    }
    if (is_key && first == "autorun") {
        cmd::fail("only the player may use \"autorun\""); // It would outlast the plugin's stop.
    }
    if (call.name == "speak" && game::is_secret_line(first)) {
        cmd::fail("only the player may change a password");
    }
    if (call.name == "speak" && trim(first).starts_with('@') &&
        table.find(split_words(first).front().substr(1)) != nullptr) {
        cmd::fail("give that as a command, and not as speech"); // A server may have its like.
    }
    if ((call.name == "tell" || call.name == "tell-creature") &&
        is_player_who_told(stay, call.arguments[0])) {
        cmd::fail("only the player may answer a tell");
    }
    return command.callers != cmd::Callers::anybody;
}

} // namespace acdream::plugins
