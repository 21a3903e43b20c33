#include "support/hosting.hpp"

#include "support/worlds.hpp"

#include "acdream/app/stage.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"

namespace acdream::test {

DemoFolder::DemoFolder(std::string_view name) : path_{parent_.path() / name} {
    std::filesystem::create_directories(path_);
    dat::write_folder(demo().files, path_);
}

BackgroundServer::BackgroundServer()
    : server_{server::bind_loopback_ports(), app::describe_world(demo_assets(), {})},
      address_{net::to_string(server_.address())}, thread_{&BackgroundServer::serve, this} {}

BackgroundServer::~BackgroundServer() {
    is_stopping_ = true;
    thread_.join();
}

void BackgroundServer::serve() {
    constexpr double serve_interval_s = 0.002;
    while (!is_stopping_) {
        server_.advance(monotonic_seconds());
        sleep_seconds(serve_interval_s);
    }
}

} // namespace acdream::test
