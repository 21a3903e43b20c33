// What kind of thing an Object is.
#include "core/lookup.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/objects.hpp"

namespace acdream::game {

namespace flag = protocol::description_flag;

std::string Object::full_name() const {
    const std::string_view own = trim(name());
    if (!material_names || !description.game.material) {
        return std::string{own};
    }
    const std::string material = found_or_zero(*material_names, *description.game.material);
    const bool adds_nothing = own.find(material) != std::string_view::npos;
    return adds_nothing ? std::string{own} : fmt::format("{} {}", material, own);
}

bool Object::is_visible() const {
    namespace state = protocol::physics_state;
    return figure && !has_state(state::no_draw | state::hidden | state::cloaked);
}

bool Object::is_dead() const {
    return motion.motion == protocol::shorten(protocol::command::dead);
}

bool Object::is_selectable() const {
    return is_visible() && !has_flag(flag::ui_hidden) &&
           !has_state(protocol::physics_state::missile);
}

bool Object::is_magical() const {
    return (description.game.icon_effects.value_or(0) & protocol::magical_icon_effect) != 0;
}

bool Object::needs_target() const {
    return (description.game.usable.value_or(0) & protocol::usable::on_a_target) != 0;
}

bool Object::can_be_attacked() const {
    return is_creature() && has_flag(flag::attackable) && !is_dead();
}

bool Object::is_foe() const {
    return can_be_attacked() && !has_flag(flag::player);
}

std::uint32_t Object::killer_flags() const {
    return description.game.flags & (flag::player_killer | flag::pk_lite);
}

bool Object::can_be_taken() const {
    return !has_flag(flag::stuck) && !is_creature();
}

bool Object::takes_pack_place() const {
    return is_container() || has_flag(flag::takes_pack_place);
}

bool Object::fits_left_hand() const {
    return (description.game.valid_slots.value_or(0) & protocol::slot::melee_weapon) != 0;
}

std::uint32_t Object::count() const {
    return std::max<std::uint32_t>(description.game.stack_size.value_or(1), 1);
}

void Object::change_appearance(protocol::Appearance appearance) {
    description.appearance = std::move(appearance);
    model.reset();
    awaited_model.reset();
}

void Object::leave_world() {
    description.physics.position.reset();
    description.physics.parent.reset();
    figure.reset();
    held_figure.reset();
}

void Object::put_in(ObjectId container) {
    leave_world();
    description.game.container = container;
    description.game.wielder.reset();
    description.game.wielded_slots.reset();
}

} // namespace acdream::game
