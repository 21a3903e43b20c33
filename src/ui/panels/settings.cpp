// The settings, as shown in the world.
#include "ui/panel.hpp"
#include "ui/settings_form.hpp"

namespace acdream::ui {

Panel make_settings_panel() {
    return {.name = "settings",
            .title = "Settings",
            .kind = Panel::Kind::dialog,
            .placement = SettingsForm::placement,
            .show = [form = SettingsForm{}](const View& view) mutable {
                form.show(view.preferences, view.frame.input);
            }};
}

} // namespace acdream::ui
