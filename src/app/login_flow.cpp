#include "app/login_flow.hpp"

#include "demo/guide/title_view.hpp"

namespace acdream::app {

bool LoginFlow::skips_title(const Options& options) {
    return options.remote || options.has_dat_dir || options.start || options.trace ||
           !options.character.empty();
}

void LoginFlow::log_in_as_told(const std::shared_ptr<GameFiles>& named_files) {
    Options options = settings_.complete(given_);
    options.stops_at_list = options.remote || !options.character.empty();
    if (options.remote) {
        const std::string name = fmt::format("{}:{}", options.remote->host, options.remote->port);
        begin_login(std::move(options), name, named_files);
    } else if (named_files) {
        begin_login(std::move(options), "Offline", named_files);
    } else {
        begin_login(std::move(options), std::string{demogen::offline_name}, demo_files());
    }
}

void LoginFlow::advance(double now) {
    if (login_ && unsaved_login_ && login_->is_at_list()) {
        profile::remember_login(settings_.preferences(), unsaved_login_->server,
                                unsaved_login_->account);
        unsaved_login_.reset();
    }
    if (login_ && login_->is_over()) {
        end_preview();
        login_.reset();
        unsaved_login_.reset();
    }
    if (backdrop_) {
        backdrop_->advance(now);
    }
}

void LoginFlow::draw(double now, float seconds) {
    const std::optional<scene::Scene> scene = build_backdrop(now, seconds);
    const std::optional<ui::LoginRequest> request = display_.draw_login_screen(
        scene ? &*scene : nullptr, {.login = login_ ? std::optional{login_->state()} : std::nullopt,
                                    .now = now,
                                    .darkness = scene ? backdrop_->darkness(now) : 1});
    display_.window().present();
    if (request) {
        carry_out(*request, now);
    }
}

void LoginFlow::make_way_for_world() {
    backdrop_.reset();
    draw_from(login_->session()->files());
}

void LoginFlow::draw_from(const std::shared_ptr<GameFiles>& files) {
    if (files != drawn_files_) {
        display_.use_region(files->assets.region());
        drawn_files_ = files;
    }
}

/// A login that goes straight into the world is not kept waiting for a backdrop.
std::optional<scene::Scene> LoginFlow::build_backdrop(double now, float seconds) {
    if (!backdrop_ && (!login_ || login_->failure() || login_->is_at_list())) {
        backdrop_.emplace(demo_files(), now);
    }
    if (!backdrop_) {
        return std::nullopt;
    }
    const std::optional<ui::Preview> preview = display_.login_screen().preview();
    if (preview && login_ && login_->session() != nullptr) {
        backdrop_->preview(*preview, login_->session()->loader());
    } else {
        backdrop_->end_preview();
    }
    draw_from(backdrop_->files());
    return backdrop_->build_scene(display_.window().size(), now, seconds);
}

void LoginFlow::carry_out(const ui::LoginRequest& request, double now) {
    namespace asked = ui::login_request;
    if (std::holds_alternative<asked::Quit>(request)) {
        wants_to_quit_ = true;
    } else if (std::holds_alternative<asked::PlayOffline>(request)) {
        begin_login(fresh_options(), std::string{demogen::offline_name}, demo_files());
    } else if (const auto* log_in = std::get_if<asked::LogIn>(&request)) {
        log_in_to(*log_in);
    } else if (std::holds_alternative<asked::GoBack>(request)) {
        login_->leave(now);
    } else if (std::holds_alternative<asked::TryAgain>(request)) {
        end_preview();
        login_->try_again();
    } else {
        login_->carry_out(request);
    }
}

/// For a login that the command line has not spoken of.
Options LoginFlow::fresh_options() const {
    return settings_.complete({.time_of_day = given_.time_of_day,
                               .view_radius = given_.view_radius,
                               .stops_at_list = true,
                               .record = given_.record,
                               .reconnects = given_.reconnects});
}

void LoginFlow::log_in_to(const ui::login_request::LogIn& request) {
    const profile::Server& server = request.server;
    Options options = fresh_options();
    options.remote = {server.host, server.port, request.account, request.password};
    options.dat_dir = server.dat_folder.empty() ? given_.dat_dir : server.dat_folder;
    options.client_version =
        server.client_version.empty() ? given_.client_version : server.client_version;
    begin_login(std::move(options), server.name, nullptr);
    unsaved_login_ = {server, request.account};
}

void LoginFlow::begin_login(Options options, std::string server_name,
                            std::shared_ptr<GameFiles> files) {
    login_.emplace(std::move(options), std::move(server_name), std::move(files));
    display_.begin_session(login_->is_remote());
}

/// The preview reads from the login's files, and so must end before the login does.
void LoginFlow::end_preview() {
    if (backdrop_) {
        backdrop_->end_preview();
    }
}

std::shared_ptr<GameFiles> LoginFlow::demo_files() {
    std::shared_ptr<GameFiles> files = demo_files_.lock();
    if (!files) {
        files = std::make_shared<GameFiles>(Options{}, [this](float share, std::string_view task) {
            display_.show_progress(share, task);
        });
        demo_files_ = files;
    }
    return files;
}

} // namespace acdream::app
