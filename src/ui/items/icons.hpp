// Items' pictures, from the DAT files.
#pragma once

#include "ui/canvas.hpp"
#include "ui/items/icon_layers.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

class Icons {
public:
    /// An item with no picture gets its initial. `count` is shown in place of its stack's.
    void paint(ImDrawList& list, const View& view, const game::Object& item, const Box& box,
               float opacity = 1, std::optional<std::uint32_t> count = {});

    /// For a spell or a component. With no picture it gets the name's initial.
    void paint(ImDrawList& list, const View& view, DataId icon, std::string_view name,
               const Box& box, float opacity = 1);

private:
    void paint(ImDrawList& list, const View& view, const IconLayers& layers, std::string_view name,
               const Box& box, float opacity);
    Picture& picture(const dat::Library& library, const IconLayers& layers);

    std::map<IconLayers, Picture> pictures_; ///< Null for one that cannot be read.
};

} // namespace acdream::ui
