#include "profile/saved_text.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

namespace acdream::profile {
namespace {

/// The community's list has about fifty.
constexpr std::size_t max_servers = 2000;

struct Source {
    std::string_view text;
    std::string_view file_name;

    [[noreturn]] void refuse(std::ptrdiff_t offset, std::string_view problem) const {
        const std::size_t line =
            split_lines(std::string{text.substr(0, std::max<std::ptrdiff_t>(offset, 0))} + '.')
                .size();
        throw ImportError{printable(fmt::format("{} line {}: {}", file_name, line, problem))};
    }
};

pugi::xml_node child_named(const pugi::xml_node& parent, std::string_view name) {
    return parent.find_child(
        [name](const pugi::xml_node& child) { return equal_ignoring_case(child.name(), name); });
}

std::string text_of(const pugi::xml_node& node) {
    const std::string text = printable(with_plain_spaces(node.text().get()));
    return fmt::format("{}", trim(text));
}

Server read_server(const Source& source, const pugi::xml_node& item) {
    const auto field = [&item](std::string_view name) {
        return text_of(child_named(item, name));
    };
    Server server{.name = field("alias").empty() ? field("name") : field("alias"),
                  .id = lower_case(field("id")),
                  .description = field("description")};
    if (const std::string emulator = lower_case(field("emu")); !emulator.empty()) {
        server.emulator = emulator.starts_with("gdl") ? "GDLE" : "ACE";
    }

    const bool has_connect_string = !field("connect_string").empty();
    const pugi::xml_node address_node =
        child_named(item, has_connect_string ? "connect_string" : "server_host");
    const std::string address = text_of(address_node);
    const std::size_t colon = std::min(address.find(':'), address.size());
    server.host = trim(address.substr(0, colon));

    pugi::xml_node port_node = address_node;
    std::string port{trim(address.substr(std::min(colon + 1, address.size())))};
    if (port.empty() && !has_connect_string) {
        port_node = child_named(item, "server_port");
        port = text_of(port_node);
    }
    if (server.host.empty()) {
        source.refuse(item.offset_debug(), "this server has no server_host or connect_string");
    }
    const std::uint32_t number = port.empty() ? usual_port : parse_unsigned(port).value_or(0);
    if (number == 0 || number > highest_port) {
        source.refuse(port_node.offset_debug(),
                      fmt::format("the port must be a number from 1 to {}, not \"{:.40}\"",
                                  highest_port, port));
    }
    server.port = static_cast<std::uint16_t>(number);
    server.host = lower_case(server.host);
    server.name = server.name.empty() ? server.host : server.name;
    return server;
}

bool has_same_address(const Server& a, const Server& b) {
    return equal_ignoring_case(a.host, b.host) && a.port == b.port;
}

/// Operators copy each other's entries, ids and all. A saved account that followed such an id would
/// have its password sent to a stranger, so the list must leave no doubt.
bool has_moved_to(const Server& saved, const Server& listed, const std::vector<Server>& list) {
    const auto is_still_listed = [&saved](const Server& other) {
        return has_same_address(saved, other);
    };
    return !listed.id.empty() && saved.id == listed.id &&
           equal_ignoring_case(saved.name, listed.name) &&
           std::ranges::count(list, listed.id, &Server::id) == 1 &&
           std::ranges::none_of(list, is_still_listed);
}

/// Null if it is new.
Server* find_saved(Preferences& preferences, const Server& listed,
                   const std::vector<Server>& list) {
    for (Server& saved : preferences.servers) {
        if (has_same_address(saved, listed)) {
            return &saved;
        }
    }
    for (Server& saved : preferences.servers) {
        if (has_moved_to(saved, listed, list)) {
            return &saved;
        }
    }
    return nullptr;
}

bool is_keymap(const std::filesystem::path& file, std::string_view text) {
    const auto is_heading = [](std::string_view line) {
        return lower_case(trim(line)).starts_with("bindings");
    };
    return equal_ignoring_case(file.extension().string(), ".keymap") ||
           std::ranges::any_of(split_lines(text), is_heading);
}

std::string describe(const KeymapImport& import, std::string_view file_name) {
    std::string text = fmt::format("Keys taken from {}: {}.", file_name, import.keys_taken);
    for (const auto& [reason, actions] : import.left_out) {
        text += fmt::format(" {}: {}.", reason, joined(actions, ", "));
    }
    return printable(text);
}

} // namespace

std::vector<Server> parse_server_list(std::string_view text, std::string_view file_name) {
    const std::string plain = with_plain_spaces(as_utf8(without_byte_order_mark(text)));
    const Source source{plain, file_name};
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(plain.data(), plain.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        source.refuse(result.offset, lower_case(result.description()));
    }
    std::vector<Server> servers;
    for (const pugi::xml_node& item : document.document_element().children()) {
        if (!equal_ignoring_case(item.name(), "ServerItem")) {
            source.refuse(item.offset_debug(), "a list of servers holds only ServerItem elements");
        }
        if (servers.size() == max_servers) {
            source.refuse(item.offset_debug(),
                          fmt::format("there are over {} servers", max_servers));
        }
        servers.push_back(read_server(source, item));
    }
    return servers;
}

std::size_t add_servers(Preferences& preferences, const std::vector<Server>& servers) {
    const std::size_t before = preferences.servers.size();
    for (Server server : servers) {
        Server* known = find_saved(preferences, server, servers);
        if (known == nullptr) {
            preferences.servers.push_back(std::move(server));
        } else {
            server.accounts = known->accounts;
            server.dat_folder = known->dat_folder;
            server.client_version = known->client_version;
            *known = std::move(server);
        }
    }
    return preferences.servers.size() - before;
}

std::string import_file(Preferences& preferences, const std::filesystem::path& file) {
    const std::string text = read_text_file(file);
    const std::string name = file.filename().string();
    if (!trim(with_plain_spaces(text)).starts_with('<')) {
        if (is_keymap(file, text)) {
            return describe(import_keymap(preferences.keys, text, file.string()), name);
        }
        const std::size_t taken = import_retail_preferences(preferences, text, file.string());
        return fmt::format("Settings taken from {}: {}.{}", name, taken,
                           taken == 0 ? " It holds none of the old client's that apply here." : "");
    }
    const std::vector<Server> servers = parse_server_list(text, file.string());
    const std::vector<Server> before = preferences.servers;
    std::string result = fmt::format("Servers in {}: {}, of which {} new.", name, servers.size(),
                                     add_servers(preferences, servers));
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (const Server& now = preferences.servers[index]; !has_same_address(before[index], now)) {
            result += fmt::format(" {} has moved to {}:{}.", now.name, now.host, now.port);
        }
    }
    return result;
}

} // namespace acdream::profile
