#include "game/fellowship/fellowship.hpp"
#include "game/friends/people.hpp"
#include "game/objects/nearby.hpp"
#include "game/options/options.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

using FellowVerb = protocol::FellowRequest::Kind;

std::vector<Person> all_fellows(const cmd::Context& context) {
    std::vector<Person> people;
    if (const protocol::FellowshipState* state = context.get<Fellowship>().state()) {
        for (const auto& [id, fellow] : state->fellows) {
            people.push_back({ObjectId{id}, fellow.name});
        }
    }
    return people;
}

cmd::Argument fellow_argument() {
    return person_argument("FELLOW", all_fellows, "is not your fellow");
}

void insist_on_fellowship(const Fellowship& fellowship, bool needs_leader) {
    if (fellowship.state() == nullptr) {
        cmd::fail("you are in no fellowship");
    }
    if (needs_leader && !fellowship.is_led_by_player()) {
        cmd::fail("only the fellowship's leader can do that");
    }
}

void print_fellowship(const Fellowship& fellowship, const Options& options, Outbox& outbox) {
    const protocol::FellowshipState* state = fellowship.state();
    if (state == nullptr) {
        outbox.tell(options.is_on("ignore-fellowships")
                        ? "You are in no fellowship, and your options ignore invitations. To get "
                          "them, type: /option ignore-fellowships off"
                        : "You are in no fellowship.");
        return;
    }
    outbox.tell(
        fmt::format("{}. {} {}", state->name, fellowship.sharing(),
                    state->is_open ? "Any fellow may recruit." : "Only the leader recruits."));
    for (const auto& [id, fellow] : state->fellows) {
        outbox.tell(fmt::format("{}{}: level {}, health {} of {}", fellow.name,
                                id == state->leader.value ? " (leader)" : "", fellow.level,
                                fellow.vitals[0], fellow.max_vitals[0]));
    }
}

cmd::Task create_fellowship(const Fellowship& fellowship, const Options& options,
                            const Objects& objects, Outbox& outbox,
                            std::optional<std::string_view> name) {
    if (fellowship.state() != nullptr) {
        cmd::fail("you are in a fellowship already");
    }
    const std::string usual = name_of(objects, objects.player_id()) + "'s Fellowship";
    outbox.send(protocol::CreateFellowship{std::string{name.value_or(usual)},
                                           options.is_on("share-experience")});
    return cmd::Task::until(
        [&fellowship](cmd::Elapsed /*elapsed*/) { return fellowship.state() != nullptr; },
        {"the server made no fellowship"});
}

cmd::Task recruit(const Fellowship& fellowship, const Options& options, const Objects& objects,
                  Outbox& outbox, ObjectId player) {
    if (!fellowship.may_recruit()) {
        cmd::fail("only the fellowship's leader can recruit");
    }
    cmd::Task founding = fellowship.state() == nullptr
                             ? create_fellowship(fellowship, options, objects, outbox, {})
                             : cmd::Task::done();
    outbox.send(protocol::FellowRequest{FellowVerb::recruit, player});
    const Object* seen = objects.find(player);
    outbox.tell(
        fmt::format("You invite {} to the fellowship.", seen != nullptr ? seen->name() : "them"),
        protocol::ChatType::fellowship);
    return founding;
}

void order_fellow(const Fellowship& fellowship, Outbox& outbox, FellowVerb verb, ObjectId fellow) {
    insist_on_fellowship(fellowship, true);
    outbox.send(protocol::FellowRequest{verb, fellow});
}

void open_fellowship(const Fellowship& fellowship, Outbox& outbox, bool is_open) {
    insist_on_fellowship(fellowship, true);
    outbox.send(protocol::OpenFellowship{is_open});
}

cmd::Task quit_fellowship(const Fellowship& fellowship, Outbox& outbox, bool disbands) {
    insist_on_fellowship(fellowship, disbands);
    outbox.send(protocol::QuitFellowship{disbands});
    return cmd::Task::until(
        [&fellowship](cmd::Elapsed /*elapsed*/) { return fellowship.state() == nullptr; },
        {"the server did not answer"});
}

void add_fellowship_commands(cmd::Table& table) {
    table.begin_topic("Fellowship");
    table.add({.name = "show fellowship", .help = "Prints the fellowship and its fellows."},
              print_fellowship);
    table.add_group({.name = "fellowship", .help = "Forms or runs a fellowship."});
    table.add({.name = "fellowship create",
               .help = "Founds one. It shares experience if the option share-experience is on.",
               .arguments = {cmd::optional(cmd::line("NAME"))}},
              create_fellowship);
    table.add({.name = "fellowship recruit",
               .help = "Invites a player in sight. It founds one first if it must.",
               .arguments = {player_in_sight()}},
              recruit);
    table.add({.name = "fellowship dismiss",
               .help = "Sends a fellow away.",
               .arguments = {fellow_argument()},
               .fixed_values = {FellowVerb::dismiss}},
              order_fellow);
    table.add({.name = "fellowship leader",
               .help = "Hands over the lead.",
               .arguments = {fellow_argument()},
               .fixed_values = {FellowVerb::make_leader}},
              order_fellow);
    table.add(
        {.name = "fellowship open", .help = "Lets any fellow recruit.", .fixed_values = {true}},
        open_fellowship);
    table.add({.name = "fellowship close",
               .help = "Lets only the leader recruit.",
               .fixed_values = {false}},
              open_fellowship);
    table.add({.name = "fellowship quit", .help = "Leaves it.", .fixed_values = {false}},
              quit_fellowship);
    table.add({.name = "fellowship disband", .help = "Ends it for all.", .fixed_values = {true}},
              quit_fellowship);
}

} // namespace

void add_fellowship_feature(Features& features) {
    features.keep<Fellowship, PlayerId, Outbox>();
    features.handlers.on(&Fellowship::on_state);
    features.handlers.on(&Fellowship::on_fellow);
    features.handlers.on(&Fellowship::on_left);
    features.handlers.on(&Fellowship::on_disbanded);
    features.handlers.ignore("FellowshipFellowUpdateDone",
                             "it is empty, and follows an update that is already shown");
    add_fellowship_commands(features.commands);
}

} // namespace acdream::game
