#include "game/handlers.hpp"

namespace acdream::game {

void Handlers::add(const std::type_info& type, Handler handler) {
    handlers_[type].push_back(std::move(handler));
}

void Handlers::ignore(std::string_view ace_name, std::string_view reason) {
    reasons_to_ignore_[ace_name] = reason;
}

void Handlers::dispatch(const cmd::Context& context, const AnyValue& subject) const {
    const auto found = handlers_.find(subject.type());
    if (found == handlers_.end()) {
        return;
    }
    for (const Handler& handler : found->second) {
        handler(context, subject.address());
    }
}

bool Handlers::handles(const std::type_info& type) const {
    return handlers_.contains(type);
}

std::optional<std::string_view> Handlers::reason_to_ignore(std::string_view ace_name) const {
    const auto found = reasons_to_ignore_.find(ace_name);
    return found != reasons_to_ignore_.end() ? std::optional{found->second} : std::nullopt;
}

} // namespace acdream::game
