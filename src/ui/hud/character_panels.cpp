// The character sheet, and what the player makes of something that it examines.
#include "view.hpp"

#include "acdream/game/character.hpp"
#include "acdream/rules/creation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr std::array<std::string_view, 2> tab_names{"Attributes", "Skills"};
constexpr glm::vec2 below_vitals{screen_margin, 8.6F};
constexpr float price_width = 7.4F;

/// A name and a value, with room left for a button.
void begin_line(const View& view, rules::Stat stat, std::string_view meaning) {
    const glm::vec2 size{room_left() - price_width - 0.6F, 1.35F};
    ImGui::Dummy(px(size * em()));
    tip(meaning);
    const Box box = last_box();
    const std::uint32_t value = rules::value_of(view.game.tables(), view.game.sheet(), stat);
    paint_text(page(), box.at({0, 0.5F}), rules::name_of(view.game.tables(), stat),
               {.anchor = {0, 0.5F}});
    paint_text(page(), box.at({1, 0.5F}), grouped(value), {colour::gold, Face::bold, {1, 0.5F}});
}

void offer(const View& view, rules::Stat stat, const std::string& price, bool can_pay) {
    beside();
    const std::string name = "Raise " + rules::name_of(view.game.tables(), stat);
    if (button(price, {room_left(), enabled_if(can_pay), 1.35F, name})) {
        view.send(game::Raise{stat});
    }
}

void show_stat(const View& view, rules::Stat stat, std::string_view meaning = {}) {
    begin_line(view, stat, meaning);
    if (const auto cost = rules::cost_of_raising(view.game.tables(), view.game.sheet(), stat)) {
        constexpr std::uint32_t million = 1'000'000;
        const std::string price =
            *cost < million ? grouped(*cost)
                            : fmt::format("{:.1f}M", static_cast<double>(*cost) / million);
        offer(view, stat, "+1 for " + price, *cost <= view.game.sheet().unspent_experience());
        tip(fmt::format("One more point takes {} experience.", grouped(*cost)));
    }
}

void show_skills(const View& view, protocol::Training training, std::string_view heading) {
    const rules::Tables& tables = view.game.tables();
    auto skills = rules::skills_by_name(tables);
    std::erase_if(skills, [&](const auto& entry) {
        return view.game.sheet().training_in(entry.second) != training;
    });
    if (!skills.empty()) {
        label(heading, colour::dim, Face::small);
    }
    for (const auto& [skill, id] : skills) {
        if (training != protocol::Training::untrained) {
            show_stat(view, rules::skill(id), skill->description);
            continue;
        }
        const std::int64_t credits = rules::cost_of(tables, 0, id, protocol::Training::trained);
        begin_line(view, rules::skill(id), skill->description);
        offer(view, rules::skill(id), fmt::format("Train for {}", credits),
              credits <= view.game.sheet().number(protocol::property::int_skill_credits));
        tip(fmt::format("Training takes {} skill credits.", credits));
    }
}

} // namespace

void show_sheet(const View& view, std::size_t& tab, bool& is_open) {
    const rules::Sheet& sheet = view.game.sheet();
    const Panel panel{"Character", {{0, 0}, below_vitals, {21, 25.6F}}, &is_open};
    entry("Experience to spend", grouped(sheet.unspent_experience()), colour::gold);
    if (tab == attributes_tab) {
        entry("Experience in all", grouped(sheet.total_experience()));
    } else {
        entry("Skill credits", grouped(sheet.number(protocol::property::int_skill_credits)));
    }
    tabs(tab_names, tab);

    const Scroller list{"figures", 0};
    if (tab == attributes_tab) {
        for (const rules::Stat stat : rules::attributes) {
            show_stat(view, stat);
        }
        rule();
        for (const rules::Stat stat : rules::vitals) {
            show_stat(view, stat);
        }
    } else {
        show_skills(view, protocol::Training::specialised, "Specialised");
        show_skills(view, protocol::Training::trained, "Trained");
        show_skills(view, protocol::Training::untrained, "Untrained");
    }
}

void show_appraisal(const View& view) {
    const std::optional<protocol::Appraisal>& appraisal = view.game.appraisal();
    const game::Object* object = appraisal ? view.find(appraisal->id) : nullptr;
    if (object == nullptr) {
        return;
    }
    constexpr float width = 17;
    constexpr float tallest_text = 17;
    const std::vector<std::string> lines = game::describe_appraisal(view.game.tables(), *appraisal);
    float height = 0;
    for (const std::string& line : lines) {
        height += (size_of(line, Face::plain, (width - 1.7F) * em()).y +
                   ImGui::GetStyle().ItemSpacing.y) /
                  em();
    }

    bool is_open = true;
    const Panel panel{"Examine",
                      {{0, 0}, below_vitals, {width, 5.6F + std::min(height, tallest_text)}},
                      &is_open};
    centred_label(title_of(*object), colour_of(*object), Face::bold);
    const Scroller text{"lines", 0};
    for (const std::string& line : lines) {
        label(line);
    }
    if (!is_open) {
        view.send(game::Examine{});
    }
}

} // namespace acdream::ui
