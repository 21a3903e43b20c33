// The waves and sound tables that have been used lately. The loader's thread reads them.
#pragma once

#include "audio/mixing/clip.hpp"

#include "acdream/world/loader.hpp"

namespace acdream::audio {

class SoundBank {
public:
    /// About six minutes of one channel.
    static constexpr std::size_t usual_max_bytes = 32 << 20;

    /// The loader must outlive this.
    explicit SoundBank(world::Loader& loader, std::size_t max_bytes = usual_max_bytes)
        : loader_{loader}, max_bytes_{max_bytes} {}

    /// Each is null until it has loaded. What is missing is empty, and so is what is damaged, which
    /// also gets one line in the log.
    std::shared_ptr<const Clip> clip(DataId wave);
    std::shared_ptr<const dat::SoundTable> table(DataId id);

    /// Forgets what has gone unused for longest, until the rest fits.
    void trim();

    /// Of all that has loaded and is kept.
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Entry {
        world::Request<Clip> clip; ///< An entry has one of these two.
        world::Request<dat::SoundTable> table;
        std::uint64_t last_use = 0;

        [[nodiscard]] std::size_t bytes() const;
    };

    Entry& use(DataId id);

    world::Loader& loader_;
    std::size_t max_bytes_;
    std::map<DataId, Entry> entries_;
    std::uint64_t uses_ = 0;
};

} // namespace acdream::audio
