#include "ui/hud/icons.hpp"

namespace acdream::ui {

Picture& Icons::picture(const dat::Library& library, const IconLayers& layers) {
    const auto [kept, is_new] = pictures_.try_emplace(layers);
    if (std::optional<dat::Pixels> icon = is_new ? compose_icon(library, layers) : std::nullopt) {
        kept->second = std::make_shared<dat::Pixels>(std::move(*icon));
    }
    return kept->second;
}

void Icons::paint(ImDrawList& list, const View& view, const game::Object& item, const Box& box,
                  float opacity) {
    if (Picture& image =
            picture(view.frame.client.library(), icon_layers_of(item.description.game))) {
        list.AddImage(imgui::texture_id(image), px(box.corner), px(box.end()), {0, 0}, {1, 1},
                      faded(colour::white, opacity));
    } else {
        paint_text(list, box.middle(), std::string_view{item.name()}.substr(0, 1),
                   {faded(colour::ink, opacity), Face::heading, centred});
    }
    if (item.count() > 1) {
        constexpr std::uint32_t thousand = 1000;
        const std::string count = item.count() < 10 * thousand
                                      ? std::to_string(item.count())
                                      : std::to_string(item.count() / thousand) + "k";
        paint_text(list, box.end(), count, {colour::white, Face::small, {1, 0.9F}});
    }
}

} // namespace acdream::ui
