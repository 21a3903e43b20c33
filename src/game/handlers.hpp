// Who is told of each type of message or event.
#pragma once

#include "acdream/command/context.hpp"
#include "acdream/core/any_value.hpp"

#include <functional>
#include <optional>
#include <string_view>
#include <typeindex>
#include <unordered_map>

namespace acdream::game {

class Handlers {
public:
    /// Subscribes a member function to a message or an event. Its object, and its parameters after
    /// the first, come from the Context.
    template <class Subject, class Owner, class... Needs>
    void on(void (Owner::*handler)(const Subject&, Needs&...)) {
        add(typeid(Subject), [handler](const cmd::Context& context, const void* subject) {
            (context.get<Owner>().*handler)(*static_cast<const Subject*>(subject),
                                            context.get<std::remove_const_t<Needs>>()...);
        });
    }

    /// The same for a free function.
    template <class Subject, class... Needs>
    void on(void (*handler)(const Subject&, Needs&...)) {
        add(typeid(Subject), [handler](const cmd::Context& context, const void* subject) {
            handler(*static_cast<const Subject*>(subject),
                    context.get<std::remove_const_t<Needs>>()...);
        });
    }

    /// Says why nothing comes of a message. A test fails for one that has neither a handler nor
    /// such a reason.
    void ignore(std::string_view ace_name, std::string_view reason);

    /// Calls its handlers in the order in which they subscribed.
    void dispatch(const cmd::Context& context, const AnyValue& subject) const;

    [[nodiscard]] bool handles(const std::type_info& type) const;
    [[nodiscard]] std::optional<std::string_view> reason_to_ignore(std::string_view ace_name) const;

private:
    using Handler = std::function<void(const cmd::Context& context, const void* subject)>;

    void add(const std::type_info& type, Handler handler);

    std::unordered_map<std::type_index, std::vector<Handler>> handlers_;
    std::unordered_map<std::string_view, std::string_view> reasons_to_ignore_;
};

} // namespace acdream::game
