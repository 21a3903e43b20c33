// The trace: one line of JSON for each frame. See docs/scripts.md.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/scene/scene.hpp"

#include <filesystem>
#include <fstream>

namespace acdream::app {

struct FrameCost {
    int draws = 0;
    double cpu_ms = 0;
};

class Trace {
public:
    /// Throws Failure, as do the others, if the file cannot be written.
    explicit Trace(std::filesystem::path path);

    void write(double now, const client::Client& client, const scene::Scene& scene, FrameCost cost);
    void finish();

private:
    void check() const;

    std::filesystem::path path_;
    std::ofstream file_;
    std::optional<double> began_at_;
};

} // namespace acdream::app
