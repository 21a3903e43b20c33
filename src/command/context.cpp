#include "acdream/command/context.hpp"

#include <stdexcept>
#include <string>

namespace acdream::cmd {

void Context::provide_all(const Context& other) {
    for (const Entry& entry : other.entries_) {
        set(*entry.type, entry.object);
    }
}

void Context::set(const std::type_info& type, void* object) {
    for (Entry& entry : entries_) {
        if (*entry.type == type) {
            entry.object = object;
            return;
        }
    }
    entries_.push_back({&type, object});
}

void* Context::find(const std::type_info& type) const {
    for (const Entry& entry : entries_) {
        if (*entry.type == type) {
            return entry.object;
        }
    }
    return nullptr;
}

void* Context::get(const std::type_info& type) const {
    void* object = find(type);
    if (object == nullptr) {
        throw std::logic_error{std::string{"nothing has provided a "} + type.name()};
    }
    return object;
}

} // namespace acdream::cmd
