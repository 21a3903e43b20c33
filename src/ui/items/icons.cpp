#include "ui/items/icons.hpp"

namespace acdream::ui {

Picture& Icons::picture(const dat::Library& library, const IconLayers& layers) {
    const auto [kept, is_new] = pictures_.try_emplace(layers);
    if (std::optional<dat::Pixels> icon = is_new ? compose_icon(library, layers) : std::nullopt) {
        kept->second = std::make_shared<dat::Pixels>(std::move(*icon));
    }
    return kept->second;
}

void Icons::paint(ImDrawList& list, const View& view, const IconLayers& layers,
                  std::string_view name, const Box& box, float opacity) {
    if (Picture& image = picture(view.frame.client.library(), layers)) {
        list.AddImage(imgui::texture_id(image), px(box.corner), px(box.end()), {0, 0}, {1, 1},
                      faded(colour::white, opacity));
    } else {
        paint_text(list, box.middle(), name.substr(0, 1),
                   {faded(colour::ink, opacity), Face::heading, centred});
    }
}

void Icons::paint(ImDrawList& list, const View& view, DataId icon, std::string_view name,
                  const Box& box, float opacity) {
    paint(list, view, icon_layers_of({.icon = icon}), name, box, opacity);
}

void Icons::paint(ImDrawList& list, const View& view, const game::Object& item, const Box& box,
                  float opacity, std::optional<std::uint32_t> count) {
    paint(list, view, icon_layers_of(item.description.game), item.name(), box, opacity);
    if (const std::uint32_t shown = count.value_or(item.count()); shown > 1) {
        constexpr std::uint32_t thousand = 1000;
        const std::string text =
            shown < 10 * thousand ? std::to_string(shown) : std::to_string(shown / thousand) + "k";
        const Box patch{box.end(), -text_size(text, Face::tiny)};
        paint_gradient(list, patch, colour::shade, colour::shade);
        paint_text(list, box.end(), text, {colour::white, Face::tiny, {1, 1}});
    }
}

} // namespace acdream::ui
