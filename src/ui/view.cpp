#include "ui/view.hpp"

#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace acdream::ui {

Colour colour_of(const game::Object& object) {
    namespace flag = protocol::description_flag;
    if (object.has_flag(flag::player)) {
        const Colour unless_killer = object.has_flag(flag::pk_lite) ? rgb(0xFFA0D0) : colour::white;
        return object.has_flag(flag::player_killer) ? rgb(0xFF6058) : unless_killer;
    }
    if (object.has_flag(flag::portal)) {
        return rgb(0xD9A0FF);
    }
    if (object.has_flag(flag::lifestone)) {
        return rgb(0x80C4FF);
    }
    if (object.is_creature() && !object.is_dead()) {
        return object.can_be_attacked() ? rgb(0xFFA04A) : rgb(0xFFF080);
    }
    return colour::ink;
}

void View::tooltip_with_key(std::string_view text, std::string_view action) const {
    if (is_tooltip_due()) {
        tooltip(with_key(text, action));
    }
}

std::string_view verb_for(const game::Object& object) {
    if (object.is_foe()) {
        return "Attack";
    }
    if (object.can_be_taken()) {
        return "Pick up";
    }
    if (!object.is_usable() || object.has_flag(protocol::description_flag::player)) {
        return "";
    }
    if (object.is_creature()) {
        return "Talk";
    }
    return object.is_container() ? "Open" : "Use";
}

std::string title_of(const game::Object& object) {
    return object.count() > 1 ? fmt::format("{} ({})", object.full_name(), grouped(object.count()))
                              : object.full_name();
}

} // namespace acdream::ui
