#include "ui/hud/icons.hpp"

#include "acdream/core/log.hpp"

namespace acdream::ui {
namespace {

/// Icons are 32 pixels square, but a server could name a huge image as one.
constexpr std::uint32_t max_icon_side_px = 256;

Picture read_picture(const dat::Library& library, DataId id) {
    try {
        const std::optional<dat::Image> image = library.find<dat::Image>(id);
        if (!image || std::max(image->width, image->height) > max_icon_side_px) {
            return nullptr;
        }
        const dat::Palette palette =
            library.find<dat::Palette>(image->palette).value_or(dat::Palette{});
        return std::make_shared<dat::Pixels>(dat::decode_pixels(id, *image, {palette.colours}));
    } catch (const DecodeError& error) {
        log::warn("no icon: {}", error.what());
        return nullptr;
    }
}

} // namespace

Picture& Icons::picture(const dat::Library& library, DataId id) {
    const auto [kept, is_new] = pictures_.try_emplace(id);
    if (is_new) {
        kept->second = read_picture(library, id);
    }
    return kept->second;
}

void Icons::paint(ImDrawList& list, const View& view, const game::Object& item, const Box& box,
                  float opacity) {
    const dat::Library& library = view.frame.client.library();
    const protocol::GameData& game = item.description.game;
    for (const DataId layer :
         {game.icon_underlay.value_or(DataId{}), game.icon, game.icon_overlay.value_or(DataId{})}) {
        if (Picture& image = picture(library, layer)) {
            list.AddImage(imgui::texture_id(image), px(box.corner), px(box.end()), {0, 0}, {1, 1},
                          faded(colour::white, opacity));
        }
    }
    if (!picture(library, game.icon)) {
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
