// Runs the game offline with plugins, and with a settings folder that lasts from run to run.
#pragma once

#include "support/files.hpp"
#include "support/programs.hpp"

namespace acdream::test {

class PluginRun {
public:
    /// A file under the settings folder, such as "loot/mine.utl".
    [[nodiscard]] std::filesystem::path path(std::string_view name) const {
        return config_.path() / "acdream" / name;
    }

    void write(std::string_view name, std::string_view text) const {
        std::filesystem::create_directories(path(name).parent_path());
        write_file(path(name), text);
    }

    /// It is given with --plugin from now on.
    void add_plugin(const std::string& name, std::string_view source) {
        write(name + ".lua", source);
        flags.insert(flags.end(), {"--plugin", path(name + ".lua").string()});
    }

    /// Returns the chat. Throws, with the chat, if the script fails.
    std::string play(std::string_view script) const {
        const ProgramResult result =
            run_program("acdream", flags, script, {"XDG_CONFIG_HOME=" + config_.path().string()});
        if (result.exit_status != 0) {
            throw std::runtime_error{result.output + result.errors};
        }
        return result.output;
    }

    std::vector<std::string> flags{"--headless", "--fps", "30", "--script", "-"};

private:
    TempDir config_;
};

} // namespace acdream::test
