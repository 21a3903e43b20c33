// Which houses' barriers keep the player out. The physics does the rest.
#include "game/housing/housing.hpp"
#include "game/movement/movement.hpp"

#include <map>

namespace acdream::game {
namespace {

constexpr int ticks_between_warnings = 4 * ticks_per_second;

/// What a house's list of guests means for the player.
struct Admission {
    bool is_admitted = false;
    ObjectId monarch; ///< Whose allegiance is admitted too.
};

struct Barriers {
    const PlayerId& player;
    std::map<ObjectId, Admission> houses;
    int ticks_to_next_warning = 0;

    void note(ObjectId house, const protocol::HouseAccess& access) {
        houses[house] = {access.open || access.guests.contains(player.id.value), access.monarch};
    }
};

template <class Description>
void note_house(const Description& described, Barriers& barriers) {
    if (const std::optional<protocol::HouseAccess>& access = described.object.game.house_access) {
        barriers.note(described.object.id, *access);
    }
}

void change_access(const protocol::HouseAccessUpdate& update, Barriers& barriers) {
    barriers.note(update.house, update.access);
}

bool is_closed_to(const Object& house, const Admission& admission, const Object& player) {
    const ObjectId owner = house.description.game.house_owner.value_or(ObjectId{});
    const ObjectId monarch = admission.monarch;
    const bool is_of_allegiance =
        monarch && (monarch == player.id() || monarch == player.description.game.monarch);
    return owner && owner != player.id() && !admission.is_admitted && !is_of_allegiance &&
           !player.has_flag(protocol::description_flag::passes_barriers);
}

/// A house's own effect is the flash of its barrier.
void warn_of_barrier(Barriers& barriers, Objects& objects, Outbox& outbox) {
    Object& player = *objects.player();
    const Object* house = objects.find(player.figure->body.barred_by);
    barriers.ticks_to_next_warning = std::max(barriers.ticks_to_next_warning - 1, 0);
    if (house == nullptr || barriers.ticks_to_next_warning > 0) {
        return;
    }
    barriers.ticks_to_next_warning = ticks_between_warnings;
    outbox.tell("A barrier keeps out all but this house's guests.");
    if (const std::optional<std::uint16_t> effect = house->description.game.script) {
        player.play(EffectChoice{*effect});
    }
}

void raise_barriers(const Ticked& /*tick*/, Barriers& barriers, Objects& objects,
                    Movement& movement, Outbox& outbox) {
    std::vector<ObjectId>& closed = movement.closed_houses();
    closed.clear();
    for (const auto& [id, admission] : barriers.houses) {
        const Object* house = objects.find(id);
        if (house != nullptr && is_closed_to(*house, admission, *objects.player())) {
            closed.push_back(id);
        }
    }
    // One that is out of sight may come back undescribed, so those are dropped only past this.
    constexpr std::size_t max_houses = 1000;
    if (barriers.houses.size() > max_houses) {
        std::erase_if(barriers.houses, [&objects](const auto& house) {
            return objects.find(house.first) == nullptr;
        });
    }
    warn_of_barrier(barriers, objects, outbox);
}

} // namespace

void add_barriers(Features& features) {
    features.keep<Barriers, PlayerId>();
    features.handlers.on(note_house<protocol::CreateObject>);
    features.handlers.on(note_house<protocol::RebuildObject>);
    features.handlers.on(change_access);
    features.handlers.on(raise_barriers);
}

} // namespace acdream::game
