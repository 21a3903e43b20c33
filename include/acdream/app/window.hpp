// The window and its OpenGL context.
#pragma once

#include "acdream/render/renderer.hpp"

struct SDL_Window;

namespace acdream::app {

class Window {
public:
    /// Throws Failure if there is no display, or no OpenGL 3.3.
    Window(render::Size size, bool waits_for_refresh);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] static render::FunctionLoader function_loader();

    /// Whether it is on no display: because SDL_VIDEODRIVER says so, or because SDL found none.
    [[nodiscard]] static bool is_offscreen();
    [[nodiscard]] static bool found_no_display();

    /// Whether a window would be on a display. Ask before there is one.
    [[nodiscard]] static bool has_display();

    /// In pixels, and never less than one.
    [[nodiscard]] render::Size size() const;
    [[nodiscard]] bool is_minimised() const;

    /// Whether it has the keyboard or the mouse.
    [[nodiscard]] bool has_attention() const;
    [[nodiscard]] bool has_keyboard() const;

    /// Whether its size is one to come back to: not full screen, maximised or minimised.
    [[nodiscard]] bool has_own_size() const;

    void resize(render::Size size);
    void set_full_screen(bool is_full_screen);
    static void wait_for_refresh(bool waits);

    void present();

    static void copy_to_clipboard(const std::string& text);
    [[nodiscard]] static std::string clipboard();

private:
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
};

} // namespace acdream::app
