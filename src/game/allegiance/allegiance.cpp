#include "game/allegiance/allegiance.hpp"

#include "game/answers.hpp"
#include "game/chat/chat.hpp"
#include "game/friends/people.hpp"
#include "game/movement/movement.hpp"
#include "game/objects/nearby.hpp"
#include "game/options/options.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

using protocol::AllegianceMember;

template <class Tree>
auto* find_member(Tree& tree, ObjectId id) {
    auto* found = tree.monarch && tree.monarch->id == id ? &*tree.monarch : nullptr;
    for (auto& sworn : tree.others) {
        found = sworn.member.id == id ? &sworn.member : found;
    }
    return found;
}

void print_member(Outbox& outbox, std::string_view role, const AllegianceMember& member) {
    outbox.tell(fmt::format("{}: {}, level {}, rank {}, {}", role, member.name, member.level,
                            member.rank, member.is_online() ? "online" : "offline"));
}

void print_tree(Outbox& outbox, const protocol::AllegianceTree& tree, const Kin& kin) {
    outbox.tell(fmt::format(
        "{} is of rank {} in the allegiance \"{}\". Members: {}. Followers: {}.", kin.self->name,
        kin.self->rank, as_one_line(tree.name), tree.member_count, tree.follower_count));
    print_member(outbox, "Monarch", *kin.monarch);
    if (kin.patron != nullptr) {
        print_member(outbox, "Patron", *kin.patron);
    }
    for (const AllegianceMember* vassal : kin.vassals) {
        print_member(outbox, "Vassal", *vassal);
    }
}

void print_info(const protocol::AllegianceInfo& info, Outbox& outbox) {
    if (const Kin kin = kin_of(info.tree, info.member); kin.self != nullptr) {
        print_tree(outbox, info.tree, kin);
    }
}

void take_tree(const protocol::AllegianceUpdate& update, Allegiance& allegiance) {
    allegiance.tree = update.tree;
    allegiance.tree.name = as_one_line(update.tree.name);
}

void print_update_error(const protocol::AllegianceUpdateDone& done, Outbox& outbox) {
    if (done.error != 0) {
        outbox.tell(notice_text(done.error));
    }
}

/// A server tells of every member, but only by an id. So only those in the tree can be named.
void note_login(const protocol::AllegianceLogin& login, Allegiance& allegiance, Outbox& outbox) {
    if (AllegianceMember* member = find_member(allegiance.tree, login.member)) {
        member->flags &= ~AllegianceMember::online;
        member->flags |= login.is_online ? AllegianceMember::online : 0;
        outbox.tell(fmt::format("{} has logged {}.", member->name, login.is_online ? "in" : "off"),
                    protocol::ChatType::allegiance);
    }
}

cmd::Task refresh_allegiance(Outbox& outbox) {
    outbox.send(protocol::AskAllegiance{});
    return until_told<protocol::AllegianceUpdate>(outbox);
}

cmd::Task print_allegiance(const Allegiance& allegiance, const Options& options, Outbox& outbox) {
    return refresh_allegiance(outbox).then([&allegiance, &options, &outbox] {
        if (const Kin kin = allegiance.kin(); kin.self != nullptr) {
            print_tree(outbox, allegiance.tree, kin);
        } else {
            outbox.tell("You belong to no allegiance.");
        }
        if (options.is_on("ignore-allegiances")) {
            outbox.tell("Your options ignore those who ask to swear to you.");
        }
        return cmd::Task::done();
    });
}

cmd::Task swear(Movement& movement, TickQueue& next_tick, const Objects& objects, Outbox& outbox,
                ObjectId patron) {
    next_tick.add([&movement, &outbox, patron] {
        movement.report_position();
        outbox.send(protocol::Oath{patron});
    });
    outbox.tell(fmt::format("You offer {} your allegiance.", name_of(objects, patron)),
                protocol::ChatType::allegiance);
    return movement.until_idle();
}

std::vector<Person> patron_and_vassals(const cmd::Context& context) {
    const Kin kin = context.get<Allegiance>().kin();
    std::vector<Person> people;
    people.reserve(kin.vassals.size() + 1);
    for (const AllegianceMember* vassal : kin.vassals) {
        people.push_back({vassal->id, vassal->name});
    }
    if (kin.patron != nullptr) {
        people.push_back({kin.patron->id, kin.patron->name});
    }
    return people;
}

cmd::Argument sworn_argument() {
    return person_argument("NAME", patron_and_vassals, "is neither your patron nor your vassal");
}

} // namespace

Kin kin_of(const protocol::AllegianceTree& tree, ObjectId member) {
    Kin kin{.self = find_member(tree, member)};
    if (kin.self == nullptr || !tree.monarch) {
        return {};
    }
    kin.monarch = &*tree.monarch;
    for (const protocol::SwornMember& sworn : tree.others) {
        if (sworn.member.id == member) {
            kin.patron = find_member(tree, sworn.patron);
        } else if (sworn.patron == member) {
            kin.vassals.push_back(&sworn.member);
        }
    }
    return kin;
}

void add_allegiance_feature(Features& features) {
    features.keep<Allegiance, PlayerId>();
    features.handlers.on(take_tree);
    features.handlers.on(print_update_error);
    features.handlers.on(print_info);
    features.handlers.on(note_login);

    cmd::Table& table = features.commands;
    table.begin_topic("Allegiance");
    table.add({.name = "show allegiance", .help = "Prints your monarch, patron and vassals."},
              print_allegiance);
    table.add_group({.name = "allegiance",
                     .help = "Joins, leaves or runs an allegiance.",
                     .aliases = {"all"},
                     .in_chat = cmd::InChat::after_slash_or_at});
    table.add({.name = "allegiance swear",
               .help = "Asks a player in sight to be your patron.",
               .arguments = {player_in_sight()}},
              swear);
    table.add({.name = "allegiance break",
               .help = "Breaks with your patron or a vassal.",
               .arguments = {sworn_argument()}},
              [](Outbox& outbox, ObjectId other) { outbox.send(protocol::Oath{other, true}); });
    table.add({.name = "allegiance refresh", .help = "Asks the server for the tree again."},
              refresh_allegiance);
    add_allegiance_officer_commands(table);
}

} // namespace acdream::game
