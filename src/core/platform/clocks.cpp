#include "acdream/core/platform.hpp"

#include <chrono>
#include <thread>

namespace acdream {

double monotonic_seconds() {
    const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>{since_start}.count();
}

std::int64_t unix_seconds() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

void sleep_seconds(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>{seconds});
}

} // namespace acdream
