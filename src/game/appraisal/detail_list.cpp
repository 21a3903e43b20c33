#include "game/appraisal/detail_list.hpp"

#include "core/lookup.hpp"

#include "acdream/core/text.hpp"

#include <cmath>

namespace acdream::game {

std::int32_t DetailList::number(std::uint32_t key) const {
    return found_or_zero(appraisal.properties.ints, key);
}

double DetailList::real(std::uint32_t key) const {
    return found_or_zero(appraisal.properties.floats, key);
}

bool DetailList::flag(std::uint32_t key) const {
    return found_or_zero(appraisal.properties.bools, key);
}

std::string DetailList::text(std::uint32_t key) const {
    return std::string{trim(found_or_zero(appraisal.properties.strings, key))};
}

bool DetailList::has_number(std::uint32_t key) const {
    return appraisal.properties.ints.contains(key);
}

void DetailList::add(std::string line, Detail::Tone tone) {
    if (!line.empty()) {
        lines.push_back({std::move(line), tone});
    }
}

void DetailList::add_labelled(std::string_view label, std::string_view value) {
    if (!value.empty()) {
        add(fmt::format("{}: {}", label, value));
    }
}

void DetailList::add_number(std::string_view label, std::uint32_t key) {
    if (has_number(key)) {
        add_labelled(label, std::to_string(number(key)));
    }
}

void DetailList::add_factor(std::string_view label, double factor) {
    const double percent = std::round((factor - 1) * 1000) / 10;
    if (factor != 0 && percent != 0) {
        add_labelled(label, fmt::format("{:+g}%", percent));
    }
}

std::string scribe_of(const protocol::Appraisal& appraisal) {
    return found_or_zero(appraisal.properties.strings, appraised::string_scribe);
}

} // namespace acdream::game
