#include "profile/merge.hpp"

#include "profile/fields.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::profile {
namespace {

template <class Part>
struct Versions {
    const Part& before;
    const Part& after;
    Part& target;

    template <class Inner, class Owner>
    [[nodiscard]] Versions<Inner> of(Inner Owner::* member) const {
        return {before.*member, after.*member, target.*member};
    }

    void carry() const {
        if (before != after) {
            target = after;
        }
    }

    /// For a list of fields.
    void operator()(const auto& field) const { of(field.member).carry(); }
};

void carry_keys(const Versions<Keys>& keys) {
    for (const auto& [action, names] : keys.after) {
        for (std::size_t place = 0; place < names.size(); ++place) {
            const auto old = keys.before.find(action);
            if (old == keys.before.end() || old->second.at(place) != names.at(place)) {
                profile::bind(keys.target, action, place, names.at(place));
            }
        }
    }
}

/// Ours come first, in our order, since that is the order of use. `is_same` tells whether two are
/// versions of one, and `merge` joins those.
template <class Item>
void carry_list(const Versions<std::vector<Item>>& list, const auto& is_same, const auto& merge) {
    if (list.before == list.after) {
        return;
    }
    const auto find_in = [&is_same](const std::vector<Item>& items, const Item& wanted) {
        const auto found =
            std::ranges::find_if(items, [&](const Item& item) { return is_same(item, wanted); });
        return found != items.end() ? &*found : nullptr;
    };
    std::vector<Item> merged;
    for (const Item& ours : list.after) {
        const Item* old = find_in(list.before, ours);
        if (const Item* theirs = find_in(list.target, ours)) {
            const Item blank{};
            merge(
                Versions<Item>{old != nullptr ? *old : blank, ours, merged.emplace_back(*theirs)});
        } else if (old == nullptr || *old != ours) {
            merged.push_back(ours);
        }
    }
    for (const Item& theirs : list.target) {
        if (find_in(list.before, theirs) == nullptr && find_in(list.after, theirs) == nullptr) {
            merged.push_back(theirs);
        }
    }
    list.target = std::move(merged);
}

void carry_server(const Versions<Server>& server) {
    std::vector<std::string> accounts = server.target.accounts;
    carry_list<std::string>({server.before.accounts, server.after.accounts, accounts},
                            equal_ignoring_case, [](const auto& account) { account.carry(); });
    for_each_server_field(server);
    server.target.accounts = std::move(accounts);
}

} // namespace

void carry_changes(const Preferences& before, const Preferences& after, Preferences& target) {
    const Versions<Preferences> all{before, after, target};
    for_each_display_field(all.of(&Preferences::display));
    for_each_sound_field(all.of(&Preferences::sound));
    for_each_network_field(all.of(&Preferences::network));
    for_each_view_field(all.of(&Preferences::view));
    for (const camera::Setting& setting : camera::all_settings()) {
        std::visit([&all](auto member) { all.of(&Preferences::camera).of(member).carry(); },
                   setting.member);
    }
    carry_keys(all.of(&Preferences::keys));
    const auto is_same_server = [](const Server& a, const Server& b) {
        return equal_ignoring_case(a.host, b.host) && a.port == b.port;
    };
    carry_list(all.of(&Preferences::servers), is_same_server, carry_server);
}

} // namespace acdream::profile
