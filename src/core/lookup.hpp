#pragma once

#include <map>

namespace acdream {

/// Zero, false or empty for a key that the table lacks.
template <class Key, class Value>
Value found_or_zero(const std::map<Key, Value>& table, const std::type_identity_t<Key>& key) {
    const auto found = table.find(key);
    return found != table.end() ? found->second : Value{};
}

} // namespace acdream
