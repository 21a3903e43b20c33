// The loader thread, which keeps file access and decoding out of the frame.
#pragma once

#include "acdream/world/assets.hpp"

#include <atomic>
#include <functional>

namespace acdream::world {

/// Something that has been asked for. Dropping it before its turn cancels the work.
template <class T>
class Pending {
public:
    [[nodiscard]] bool is_ready() const { return ready_.load(std::memory_order_acquire); }

    /// Only once it is ready.
    [[nodiscard]] const std::shared_ptr<const T>& value() const { return value_; }

    void fulfil(std::shared_ptr<const T> value) {
        value_ = std::move(value);
        ready_.store(true, std::memory_order_release);
    }

private:
    std::shared_ptr<const T> value_;
    std::atomic<bool> ready_ = false;
};

template <class T>
using Request = std::shared_ptr<const Pending<T>>;

enum class Loading {
    in_background,
    at_once, ///< On the caller's thread, so that a run repeats exactly.
    on_cue,  ///< On the caller's thread too, but only in `finish_one`: a delay that repeats.
};

/// Loads things in the order in which they are asked for, but landblocks after all else: there may
/// be a hundred waiting, most of them far away. Several clients may share one.
class Loader {
public:
    Loader(Assets& assets, Loading mode);
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    Request<Landblock> landblock(LandblockId id);
    Request<Landblock> landblock(LandblockId id, Rooms rooms);
    Request<Model> model(DataId id, dat::Appearance appearance);
    Request<dat::PhysicsScript> script(DataId id);
    Request<dat::PhysicsScript> effect(DataId table, std::uint32_t kind, float intensity);
    Request<ParticleKind> particle_kind(DataId emitter);

    /// For what a higher module makes of the files. `load` must not throw.
    template <class T>
    Request<T> request(std::function<std::shared_ptr<const T>()> load) {
        const auto pending = std::make_shared<Pending<T>>();
        auto job = [wanted = std::weak_ptr{pending}, load = std::move(load)] {
            if (const auto still_wanted = wanted.lock()) {
                still_wanted->fulfil(load());
            }
        };
        add_job(std::move(job), std::is_same_v<T, Landblock>);
        return pending;
    }

    /// When loading on cue: how many requests are waiting, and doing the one at that index.
    [[nodiscard]] std::size_t waiting_count() const { return waiting_.size(); }
    void finish_one(std::size_t index);

    [[nodiscard]] Assets& assets() const { return assets_; }

private:
    class Worker;

    void add_job(std::function<void()> job, bool can_wait);

    Assets& assets_;
    std::unique_ptr<Worker> worker_; ///< Null unless loading in the background.
    bool waits_for_cue_;
    std::vector<std::function<void()>> waiting_;
};

} // namespace acdream::world
