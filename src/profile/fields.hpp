// Each section's settings, listed once for reading, writing and merging.
#pragma once

#include "acdream/profile/preferences.hpp"

namespace acdream::profile {

template <class Owner, class Value>
struct Field {
    std::string_view name;
    Value Owner::* member;
    double min = 0;
    double max = 0;
};

void for_each_display_field(const auto& use) {
    using D = DisplaySettings;
    use(Field<D, int>{"width", &D::width, 1, max_window_side});
    use(Field<D, int>{"height", &D::height, 1, max_window_side});
    use(Field<D, bool>{"full-screen", &D::is_full_screen});
    use(Field<D, bool>{"vsync", &D::waits_for_refresh});
    use(Field<D, int>{"view-radius", &D::view_radius, 1, max_view_radius});
    use(Field<D, int>{"background-fps", &D::background_fps, 1, max_background_fps});
    use(Field<D, float>{"interface-scale", &D::interface_scale, min_interface_scale,
                        max_interface_scale});
    use(Field<D, bool>{"names", &D::shows_names});
    use(Field<D, Preset>{"quality", &D::quality});
    use(Field<D, float>{"brightness", &D::brightness, min_brightness, max_brightness});
}

void for_each_sound_field(const auto& use) {
    using S = SoundSettings;
    use(Field<S, float>{"master", &S::master, 0, 1});
    use(Field<S, float>{"effects", &S::effects, 0, 1});
    use(Field<S, float>{"ambience", &S::ambience, 0, 1});
    use(Field<S, float>{"interface", &S::interface_volume, 0, 1});
    use(Field<S, bool>{"quiet-in-background", &S::is_quiet_in_background});
}

void for_each_view_field(const auto& use) {
    using V = ViewMemory;
    use(Field<V, float>{"zoom", &V::zoom_m, 0, camera::max_boom_m});
    use(Field<V, camera::Mode>{"mode", &V::mode});
    use(Field<V, bool>{"style-offered", &V::was_style_offered});
}

void for_each_network_field(const auto& use) {
    use(Field<NetworkSettings, bool>{"reconnect", &NetworkSettings::reconnects});
}

void for_each_server_field(const auto& use) {
    use(Field<Server, std::string>{"name", &Server::name});
    use(Field<Server, std::string>{"host", &Server::host});
    use(Field<Server, std::uint16_t>{"port", &Server::port, 1, highest_port});
    use(Field<Server, std::string>{"id", &Server::id});
    use(Field<Server, std::string>{"description", &Server::description});
    use(Field<Server, std::string>{"emulator", &Server::emulator});
    use(Field<Server, std::string>{"dat-folder", &Server::dat_folder});
    use(Field<Server, std::string>{"client-version", &Server::client_version});
    use(Field<Server, std::vector<std::string>>{"accounts", &Server::accounts});
}

} // namespace acdream::profile
