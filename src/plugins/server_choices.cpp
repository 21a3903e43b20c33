#include "plugins/server_choices.hpp"

#include "plugins/saved.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/text.hpp"

namespace acdream::plugins {

std::filesystem::path choices_file(const std::filesystem::path& config_folder,
                                   std::string_view server) {
    return config_folder / "automation" / (as_file_name(server) + ".json");
}

ServerChoices read_choices(const std::filesystem::path& file) {
    const Json saved = read_saved(file);
    if (!saved.is_object()) {
        return {};
    }
    return {.allows_automation = saved.value("allowed", false),
            .unloaded = saved.value("unloaded", std::set<std::string>{})};
}

void write_choices(const std::filesystem::path& file, const std::set<std::string>& unloaded,
                   std::optional<bool> allows_automation) {
    Json saved = Json::object();
    try {
        saved.update(read_saved(file));
    } catch (const std::exception&) {
        saved = Json::object(); // There is none yet, or writing will keep it aside.
    }
    saved["unloaded"] = unloaded;
    if (allows_automation) {
        saved["allowed"] = *allows_automation;
    }
    write_saved(file, saved);
}

} // namespace acdream::plugins
