// All that differs between the versions of Dear ImGui that systems ship: 1.86 (Debian 12), 1.90
// (Debian 13) and 1.92. Only imgui_version.cpp may test the version.
#pragma once

#include "acdream/dat/pixels.hpp"
#include "acdream/ui/input.hpp"

#include <imgui.h>

#include <functional>
#include <map>
#include <memory>

namespace acdream::ui {

/// ImGui is given an image as the address of one of these, which must last until the frame ends.
using Picture = std::shared_ptr<const dat::Pixels>;

namespace imgui {

// These act on the current context.

/// Call it once on a new context.
void configure();

struct Clipboard {
    std::function<const char*()> read; ///< The text must last until the next call.
    std::function<void(const char*)> write;
};

/// `clipboard` must outlive the context.
void connect(Clipboard& clipboard);

/// Call it before ImGui::NewFrame. Each key stroke counts as a new press.
void send_input(const Input& input);

void remove_fonts();

/// Makes the first font the one that ImGui's own controls use, at the size that it was added with.
void use_first_font();

/// The height that the font was added with.
float height_px(const ImFont& font);

/// How many bytes of one line of text go in a row of that width. It is at least one character.
std::size_t bytes_in_row(ImFont& font, std::string_view text, float width_px);

/// Sets the colours that only some versions have, or name differently, to match the others.
void complete_colours(ImGuiStyle& style);

void add_rectangle(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float thickness_px);

ImTextureID texture_id(Picture& picture);

/// The image that a draw command samples. Null means the font atlas.
Picture picture_of(const ImDrawCmd& command);

/// Our copy of the images in which ImGui keeps its glyphs.
class FontAtlas {
public:
    /// Call it after the fonts have changed, before the next frame.
    void rebuild();

    /// Call it after ImGui::Render: from 1.92, glyphs are added as they are first drawn.
    void update();

    [[nodiscard]] const Picture& picture() const { return current_; }

private:
    Picture current_;
    std::map<int, Picture> textures_; ///< By ImGui's id. An outgrown one lasts for a frame more.
};

} // namespace imgui
} // namespace acdream::ui
