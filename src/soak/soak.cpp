// A soak is a series of episodes. Each is a whole game on the embedded server, frame for frame the
// same as acdream plays with that command line and script.
#include "acdream/soak/soak.hpp"

#include "app/script/script_player.hpp"
#include "rambler.hpp"
#include "style_watch.hpp"

#include "acdream/app/clock.hpp"
#include "acdream/app/view_command.hpp"
#include "acdream/soak/judge.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace acdream::soak {
namespace {

constexpr double episode_s = 20;
constexpr int rays_per_frame = 24;
constexpr double first_freedom_check_s = 0.15; ///< After the player stops, and then each second.

/// An eye that moves less than this in that time is at rest.
constexpr float resting_within_m = 0.05F;
constexpr double resting_s = 1;

class Soak {
public:
    Soak(app::GameFiles& files, const Plan& plan)
        : files_{files}, plan_{plan}, rambler_{files.assets, plan.seed, plan.landblock},
          judge_{files.assets, plan.seed} {}

    Report run() && {
        while (report_.frames < plan_.frames) {
            play_episode();
        }
        std::erase_if(visited_, [](CellId cell) { return !is_indoors(cell); });
        report_.cells_visited = visited_.size();
        report_.cell_count = rambler_.room_count();
        report_.portals_crossed = rambler_.crossing_count();
        report_.retail_comfort = retail_meter_.comfort();
        report_.modern_comfort = modern_meter_.comfort();
        return std::move(report_);
    }

private:
    app::Options choose_options() {
        constexpr std::array<glm::ivec2, 5> sizes{
            {{960, 720}, {1152, 720}, {1280, 720}, {1680, 720}, {2560, 720}}};
        app::Options options{.dat_dir = plan_.options.dat_dir,
                             .script = "-",
                             .view_radius = 1,
                             .view = plan_.options.view};
        options.start = parse_location(format_location(rambler_.choose_start(judge_.reference())));
        const glm::ivec2 size = rambler_.one_of(sizes);
        options.width = size.x;
        options.height = size.y;
        options.frames_per_s = rambler_.one_of(std::array{30.0F, 60.0F, 144.0F});
        options.jitters = rambler_.one_of(std::array{false, false, true});
        options.view.camera.field_of_view_deg =
            rambler_.one_of(std::array{90.0F, 90.0F, 60.0F, 130.0F});
        if (plan_.walking_boom_m) {
            options.frames_per_s = 60;
            options.jitters = false;
            options.boom.distance_m = *plan_.walking_boom_m;
        }
        return options;
    }

    void play_episode() {
        options_ = choose_options();
        script_.clear();
        began_at_.reset();
        lingers_at_.reset();
        eye_rests_at_.reset();
        last_tick_.reset();

        app::ServerLink link{options_, files_};
        app::Clock clock{*options_.frames_per_s};
        clock.simulate(*options_.frames_per_s, options_.jitters);
        client::Client client{link.transport(), link.loader(), link.login(), clock.now(),
                              *options_.view_radius};
        StyleWatch retail{false, link.loader(), retail_meter_};
        StyleWatch modern{true, link.loader(), modern_meter_};
        app::Controls controls;
        controls.view_settings = options_.view;
        controls.set_boom(options_.boom);
        app::ScriptPlayer runner{{}, client, controls};
        runner.continue_with([&] {
            const std::string lines =
                plan_.walking_boom_m ? rambler_.choose_walk(client) : rambler_.choose_lines(client);
            script_ += lines;
            return app::script_from_text(lines, "soak");
        });

        const float aspect =
            static_cast<float>(options_.width) / static_cast<float>(options_.height);
        while (report_.frames < plan_.frames &&
               clock.now() - began_at_.value_or(clock.now()) < episode_s) {
            clock.next_frame(false);
            runner.advance(clock.now());
            controls.update(client.game(), clock.frame_s());
            controls.deliver(client);
            link.advance(clock.now());
            client.advance(clock.now());
            if (!client.failure().empty()) {
                throw std::runtime_error{
                    fmt::format("{}, playing {}", client.failure(), command_line_for(options_))};
            }
            if (std::ranges::any_of(client.all_events(), &game::AnyEvent::is<game::Arrived>)) {
                last_tick_.reset();
            }
            if (!runner.has_started()) {
                continue;
            }
            const auto retail_eye = retail.look(client, controls, clock.frame_s(), aspect);
            const auto modern_eye = modern.look(client, controls, clock.frame_s(), aspect);
            if (const auto& eye = options_.view.camera.is_modern ? modern_eye : retail_eye) {
                began_at_ = began_at_.value_or(clock.now());
                judge_frame(client, *eye, clock.now() - *began_at_);
            }
        }
        keep_loaded(client.world());
    }

    /// The modern style's eye may pass through thin things, but not stay in one.
    std::optional<Finding> check_eye(const camera::Eye& eye, const physics::Body& drawn,
                                     double time_s) {
        if (!options_.view.camera.is_modern) {
            return judge_.check_clearance(eye, drawn);
        }
        const Position place{eye.arm_end.cell, {eye.position}};
        if (!eye_rests_at_ || glm::length(offset(*eye_rests_at_, place)) > resting_within_m) {
            eye_rests_at_ = place;
            eye_rests_from_s_ = time_s;
        }
        const std::optional<Finding> finding =
            judge_.check_clearance(eye, drawn, reference::ThinThings::ignored);
        const bool rests = time_s - eye_rests_from_s_ > resting_s;
        return !finding && rests ? judge_.check_resting_place(eye) : finding;
    }

    void judge_frame(const client::Client& client, const camera::Eye& eye, double time_s) {
        const game::Figure& player = *client.game().player();
        const auto count = [&](const std::optional<Finding>& finding) {
            if (finding) {
                ++report_.failures[static_cast<std::size_t>(finding->fault)];
            }
            if (finding && !report_.first) {
                report_.first = {*finding,
                                 time_s,
                                 {eye.arm_end.cell, {eye.position}},
                                 command_line_for(options_),
                                 script_};
            }
        };
        ++report_.frames;
        visited_.insert({eye.arm_end.cell, player.body.position.cell});
        judge_.note_fixtures(client.game());

        physics::Body drawn = player.body;
        drawn.position = scene::drawn_position(client.world(), player, client.tick_fraction());
        count(check_eye(eye, drawn, time_s));

        // With the arm off the eye is meant to leave its cell, and what it sees is then undefined.
        if (!is_finite(eye.position) || !is_finite(eye.forward) || !is_finite(eye.up)) {
            count(Finding{Fault::eye_outside_cell, "the eye is not a number"});
        } else if (options_.view.camera.arm_collides || !eye.arm_hit) {
            report_.rays += rays_per_frame;
            visibility::Viewpoint view = scene::viewpoint_of(eye);
            view.inverts_side_test = plan_.inverts_side_test;
            count(judge_.check_cell(eye));
            count(judge_.check_sight(client.world(), eye,
                                     visibility::walk_portals(client.world(), view),
                                     rays_per_frame));
        }

        const Position& now = player.body.position;
        if (last_tick_ &&
            (last_tick_->cell != now.cell || last_tick_->frame.origin != now.frame.origin)) {
            // A slow frame runs two ticks, and the body may turn a corner between them.
            const bool ran_two = player.previous.position.frame.origin != last_tick_->frame.origin;
            physics::Body midway = player.body;
            midway.position = player.previous.position;
            count(ran_two ? judge_.check_step(*last_tick_, midway) : std::nullopt);
            count(judge_.check_step(player.previous.position, player.body));
            count(judge_.check_footing(player.body));
            note_cells(last_tick_->cell, now.cell);
        }
        // A wedged body may tremble rather than rest, so this does not wait for it to be still.
        if (!lingers_at_ || glm::length(offset(*lingers_at_, now)) >= Judge::free_at_m) {
            lingers_at_ = now;
            check_freedom_at_s_ = time_s + first_freedom_check_s;
        } else if (time_s >= check_freedom_at_s_) {
            check_freedom_at_s_ = time_s + 1;
            count(Judge::check_freedom(client.space(), player.body));
        }
        last_tick_ = now;
    }

    void note_cells(CellId from, CellId to) {
        const auto room = [](CellId cell) {
            return is_indoors(cell) ? cell : CellId{};
        };
        if (room(from) != room(to)) {
            rambler_.note_crossing(room(from), room(to));
        }
    }

    /// So that the next episodes need not load these again.
    void keep_loaded(const world::World& world) {
        constexpr std::size_t max_kept = 200;
        for (const auto& [id, block] : world.landblocks()) {
            kept_.push_front(block);
        }
        kept_.resize(std::min(kept_.size(), max_kept));
    }

    app::GameFiles& files_;
    const Plan& plan_;
    Rambler rambler_;
    Judge judge_;
    Report report_;
    ComfortMeter retail_meter_;
    ComfortMeter modern_meter_;
    std::set<CellId> visited_;
    std::deque<std::shared_ptr<const world::Landblock>> kept_;

    // Of the current episode.
    app::Options options_;
    std::string script_;
    std::optional<double> began_at_;
    std::optional<Position> last_tick_;
    std::optional<Position> lingers_at_;
    double check_freedom_at_s_ = 0;
    std::optional<Position> eye_rests_at_;
    double eye_rests_from_s_ = 0;
};

} // namespace

Report run(app::GameFiles& files, const Plan& plan) {
    return Soak{files, plan}.run();
}

} // namespace acdream::soak
