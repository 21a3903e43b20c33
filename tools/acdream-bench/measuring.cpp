#include "bench.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <random>

namespace {

thread_local std::uint64_t allocation_count = 0;

std::filesystem::path& own_path() {
    static std::filesystem::path path;
    return path;
}

} // namespace

void* operator new(std::size_t size) {
    ++allocation_count;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace acdream::bench {

std::uint64_t allocations_so_far() {
    return allocation_count;
}

Row ratio_row(std::string name, double ours, double baseline, std::string unit, double max_ratio) {
    return {std::move(name),    ours,     baseline, std::move(unit), ours / baseline,
            Row::Goal::at_most, max_ratio};
}

std::optional<Row> lone_row(std::string name, std::optional<double> ours, std::string unit,
                            double max) {
    if (!ours) {
        return std::nullopt;
    }
    return Row{std::move(name),    *ours, std::nullopt, std::move(unit), *ours,
               Row::Goal::at_most, max};
}

void set_own_path(const std::filesystem::path& path) {
    own_path() = path;
}

std::optional<double> run_probe(std::string_view what, std::vector<std::string> more_words) {
    more_words.insert(more_words.begin(),
                      {own_path().string(), std::string{probe_flag}, std::string{what}});
    if (is_battle()) {
        more_words.emplace_back(battle_flag);
    }
    return parse_float(trim(output_of(std::move(more_words))));
}

bool& is_battle() {
    static bool is_on = false;
    return is_on;
}

std::filesystem::path scratch_path() {
    return std::filesystem::temp_directory_path() /
           fmt::format("acdream-bench-{}", std::random_device{}());
}

double seconds_of(const std::function<void()>& work) {
    const double began_at = monotonic_seconds();
    work();
    return monotonic_seconds() - began_at;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

std::vector<double> race(const std::vector<std::function<void()>>& runners, int rounds) {
    std::vector<std::vector<double>> times(runners.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t runner = 0; runner < runners.size(); ++runner) {
            times[runner].push_back(seconds_of(runners[runner]));
        }
    }
    std::vector<double> medians;
    std::ranges::transform(times, std::back_inserter(medians), median);
    return medians;
}

} // namespace acdream::bench
