// A plugin's settings, and the player's loot profiles and routes. A plugin gives names, not paths.
#include "acdream/core/files.hpp"

#include "game/shop/shop.hpp"
#include "plugins/api/api.hpp"
#include "plugins/item_facts.hpp"
#include "plugins/saved.hpp"
#include "vtank/route.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

namespace fs = std::filesystem;

constexpr int max_routes_saved = 20;
constexpr double appraisal_holds_s = 2;

Json saved_or_empty(const Stay& stay, const fs::path& file) {
    try {
        Json saved = read_saved(file);
        return saved.is_structured() ? saved : Json::object();
    } catch (const std::runtime_error& error) {
        stay.print(fmt::format("{}. It is not used, and will be kept.", error.what()));
        return Json::object();
    }
}

Results load_settings(Invocation& call) {
    Plugin& plugin = call.plugin;
    if (!plugin.settings) {
        const std::optional<fs::path> file = plugin.settings_file();
        plugin.settings.emplace(file ? saved_or_empty(call.stay, *file) : Json::object());
    }
    return results(*plugin.settings);
}

Results save_settings(Invocation& call) {
    Json given = call.value(0);
    Plugin& plugin = call.plugin;
    plugin.has_unsaved_settings |= !plugin.settings || *plugin.settings != given;
    plugin.settings.emplace(std::move(given));
    return {};
}

Results load_all_settings(Invocation& call) {
    call.plugin.flush(true);
    Json all = Json::array();
    const std::optional<fs::path> folder = call.plugin.settings_folder();
    if (folder && fs::is_directory(*folder)) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{*folder}) {
            if (entry.path().extension() == ".json") {
                all.push_back(saved_or_empty(call.stay, entry.path()));
            }
        }
    }
    return results(std::move(all));
}

/// An existing file is found in any letter case, as on Windows.
fs::path players_file(const Stay& stay, const char* folder_name, std::string name,
                      std::string_view extension) {
    if (name.empty() || name.starts_with('.') || name != printable(name) || !is_utf8(name) ||
        name.find_first_of(R"(/\:*?"<>|)") != std::string::npos) {
        throw std::runtime_error{"give a file's name, with no folder"};
    }
    if (!stay.folder) {
        throw std::runtime_error{"there is no folder for settings"};
    }
    name += lower_case(name).ends_with(extension) ? "" : extension;
    const fs::path folder = *stay.folder / folder_name;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, missing}) {
        if (equal_ignoring_case(entry.path().filename().string(), name)) {
            return entry.path();
        }
    }
    return folder / name;
}

std::string text_of(const fs::path& file) {
    if (!fs::is_regular_file(file)) {
        throw std::runtime_error{"there is no " + file.string()};
    }
    return read_text_file(file);
}

/// A bad file is the player's mistake and not the plugin's, so it is a result and not an error.
template <Results (*Work)(Invocation&)>
Results or_reason(Invocation& call) {
    try {
        return Work(call);
    } catch (const std::runtime_error& error) {
        return results(false, error.what());
    }
}

Results list_files(const Stay& stay, const char* folder_name, std::string_view extension) {
    std::set<std::string> names;
    std::error_code missing;
    if (stay.folder) {
        for (const fs::directory_entry& entry :
             fs::directory_iterator{*stay.folder / folder_name, missing}) {
            if (equal_ignoring_case(entry.path().extension().string(), extension)) {
                names.insert(entry.path().stem().string());
            }
        }
    }
    return results(names);
}

Results use_profile(Invocation& call) {
    call.plugin.loot_profile.reset();
    const fs::path file = players_file(call.stay, "loot", call.text(0), ".utl");
    call.plugin.loot_profile = vtank::parse_loot_profile(text_of(file), file.filename().string());
    return results(true);
}

Results judge_item(Invocation& call) {
    const std::optional<vtank::LootProfile>& profile = call.plugin.loot_profile;
    const game::Object* item = call.game.objects().find(call.id(0));
    if (item == nullptr) {
        item = call.game.feature<game::Shop>().find(game::Trade::buy, call.id(0));
    }
    if (!profile || item == nullptr) {
        return results(Json{{"action", "leave"}, {"why", profile ? "it is gone" : "no profile"}});
    }
    const std::optional<protocol::Appraisal>& latest = call.stay.appraisal;
    const bool is_appraised = latest && latest->id == item->id() &&
                              call.stay.now - call.stay.appraised_at < appraisal_holds_s;
    const vtank::ItemFacts facts = item_facts(call.game, *item, is_appraised ? &*latest : nullptr);
    const vtank::Verdict verdict = vtank::judge(*profile, facts, player_facts(call.game));
    Json record{{"action", verdict.needs_appraisal ? "appraise" : name_of(verdict.action)},
                {"why", in_words(verdict)}};
    if (verdict.action == vtank::LootAction::keep_up_to) {
        record["count"] = verdict.rule->count;
    }
    if (const std::optional<std::size_t> band = salvage_band(*profile, facts)) {
        record["band"] = *band;
    }
    return results(std::move(record));
}

Json point_record(const vtank::RoutePoint& point) {
    Json record{{"kind", name_of(point.kind)},
                {"x", point.place.x},
                {"y", point.place.y},
                {"z", point.place.z}};
    // Most points are places, and with these a long route would not fit in a plugin's memory.
    if (point.kind != vtank::PointKind::place && point.kind != vtank::PointKind::checkpoint) {
        record.update({{"text", point.text},
                       {"id", point.id},
                       {"seconds", point.seconds},
                       {"heading", point.heading_deg},
                       {"walks", point.walks}});
    }
    return record;
}

Results read_route(Invocation& call) {
    const fs::path file = players_file(call.stay, "routes", call.text(0), ".nav");
    const vtank::Route route = vtank::parse_route(text_of(file), file.filename().string());
    Json points = Json::array();
    for (const vtank::RoutePoint& point : route.points) {
        points.push_back(point_record(point));
    }
    return results(
        Json{{"kind", name_of(route.kind)}, {"leader", route.leader}, {"points", points}});
}

template <class Kind>
Kind kind_named(const std::string& name, std::initializer_list<Kind> kinds) {
    for (const Kind kind : kinds) {
        if (name_of(kind) == name) {
            return kind;
        }
    }
    throw std::runtime_error{fmt::format("a saved route cannot have the kind \"{:.40}\"", name)};
}

Results save_route(Invocation& call) {
    using enum vtank::PointKind;
    using vtank::RouteKind;
    const fs::path file = players_file(call.stay, "routes", call.text(0), ".nav");
    const Json given = call.value(1);
    vtank::Route route{kind_named(given.value("kind", "once"),
                                  {RouteKind::once, RouteKind::loop, RouteKind::back_and_forth})};
    for (const Json& point : given.at("points")) {
        route.points.push_back(
            {kind_named(point.value("kind", "place"), {place, pause, chat, vendor, portal, talk}),
             {point.value("x", 0.0), point.value("y", 0.0), point.value("z", 0.0)},
             point.value("text", ""),
             point.value("id", 0U),
             point.value("seconds", 0.0)});
    }
    const std::string text = route_text(route);
    vtank::parse_route(text, file.filename().string()); // What is saved must be readable.
    if (fs::exists(file) || ++call.plugin.routes_saved > max_routes_saved) {
        throw std::runtime_error{fs::exists(file) ? file.string() + " already exists"
                                                  : "this plugin has saved too many routes"};
    }
    write_atomically(file, text);
    return results(true);
}

std::vector<Record> file_records() {
    return {{"Verdict",
             "What a loot profile says of an item.",
             {{"action", "string",
               "leave, keep, keep up to, salvage, sell, read, or user 1 to 5. For appraise, call "
               "`appraise` and ask again at once."},
              {"why", "string", "The rule that matched, in words."},
              {"count", "integer?", "How many to keep."},
              {"band", "integer?", "Bags of salvage of one material and band may be joined."}}},
            {"Route",
             "A route.",
             {{"kind", "string", "once, loop, back and forth, or follow."},
              {"leader", "string?", "Whom to follow."},
              {"points", "Point[]"}}},
            {"Point",
             "A step of a route.",
             {{"kind", "string",
               "place, pause, chat, vendor, portal or talk. One that is read may also be "
               "checkpoint, recall, jump or old portal."},
              {"x", "number", "As an Object has them."},
              {"y", "number"},
              {"z", "number"},
              {"text", "string?", "A line for chat, or the name of the thing to use."},
              {"id", "integer?", "Of a spell or an object."},
              {"seconds", "number?", "Of a pause, or of a jump's charge."},
              {"heading", "number?", "Of a jump, in degrees."},
              {"walks", "boolean?", "Into a jump."}}}};
}

} // namespace

Section files_section() {
    const std::vector<Term> outcome{{"worked", "boolean"}, {"reason", "string?"}};
    return {"Settings, loot profiles and routes",
            {{"load",
              {},
              {{"settings", "table"}},
              "What this plugin last saved for this character, or an empty table.",
              load_settings},
             {"save",
              {{"settings", "table"}},
              {},
              "Keeps up to 1 MB of text, numbers, booleans and tables for this character. "
              "Functions are left out.",
              save_settings},
             {"load_all",
              {},
              {{"settings", "table[]"}},
              "What this plugin has saved for each of the player's characters.",
              load_all_settings},
             {"world",
              {},
              {{"name", "string"}},
              "The name that the server gives itself.",
              [](Invocation& call) {
                  return results(call.stay.client.session().world_name());
              }},
             {"profiles",
              {},
              {{"names", "string[]"}},
              "The loot profiles that the player has.",
              [](Invocation& call) {
                  return list_files(call.stay, "loot", ".utl");
              }},
             {"routes",
              {},
              {{"names", "string[]"}},
              "The routes that the player has.",
              [](Invocation& call) {
                  return list_files(call.stay, "routes", ".nav");
              }},
             {"use_profile",
              {{"name", "string"}},
              outcome,
              "Reads a loot profile from the player's `loot` folder, for `judge`.",
              or_reason<use_profile>},
             {"judge",
              {{"id", "integer"}},
              {{"verdict", "Verdict"}},
              "What that profile says of an item or a ware.",
              judge_item},
             {"route",
              {{"name", "string"}},
              {{"route", "Route|false"}, {"reason", "string?"}},
              "Reads a route from the player's `routes` folder.",
              or_reason<read_route>},
             {"save_route",
              {{"name", "string"}, {"route", "table"}},
              outcome,
              "Writes a Route there. It replaces no file.",
              or_reason<save_route>}},
            file_records()};
}

} // namespace acdream::plugins
