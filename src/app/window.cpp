#include "acdream/app/window.hpp"

#include "acdream/app/failure.hpp"

#include <SDL.h>

#include <algorithm>

namespace acdream::app {
namespace {

bool start_video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // We have our own, which work headless too.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_WasInit(SDL_INIT_VIDEO) != 0 || SDL_Init(SDL_INIT_VIDEO) == 0;
}

void ask_for_gl_3_3() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
}

} // namespace

Window::Window(render::Size size, bool waits_for_refresh) {
    if (start_video()) {
        ask_for_gl_3_3();
        window_ =
            SDL_CreateWindow("acdream", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                             size.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    }
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr) {
        const std::string line = fmt::format(
            "cannot open a window with OpenGL 3.3 ({}); --headless needs none", SDL_GetError());
        close();
        throw Failure{ExitStatus::run_time_failure, line};
    }
    wait_for_refresh(waits_for_refresh);
}

Window::~Window() {
    close();
}

void Window::close() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    SDL_Quit();
}

render::FunctionLoader Window::function_loader() {
    return SDL_GL_GetProcAddress;
}

bool Window::is_offscreen() {
    return std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen";
}

bool Window::found_no_display() {
    return is_offscreen() && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

bool Window::has_display() {
    return start_video() && !is_offscreen();
}

render::Size Window::size() const {
    render::Size size;
    SDL_GL_GetDrawableSize(window_, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Window::has_attention() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS)) != 0;
}

bool Window::has_keyboard() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool Window::has_own_size() const {
    constexpr Uint32 imposed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    constexpr int min_useful_side = 200;
    return (SDL_GetWindowFlags(window_) & imposed) == 0 &&
           std::min(size().width, size().height) >= min_useful_side;
}

void Window::resize(render::Size size) {
    SDL_SetWindowSize(window_, size.width, size.height);
}

void Window::set_full_screen(bool is_full_screen) {
    SDL_SetWindowFullscreen(window_, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::wait_for_refresh(bool waits) {
    SDL_GL_SetSwapInterval(waits ? 1 : 0);
}

std::string Window::clipboard() {
    const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

void Window::copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

} // namespace acdream::app
