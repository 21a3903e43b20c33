#include "ui/login/creation_page.hpp"

#include "ui/widgets.hpp"

#include "acdream/client/default_character.hpp"
#include "acdream/core/text.hpp"
#include "acdream/rules/creation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

using protocol::CharacterLooks;
using protocol::Training;

enum CreationTab : std::size_t {
    origin_page,
    face_page,
    clothes_page,
    attributes_page,
    skills_page
};
constexpr std::array<std::string_view, 5> creation_tab_names{"Origin", "Face", "Clothes",
                                                             "Attributes", "Skills"};

/// This many of rules::features_of, from the first, go on the Face tab. The rest are clothes.
constexpr std::size_t features_of_face = 6;

constexpr std::array<std::string_view, 6> attribute_meanings{
    "How hard you hit, and how much you can carry.",
    "Your health and your stamina.",
    "How often your blows land.",
    "How fast you run, swing and dodge.",
    "Your grasp of magic and of lore.",
    "Your mana, and the force of your will."};

/// Steps through a list of numbered things. Returns whether `chosen` has changed.
template <class NameOf>
bool choose_among(std::string_view name, const std::vector<std::uint32_t>& values,
                  std::uint32_t& chosen, const NameOf& name_of) {
    const auto index = static_cast<std::size_t>(std::ranges::find(values, chosen) - values.begin());
    if (index == values.size()) {
        return false;
    }
    chosen = values[stepper(name, name_of(index), index, values.size())];
    return chosen != values[index];
}

template <class Value>
bool choose_from_table(std::string_view name, const dat::Table<std::uint32_t, Value>& table,
                       std::uint32_t& chosen) {
    std::vector<std::uint32_t> keys;
    for (const auto& entry : table) {
        keys.push_back(entry.key);
    }
    return choose_among(name, keys, chosen, [&table](std::size_t index) {
        return std::next(table.begin(), static_cast<std::ptrdiff_t>(index))->value.name;
    });
}

void shade_slider(std::string_view name, double& shade) {
    constexpr int steps = 100;
    int step = static_cast<int>(std::lround(shade * steps));
    if (slider(name, step, 0, steps)) {
        shade = static_cast<double>(step) / steps;
    }
}

void show_credits(std::string_view name, std::int64_t left) {
    value_row(name, grouped(left), left < 0 ? colour::warning : colour::gold);
    separator();
}

} // namespace

CreationPage::CreationPage(const dat::Library& library)
    : tables_{rules::read_tables(library)}, creation_{client::default_character(library)} {
    creation_.name.clear();
}

Preview CreationPage::preview() const {
    return {rules::gender_of(tables_, creation_), creation_.looks, tab_ == face_page};
}

void CreationPage::show_origin() {
    if (choose_from_table("Heritage", tables_.creation.heritages, creation_.heritage)) {
        rules::keep_choices_valid(tables_, creation_);
        rules::apply_template(tables_, creation_, creation_.template_index);
    }
    const dat::Heritage& heritage = *rules::heritage_of(tables_, creation_);
    if (choose_from_table("Gender", heritage.genders, creation_.gender)) {
        rules::keep_choices_valid(tables_, creation_);
    }
    if (const std::size_t index = creation_.template_index; index < heritage.professions.size()) {
        const std::size_t next = stepper("Template", heritage.professions[index].name, index,
                                         heritage.professions.size());
        if (next != index) {
            rules::apply_template(tables_, creation_, static_cast<std::uint32_t>(next));
        }
    }
    const std::vector<std::uint32_t> areas = rules::start_areas_of(tables_, heritage);
    choose_among("Start in", areas, creation_.start_area, [&](std::size_t index) {
        return tables_.creation.start_areas.at(areas[index]).name;
    });
    label("A template sets your attributes and skills. Change them on their own pages, or just "
          "give a name and begin.",
          colour::dim, Face::small);
    separator();
    const rules::Sheet sheet = rules::starting_sheet(tables_, creation_);
    for (const rules::Stat attribute : rules::attributes) {
        value_row(rules::name_of(tables_, attribute),
                  grouped(rules::value_of(tables_, sheet, attribute)));
    }
}

void CreationPage::show_looks() {
    const dat::Gender* gender = rules::gender_of(tables_, creation_);
    const std::vector<rules::Feature> features =
        gender != nullptr ? rules::features_of(*gender) : std::vector<rules::Feature>{};
    for (std::size_t place = 0; place < features.size(); ++place) {
        const rules::Feature& feature = features[place];
        if ((place < features_of_face) == (tab_ == face_page) && feature.values.size() > 1) {
            choose_among(feature.name, feature.values, creation_.looks.*feature.member,
                         [&feature](std::size_t index) {
                             return feature.value_names.empty()
                                        ? fmt::format("{} of {}", index + 1, feature.values.size())
                                        : feature.value_names[index];
                         });
        }
    }
    CharacterLooks& looks = creation_.looks;
    if (tab_ == face_page) {
        shade_slider("Skin tone", looks.skin_shade);
        shade_slider("Hair shade", looks.hair_shade);
    } else {
        shade_slider("Dye shade", looks.shirt_shade);
        looks.headgear_shade = looks.trousers_shade = looks.footwear_shade = looks.shirt_shade;
    }
}

void CreationPage::show_attributes() {
    const std::int64_t credits = rules::attribute_credits_left(tables_, creation_);
    show_credits("Points left to spend", credits);
    for (std::size_t index = 0; index < rules::attributes.size(); ++index) {
        const rules::Stat attribute = rules::attributes.at(index);
        std::uint32_t& value = creation_.attributes.*rules::starting_member(attribute);
        int wanted = static_cast<int>(value);
        if (slider(rules::name_of(tables_, attribute), wanted, rules::min_attribute,
                   rules::max_attribute)) {
            value = static_cast<std::uint32_t>(
                std::min<std::int64_t>(wanted, value + std::max<std::int64_t>(credits, 0)));
        }
        tooltip(attribute_meanings.at(index));
    }
    label(credits > 0 ? "Points that you leave are lost." : "To raise one, lower another first.",
          colour::dim, Face::small);
    separator();
    const rules::Sheet sheet = rules::starting_sheet(tables_, creation_);
    for (const rules::Stat vital : rules::vitals) {
        value_row(rules::name_of(tables_, vital), grouped(rules::value_of(tables_, sheet, vital)));
    }
}

void CreationPage::show_skills() {
    show_credits("Skill credits left", rules::skill_credits_left(tables_, creation_));
    const ScrollArea list{"skills", 0};
    constexpr std::array<std::string_view, 3> levels{"Untrained", "Trained", "Specialised"};
    for (const auto& [skill, id] : rules::skills_by_name(tables_)) {
        if (id >= creation_.skills.size() || creation_.skills.at(id) == Training::absent) {
            continue;
        }
        Training& training = creation_.skills.at(id);
        const std::size_t level = static_cast<std::size_t>(training) - 1;
        const std::int64_t cost =
            rules::cost_of(tables_, creation_.heritage, id, std::max(training, Training::trained));
        std::string value{levels.at(level)};
        if (cost > 0) {
            value += training == Training::untrained ? fmt::format(", costs {}", cost)
                                                     : fmt::format(" ({})", cost);
        }
        ImGui::BeginGroup();
        training = static_cast<Training>(stepper(skill->name, value, level, levels.size()) + 1);
        ImGui::EndGroup();
        tooltip(skill->description);
    }
}

bool CreationPage::show(std::string_view refusal, const Input& input,
                        std::optional<LoginRequest>& request) {
    const FramedWindow window{"New character", {{0.27F, 0.5F}, {1, 0}, {27.5F, 33.6F}}};
    tabs(creation_tab_names, tab_);
    {
        const ScrollArea choices{"choices", 7.2F};
        if (tab_ == origin_page) {
            show_origin();
        } else if (tab_ == attributes_page) {
            show_attributes();
        } else if (tab_ == skills_page) {
            show_skills();
        } else {
            show_looks();
        }
    }
    separator();
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    text_field("Name", creation_.name);

    const std::optional<std::string> problem = rules::problem_with_choices(tables_, creation_);
    const bool is_ready = !problem && !trim(creation_.name).empty();
    {
        const ScrollArea message{"message", 1.9F};
        label(as_sentence(problem.value_or(std::string{has_tried_ ? refusal : ""})),
              colour::warning);
    }
    const float width = equal_width(2);
    const bool goes_back = button("Back", {width});
    same_line();
    if (button("Create and play", {width, enabled_if(is_ready, Look::lit)}) ||
        (is_ready && input.has(EditKey::enter))) {
        request = login_request::Create{creation_};
        has_tried_ = true;
    }
    return !goes_back;
}

} // namespace acdream::ui
