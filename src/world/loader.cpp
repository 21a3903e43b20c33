#include "acdream/world/loader.hpp"

#include <condition_variable>
#include <deque>
#include <thread>

namespace acdream::world {

/// A thread and its queue of jobs.
class Loader::Worker {
public:
    Worker()
        : thread_{[this] {
              work();
          }} {}

    ~Worker() {
        {
            const std::scoped_lock lock{mutex_};
            stopping_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

    void add(std::function<void()> job, bool can_wait) {
        const std::scoped_lock lock{mutex_};
        (can_wait ? later_jobs_ : jobs_).push_back(std::move(job));
        wake_.notify_one();
    }

private:
    void work() {
        std::unique_lock lock{mutex_};
        while (true) {
            wake_.wait(lock,
                       [this] { return stopping_ || !jobs_.empty() || !later_jobs_.empty(); });
            if (stopping_) {
                return;
            }
            auto& queue = jobs_.empty() ? later_jobs_ : jobs_;
            const std::function<void()> job = std::move(queue.front());
            queue.pop_front();
            lock.unlock();
            job();
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> jobs_;
    std::deque<std::function<void()>> later_jobs_;
    bool stopping_ = false;
    std::thread thread_; ///< Last, so that it starts when the rest exists.
};

Loader::Loader(Assets& assets, Loading mode)
    : assets_{assets},
      worker_{mode == Loading::in_background ? std::make_unique<Worker>() : nullptr},
      waits_for_cue_{mode == Loading::on_cue} {}

Loader::~Loader() = default;

void Loader::add_job(std::function<void()> job, bool can_wait) {
    if (worker_) {
        worker_->add(std::move(job), can_wait);
    } else if (waits_for_cue_) {
        waiting_.emplace_back(std::move(job));
    } else {
        job();
    }
}

void Loader::finish_one(std::size_t index) {
    const std::function<void()> job = std::move(waiting_.at(index));
    waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(index));
    job();
}

Request<Landblock> Loader::landblock(LandblockId id) {
    return landblock(id, Rooms::all);
}

Request<Landblock> Loader::landblock(LandblockId id, Rooms rooms) {
    return request<Landblock>([this, id, rooms] { return assets_.landblock(id, rooms); });
}

Request<Model> Loader::model(DataId id, dat::Appearance appearance) {
    return request<Model>(
        [this, id, appearance = std::move(appearance)] { return assets_.model(id, appearance); });
}

Request<dat::PhysicsScript> Loader::script(DataId id) {
    return request<dat::PhysicsScript>([this, id] { return assets_.script(id); });
}

Request<dat::PhysicsScript> Loader::effect(DataId table, std::uint32_t kind, float intensity) {
    return request<dat::PhysicsScript>(
        [=, this] { return assets_.effect(table, kind, intensity); });
}

Request<ParticleKind> Loader::particle_kind(DataId emitter) {
    return request<ParticleKind>([this, emitter] { return assets_.particle_kind(emitter); });
}

} // namespace acdream::world
