// One Dear ImGui context: input goes in, and an Overlay comes out.
#pragma once

#include "ui/imgui_version.hpp"

#include "acdream/core/pooled.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/ui/input.hpp"
#include "acdream/ui/surroundings.hpp"

#include <glm/ext/vector_float4.hpp>

#include <span>
#include <string_view>

namespace acdream::ui {

/// A longer paste is cut short.
inline constexpr std::size_t max_paste_bytes = 1024;

/// Places and sizes are in pixels from the top left. Colours are red, green, blue and opacity.
class Canvas {
public:
    explicit Canvas(Surroundings surroundings = {});
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// The canvas whose frame is being built.
    static Canvas& current();

    /// Starts a frame. Text grows with the screen and with `scale`, as long as every layout fits.
    void begin(glm::vec2 screen_px, const Input& input = {}, float scale = 1, double now = 0);
    const scene::Overlay& finish();

    void line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width) const;

    /// Lines break at `width`.
    void text(glm::vec2 top_left, std::string_view words, glm::vec4 colour, float width) const;

    /// A control that wants the keys, such as a text field with the focus, says so in each frame.
    /// They then neither move the player nor close panels.
    void capture_keyboard() { is_keyboard_captured_ = true; }
    [[nodiscard]] bool is_keyboard_captured() const { return is_keyboard_captured_; }
    [[nodiscard]] bool was_keyboard_captured() const { return was_keyboard_captured_; }

    /// For a control that wants one key while the world has the rest, as a dialog wants Enter. It
    /// calls this in each frame. Returns whether the key was pressed, to the first caller only.
    bool claim_key(EditKey key);
    [[nodiscard]] std::span<const EditKey> claimed_keys() const { return claimed_keys_; }

    /// So that a button is heard.
    void note_button_press() { has_pressed_button_ = true; }
    [[nodiscard]] bool has_pressed_button() const { return has_pressed_button_; }

    /// Has a scene drawn in a rectangle of the current window, over what is there so far.
    void add_portrait(std::shared_ptr<const scene::Scene> scene, glm::vec2 corner, glm::vec2 size);

    /// Lists a control for Surroundings::report_controls.
    void note_control(std::string_view name, glm::vec2 middle);
    [[nodiscard]] bool reports_controls() const { return surroundings_.report_controls != nullptr; }

    [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
    [[nodiscard]] glm::vec2 screen() const { return screen_; }
    [[nodiscard]] float line_height() const { return font_px_; }
    [[nodiscard]] bool has_changed_size() const { return has_changed_size_; }

private:
    void load_theme(float size_px);
    void connect_clipboard();

    ImGuiContext* context_;
    Surroundings surroundings_;
    imgui::Clipboard clipboard_;
    std::string pasted_;
    imgui::FontAtlas font_atlas_;
    glm::vec2 screen_{0};
    float font_px_ = 0;
    bool has_changed_size_ = false;
    bool has_pressed_button_ = false;
    bool is_keyboard_captured_ = false;
    bool was_keyboard_captured_ = false; ///< In the frame before.
    std::optional<EditKey> unclaimed_key_;
    PooledVector<EditKey> claimed_keys_;
    std::vector<scene::OverlayRun> portraits_;
    double now_ = 0;
    scene::Overlay overlay_;
    std::vector<ControlPlace> controls_;
    std::vector<ControlPlace> reported_controls_;
};

} // namespace acdream::ui
