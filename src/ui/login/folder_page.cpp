#include "ui/login/folder_page.hpp"

#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include "acdream/core/text.hpp"

namespace acdream::ui {

void FolderPage::go_to(const std::filesystem::path& folder) {
    listing_ = profile::list_folder(folder);
    typed_ = listing_.path.string();
}

bool FolderPage::show(const Input& input, std::string& chosen) {
    constexpr float up_width = 3.5F;
    constexpr float footer = 3.4F;
    const FramedWindow window{"Find the DAT files", {.size = {34, 27}}};
    std::optional<std::filesystem::path> next;
    if (button("Up", {up_width, enabled_if(listing_.path.has_relative_path())})) {
        next = listing_.path.parent_path();
    }
    same_line();
    search_field("Folder", "", typed_, width_left());
    if (ImGui::IsItemDeactivatedAfterEdit() && !trim(typed_).empty()) {
        next = trim(typed_);
    }
    {
        const IdScope scrolled_apart{std::filesystem::hash_value(listing_.path)};
        const ScrollArea list{"folders", footer};
        paint_gradient(window_layer(), whole_screen(), colour::well, colour::well);
        for (const std::string& name : listing_.subfolders) {
            // The second click of a double one would open whatever has come under the pointer.
            list_row(name, false);
            if (ImGui::IsItemClicked() && !input.is_double_click) {
                next = listing_.path / name;
            }
        }
    }
    if (listing_.has_dat_files) {
        label("The DAT files are here.", colour::good);
    } else {
        label(listing_.problem.empty() ? "Look for the folder that holds client_portal.dat."
                                       : as_sentence(listing_.problem),
              listing_.problem.empty() ? colour::dim : colour::warning);
    }
    const float width = equal_width(2);
    const bool is_cancelled =
        button("Cancel", {width}) ||
        (input.has(EditKey::escape) && !Canvas::current().was_keyboard_captured());
    same_line();
    const bool is_taken =
        default_button("Use this folder", {width, enabled_if(listing_.has_dat_files)});
    if (is_taken) {
        chosen = listing_.path.string();
    }
    if (next) {
        go_to(*next);
    }
    return !is_cancelled && !is_taken;
}

} // namespace acdream::ui
