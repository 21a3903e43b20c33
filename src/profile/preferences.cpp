#include "acdream/profile/preferences.hpp"

#include "profile/fields.hpp"
#include "profile/saved_text.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

namespace acdream::profile {
namespace {

constexpr std::int64_t format_version = 1;

/// The TOML parser recurses once for each level, and the format needs only three.
constexpr std::ptrdiff_t max_dots_in_a_name = 16;

/// To TOML, "D:\turbine" holds a tab. A folder that has a lone backslash is meant as it was typed,
/// so each of its backslashes is doubled.
std::string with_folder_as_typed(std::string_view line) {
    const std::size_t open = line.find_first_of("\"'");
    if (open == std::string_view::npos || line[open] != '"' ||
        !holds_ignoring_case(line.substr(0, open), "dat-folder")) {
        return std::string{line};
    }
    const std::string_view folder = line.substr(open + 1, line.find('"', open + 1) - open - 1);
    std::string doubled;
    bool has_lone_backslash = false;
    bool is_escaped = false;
    for (const char letter : folder) {
        has_lone_backslash |= is_escaped && letter != '\\';
        is_escaped = !is_escaped && letter == '\\';
        doubled.append(letter == '\\' ? 2 : 1, letter);
    }
    const std::string_view rest = line.substr(open + 1 + folder.size());
    has_lone_backslash |= is_escaped && std::ranges::count(rest, '"') == 1;
    return fmt::format("{}{}{}", line.substr(0, open + 1), has_lone_backslash ? doubled : folder,
                       rest);
}

/// TOML minds letter case and the kind of space, and people do not. Only quoted text stays as
/// typed.
std::string normalised(std::string_view text) {
    std::string result;
    for (const std::string_view typed : split_lines(without_byte_order_mark(text))) {
        const std::string escaped = with_folder_as_typed(as_utf8(typed));
        std::string_view line = escaped;
        while (!line.empty()) {
            const std::size_t quote = std::min(line.find_first_of("\"'#"), line.size());
            const std::string bare = lower_case(with_plain_spaces(line.substr(0, quote)));
            result += bare;
            line.remove_prefix(quote);
            if (line.empty() || line.front() == '#') {
                break;
            }
            std::size_t end = 1;
            while (end < line.size() && line[end] != line.front()) {
                end += line.front() == '"' && line[end] == '\\' ? 2 : 1;
            }
            result += line.substr(0, end + 1);
            line.remove_prefix(std::min(end + 1, line.size()));
        }
        result += '\n';
    }
    return result;
}

constexpr std::size_t max_lines_left_out = 20;

/// The other lines keep their numbers.
std::string without_line(std::string_view text, std::size_t unwanted) {
    std::string rest;
    std::size_t number = 0;
    for (const std::string_view line : split_lines(text)) {
        rest += ++number == unwanted ? "" : line;
        rest += '\n';
    }
    return rest;
}

/// The number of the first line whose name is nested too deep, if any.
std::optional<std::size_t> overlong_name_in(std::string_view text) {
    std::size_t number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        const bool is_text =
            line.find("= \"") != std::string_view::npos && line.find('{') > line.find('"');
        if (std::ranges::count(is_text ? line.substr(0, line.find("= \"")) : line, '.') >
            max_dots_in_a_name) {
            return number;
        }
    }
    return std::nullopt;
}

template <class Value>
Value value_in(const toml::node& node, double min, double max) {
    if constexpr (std::is_same_v<Value, bool>) {
        if (!node.is_boolean()) {
            throw std::invalid_argument{"must be true or false"};
        }
        return node.value_or(false);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        if (!node.is_string()) {
            throw std::invalid_argument{"must be text in quotes"};
        }
        return std::string{trim(node.value_or(std::string_view{}))};
    } else if constexpr (std::is_same_v<Value, camera::Mode>) {
        const std::optional<camera::Mode> mode =
            camera::mode_named(value_in<std::string>(node, min, max));
        if (!mode) {
            throw std::invalid_argument{R"(must be "chase", "first-person", "look-down" or "map")"};
        }
        return *mode;
    } else if constexpr (std::is_same_v<Value, Preset>) {
        const std::optional<Preset> preset = preset_named(value_in<std::string>(node, min, max));
        if (!preset) {
            throw std::invalid_argument{
                fmt::format("must be one of {}", fmt::join(preset_names, ", "))};
        }
        return *preset;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        const double number = node.value_or(min - 1);
        const bool is_within =
            static_cast<float>(number) >= min && static_cast<float>(number) <= max;
        if (!is_within || (std::is_integral_v<Value> && !node.is_integer())) {
            throw std::invalid_argument{fmt::format("must be a {}number from {:g} to {:g}",
                                                    std::is_integral_v<Value> ? "whole " : "", min,
                                                    max)};
        }
        return static_cast<Value>(number);
    } else {
        if (!node.is_array()) {
            return {value_in<std::string>(node, min, max)};
        }
        Value texts;
        for (const toml::node& each : *node.as_array()) {
            texts.push_back(value_in<std::string>(each, min, max));
        }
        return texts;
    }
}

class Reader {
public:
    Reader(std::string_view file_name, const KeySpeller& spell)
        : file_name_{file_name}, spell_{spell} {}

    ReadPreferences read(std::string_view text) && {
        std::string plain = normalised(text);
        if (const std::optional<std::size_t> line = overlong_name_in(plain)) {
            complain(*line, "that name has too many parts");
            return std::move(result_);
        }
        // A line that is not TOML is left out, so that it does not cost all the others.
        while (result_.problems.size() < max_lines_left_out) {
            try {
                each_entry(toml::table{toml::parse(plain)},
                           [this](const std::string& name, const toml::node& node) {
                               read_section(name, node);
                           });
                break;
            } catch (const toml::parse_error& error) {
                complain(error.source().begin.line,
                         fmt::format("this is not name = value, with any text in quotes ({})",
                                     error.description()));
                plain = without_line(plain, error.source().begin.line);
            }
        }
        return std::move(result_);
    }

private:
    void complain(std::size_t line, std::string_view problem) {
        result_.problems.push_back(
            printable(fmt::format("{} line {}: {:.200}", file_name_, line, problem)));
    }

    /// One bad entry does not cost the others.
    void each_entry(const toml::node& table,
                    const std::function<void(const std::string&, const toml::node&)>& use) {
        if (!table.is_table()) {
            throw std::invalid_argument{"must be a section"};
        }
        for (const auto& [key, node] : *table.as_table()) {
            try {
                use(lower_case(trim(key.str())), node);
            } catch (const std::invalid_argument& error) {
                complain(node.source().begin.line,
                         fmt::format("\"{:.40}\" {}", key.str(), error.what()));
            }
        }
    }

    template <class Owner>
    void read_fields(const toml::node& table, Owner& owner, const auto& for_each_field) {
        each_entry(table, [&](const std::string& name, const toml::node& node) {
            bool is_known = false;
            for_each_field([&]<class Value>(const Field<Owner, Value>& field) {
                if (field.name == name) {
                    is_known = true;
                    owner.*field.member = value_in<Value>(node, field.min, field.max);
                }
            });
            if (!is_known) {
                throw std::invalid_argument{"is no setting"};
            }
        });
    }

    void read_section(const std::string& name, const toml::node& node) {
        if (name == "version") {
            result_.is_from_later_version = value_in<int>(node, 1, 1e6) > format_version;
        } else if (name == "display") {
            read_fields(node, result_.preferences.display,
                        [](const auto& use) { for_each_display_field(use); });
        } else if (name == "sound") {
            read_fields(node, result_.preferences.sound,
                        [](const auto& use) { for_each_sound_field(use); });
        } else if (name == "network") {
            read_fields(node, result_.preferences.network,
                        [](const auto& use) { for_each_network_field(use); });
        } else if (name == "view") {
            read_fields(node, result_.preferences.view,
                        [](const auto& use) { for_each_view_field(use); });
        } else if (name == "camera") {
            each_entry(node, [this](const std::string& setting, const toml::node& value) {
                read_camera(setting, value);
            });
        } else if (name == "keys") {
            each_entry(node, [this](const std::string& action, const toml::node& keys) {
                read_keys(action, keys);
            });
        } else if (name == "servers" && node.is_array()) {
            for (const toml::node& table : *node.as_array()) {
                read_server(table);
            }
        } else {
            throw std::invalid_argument{"is none of version, [display], [sound], [network], "
                                        "[camera], [view], [keys] and [[servers]]"};
        }
    }

    void read_camera(const std::string& name, const toml::node& node) {
        const std::span settings = camera::all_settings();
        const auto setting = std::ranges::find(settings, name, &camera::Setting::name);
        if (setting == settings.end()) {
            throw std::invalid_argument{"is no setting"};
        }
        if (setting->has_words()) {
            const std::string word = lower_case(value_in<std::string>(node, 0, 0));
            const auto [first, second] = setting->words;
            if (word != first && word != second) {
                throw std::invalid_argument{fmt::format(R"(must be "{}" or "{}")", first, second)};
            }
            camera::parse_setting(name, word).apply_to(result_.preferences.camera);
            return;
        }
        std::visit(
            [&]<class Value>(Value camera::Settings::* member) {
                result_.preferences.camera.*member =
                    value_in<Value>(node, setting->least, setting->most);
            },
            setting->member);
    }

    void read_keys(const std::string& action, const toml::node& node) {
        auto names = value_in<std::vector<std::string>>(node, 0, 0);
        if (!result_.preferences.keys.contains(action)) {
            throw std::invalid_argument{"is no action"};
        }
        if (names.size() > keys_per_action) {
            throw std::invalid_argument{fmt::format("takes at most {} keys", keys_per_action)};
        }
        names.resize(keys_per_action);
        for (std::string& name : names) {
            const std::optional<std::string> spelt = name.empty() ? name : spell_(name);
            if (!spelt) {
                throw std::invalid_argument{fmt::format("names \"{:.40}\", which is no key", name)};
            }
            name = *spelt;
        }
        for (std::size_t place = 0; place < keys_per_action; ++place) {
            profile::bind(result_.preferences.keys, action, place, names[place]);
        }
        actions_read_.insert(action);
        for (const std::string& name : names) {
            if (!name.empty() && std::ranges::count(usual_keys_.at(action), name) == 0) {
                drop_default_chords_of(name);
            }
        }
    }

    /// A key that the player chose also works under modifiers, so no default may take that away.
    void drop_default_chords_of(const std::string& key) {
        for (auto& [action, chords] : result_.preferences.keys) {
            for (std::string& chord : chords) {
                if (!actions_read_.contains(action) && chord.ends_with("+" + key)) {
                    chord.clear();
                }
            }
        }
    }

    void read_server(const toml::node& table) {
        Server server;
        read_fields(table, server, [](const auto& use) { for_each_server_field(use); });
        if (server.host.empty()) {
            complain(table.source().begin.line, "this server has no host");
        } else {
            result_.preferences.servers.push_back(std::move(server));
        }
    }

    std::string_view file_name_;
    const KeySpeller& spell_;
    ReadPreferences result_;
    Keys usual_keys_ = result_.preferences.keys;
    std::set<std::string> actions_read_;
};

/// On one line, and valid UTF-8 whatever the text was.
std::string written(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : printable(as_utf8(text))) {
        quoted += letter == '"' || letter == '\\' ? "\\" : "";
        quoted += letter;
    }
    return quoted + '"';
}

template <class Value>
std::string written(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        return fmt::format("{}", value);
    } else if constexpr (std::is_same_v<Value, camera::Mode> || std::is_same_v<Value, Preset>) {
        return written(std::string{name_of(value)});
    } else {
        std::vector<std::string> texts;
        std::ranges::transform(value, std::back_inserter(texts),
                               [](const std::string& text) { return written(text); });
        while (!texts.empty() && texts.back() == "\"\"") {
            texts.pop_back();
        }
        return fmt::format("[{}]", fmt::join(texts, ", "));
    }
}

} // namespace

std::optional<Preset> preset_named(std::string_view name) {
    const auto* const found = std::ranges::find(preset_names, lower_case(name));
    if (found == preset_names.end()) {
        return std::nullopt;
    }
    return static_cast<Preset>(found - preset_names.begin());
}

std::string_view name_of(Preset preset) {
    return preset_names.at(static_cast<std::size_t>(preset));
}

void use_controls(Preferences& preferences, bool are_modern) {
    preferences.keys = are_modern ? modern_keys() : usual_keys();
    preferences.camera.steers_by_view = are_modern;
}

void remember_login(Preferences& preferences, Server server, const std::string& account) {
    const auto saved = std::ranges::find_if(preferences.servers, [&server](const Server& other) {
        return equal_ignoring_case(other.host, server.host) && other.port == server.port;
    });
    if (saved != preferences.servers.end()) {
        saved->name = server.name;
        saved->dat_folder = server.dat_folder;
        saved->client_version = server.client_version;
        server = *saved;
        preferences.servers.erase(saved);
    }
    std::erase_if(server.accounts, [&account](const std::string& other) {
        return equal_ignoring_case(other, account);
    });
    server.accounts.insert(server.accounts.begin(), account);
    preferences.servers.insert(preferences.servers.begin(), std::move(server));
}

ReadPreferences parse_preferences(std::string_view text, std::string_view file_name,
                                  const KeySpeller& spell) {
    return Reader{file_name, spell}.read(text);
}

std::string to_toml(const Preferences& preferences) {
    std::string text = fmt::format("version = {}\n\n[display]\n", format_version);
    const auto add = [&text](std::string_view name, const auto& value) {
        text += fmt::format("{} = {}\n", name, written(value));
    };
    for_each_display_field(
        [&](const auto& field) { add(field.name, preferences.display.*field.member); });
    text += "\n[sound]\n";
    for_each_sound_field(
        [&](const auto& field) { add(field.name, preferences.sound.*field.member); });
    text += "\n[network]\n";
    for_each_network_field(
        [&](const auto& field) { add(field.name, preferences.network.*field.member); });
    text += "\n[camera]\n";
    for (const camera::Setting& setting : camera::all_settings()) {
        if (setting.has_words()) {
            add(setting.name, camera::value_of(setting, preferences.camera));
        } else {
            std::visit([&](auto member) { add(setting.name, preferences.camera.*member); },
                       setting.member);
        }
    }
    text += "\n[view]\n";
    for_each_view_field(
        [&](const auto& field) { add(field.name, preferences.view.*field.member); });
    text += "\n[keys]\n";
    for (const auto& [action, keys] : preferences.keys) {
        add(action, keys);
    }
    for (const Server& server : preferences.servers) {
        if (!trim(server.host).empty()) {
            text += "\n[[servers]]\n";
            for_each_server_field(
                [&](const auto& field) { add(field.name, server.*field.member); });
        }
    }
    return text;
}

} // namespace acdream::profile
