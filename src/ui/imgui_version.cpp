#include "ui/imgui_version.hpp"

#include "acdream/core/text.hpp"

// What changed, and in which version.
#define ACDREAM_IMGUI_HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18900)
#define ACDREAM_IMGUI_HAS_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define ACDREAM_IMGUI_HAS_ID_CONFLICT_POPUP (IMGUI_VERSION_NUM >= 19120)
#define ACDREAM_IMGUI_HAS_NAV_CURSOR (IMGUI_VERSION_NUM >= 19140)
#define ACDREAM_IMGUI_HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)
#define ACDREAM_IMGUI_HAS_CHECKBOX_COLOUR (IMGUI_VERSION_NUM >= 19280)
#define ACDREAM_IMGUI_HAS_THICKNESS_BEFORE_FLAGS (IMGUI_VERSION_NUM >= 19280)

#if ACDREAM_IMGUI_HAS_INPUT_EVENTS
#include <imgui_internal.h>
#endif

#include <array>
#include <cmath>

namespace acdream::ui::imgui {
namespace {

struct KeyPair {
    EditKey ours;
    ImGuiKey theirs;
};

constexpr std::array key_pairs{
    KeyPair{EditKey::tab, ImGuiKey_Tab},
    KeyPair{EditKey::left, ImGuiKey_LeftArrow},
    KeyPair{EditKey::right, ImGuiKey_RightArrow},
    KeyPair{EditKey::up, ImGuiKey_UpArrow},
    KeyPair{EditKey::down, ImGuiKey_DownArrow},
    KeyPair{EditKey::home, ImGuiKey_Home},
    KeyPair{EditKey::end, ImGuiKey_End},
    KeyPair{EditKey::erase_next, ImGuiKey_Delete},
    KeyPair{EditKey::erase_previous, ImGuiKey_Backspace},
    KeyPair{EditKey::enter, ImGuiKey_Enter},
    KeyPair{EditKey::escape, ImGuiKey_Escape},
    KeyPair{EditKey::select_all, ImGuiKey_A},
    KeyPair{EditKey::copy, ImGuiKey_C},
    KeyPair{EditKey::paste, ImGuiKey_V},
    KeyPair{EditKey::cut, ImGuiKey_X},
    KeyPair{EditKey::undo, ImGuiKey_Z},
};

Picture copy_rgba(const unsigned char* rgba, int width, int height) {
    const std::size_t size = std::size_t{4} * width * height;
    return std::make_shared<dat::Pixels>(dat::Pixels{static_cast<std::uint32_t>(width),
                                                     static_cast<std::uint32_t>(height),
                                                     {rgba, rgba + size}});
}

} // namespace

void configure() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if ACDREAM_IMGUI_HAS_INPUT_EVENTS
    io.ConfigInputTrickleEventQueue = false; // InputQueue has already spread events over frames.
#endif
#if ACDREAM_IMGUI_HAS_ID_CONFLICT_POPUP
    io.ConfigDebugHighlightIdConflicts = false; // A server may give two rows the same name.
#endif
#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

void connect(Clipboard& clipboard) {
#if ACDREAM_IMGUI_HAS_PLATFORM_CLIPBOARD
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* /*context*/) {
        return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->read();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* /*context*/, const char* text) {
        static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->write(text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* connected) {
        return static_cast<Clipboard*>(connected)->read();
    };
    io.SetClipboardTextFn = [](void* connected, const char* text) {
        static_cast<Clipboard*>(connected)->write(text);
    };
#endif
}

// The system repeats a held key, so ImGui must not: every key's state is cleared in each frame.
void send_input(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 pointer{std::round(input.pointer.position.x),
                         std::round(input.pointer.position.y)};
    const bool with_control = input.stroke && input.stroke->edit && input.stroke->with_control;
    const bool with_shift = input.stroke && input.stroke->with_shift;
#if ACDREAM_IMGUI_HAS_INPUT_EVENTS
    io.AddMousePosEvent(pointer.x, pointer.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.pointer.is_down);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, input.is_right_down);
    io.AddMouseWheelEvent(0, input.pointer.wheel_notches);
    io.AddKeyEvent(ImGuiMod_Ctrl, with_control);
    io.AddKeyEvent(ImGuiMod_Shift, with_shift);
    for (const KeyPair& key : key_pairs) {
        ImGui::GetKeyData(key.theirs)->DownDuration = -1;
        io.AddKeyEvent(key.theirs, input.has(key.ours));
    }
#else
    io.MousePos = pointer;
    io.MouseDown[ImGuiMouseButton_Left] = input.pointer.is_down;
    io.MouseDown[ImGuiMouseButton_Right] = input.is_right_down;
    io.MouseWheel = input.pointer.wheel_notches;
    io.KeyCtrl = with_control;
    io.KeyShift = with_shift;
    for (const KeyPair& key : key_pairs) {
        const int index = static_cast<int>(key.ours);
        io.KeyMap[key.theirs] = index;
        io.KeysDownDuration[index] = -1;
        io.KeysDown[index] = input.has(key.ours);
    }
#endif
    io.AddInputCharactersUTF8(input.text.c_str());
}

void remove_fonts() {
#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    while (!atlas.Fonts.empty()) {
        atlas.RemoveFont(atlas.Fonts.back());
    }
#else
    ImGui::GetIO().Fonts->Clear();
#endif
}

void use_first_font() {
    ImGuiIO& io = ImGui::GetIO();
    io.FontDefault = io.Fonts->Fonts[0];
#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS
    ImGui::GetStyle().FontSizeBase = height_px(*io.FontDefault);
#endif
}

float height_px(const ImFont& font) {
#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS
    return font.LegacySize;
#else
    return font.FontSize;
#endif
}

std::size_t bytes_in_row(ImFont& font, std::string_view text, float width_px) {
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS
    const char* const end = font.CalcWordWrapPosition(height_px(font), first, last, width_px);
#else
    const char* const end = font.CalcWordWrapPositionA(1, first, last, width_px);
#endif
    auto count = std::min<std::size_t>(std::max<std::ptrdiff_t>(end - first, 1), text.size());
    while (continues_a_character(text, count)) {
        ++count;
    }
    return count;
}

void complete_colours(ImGuiStyle& style) {
    // Our fields draw their own outline when they have the focus.
#if ACDREAM_IMGUI_HAS_NAV_CURSOR
    style.Colors[ImGuiCol_NavCursor] = {};
#else
    style.Colors[ImGuiCol_NavHighlight] = {};
#endif
#if ACDREAM_IMGUI_HAS_CHECKBOX_COLOUR
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

void add_rectangle(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float thickness_px) {
    constexpr float rounding_px = 0;
#if ACDREAM_IMGUI_HAS_THICKNESS_BEFORE_FLAGS
    list.AddRect(min, max, colour, rounding_px, thickness_px);
#else
    list.AddRect(min, max, colour, rounding_px, ImDrawFlags_None, thickness_px);
#endif
}

// An ImTextureID is a pointer in older versions, and a 64-bit number from 1.91.4.
ImTextureID texture_id(Picture& picture) {
    return reinterpret_cast<ImTextureID>(&picture);
}

Picture picture_of(const ImDrawCmd& command) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* picture = reinterpret_cast<const Picture*>(command.GetTexID());
    return picture != nullptr ? *picture : nullptr;
}

#if ACDREAM_IMGUI_HAS_DYNAMIC_FONTS

void FontAtlas::rebuild() {}

void FontAtlas::update() {
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        if (texture->Status == ImTextureStatus_WantCreate ||
            texture->Status == ImTextureStatus_WantUpdates) {
            // The renderer takes images that never change, so each update makes a new one.
            Picture& copy = textures_[texture->UniqueID];
            copy = copy_rgba(texture->Pixels, texture->Width, texture->Height);
            current_ = copy;
            texture->SetTexID(texture_id(copy));
            texture->SetStatus(ImTextureStatus_OK);
        } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
            textures_.erase(texture->UniqueID);
            texture->SetTexID(ImTextureID_Invalid);
            texture->SetStatus(ImTextureStatus_Destroyed);
        }
    }
}

#else

void FontAtlas::rebuild() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* rgba = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&rgba, &width, &height);
    current_ = copy_rgba(rgba, width, height);
    atlas.ClearTexData();
}

void FontAtlas::update() {}

#endif

} // namespace acdream::ui::imgui
