// The objects that handlers may ask for. A handler names what it needs as its parameters, and so
// the tables of commands and messages can be built, listed and checked before there is any game.
#pragma once

#include <type_traits>
#include <typeinfo>
#include <vector>

namespace acdream::cmd {

/// It holds at most one object of each type, and owns none.
class Context {
public:
    template <class T>
    void provide(T& object) {
        set(typeid(T), &object);
    }

    template <class T>
    void withdraw() {
        set(typeid(T), nullptr);
    }

    void provide_all(const Context& other);

    /// Null if there is none.
    template <class T>
    [[nodiscard]] T* find() const {
        return static_cast<T*>(find(typeid(T)));
    }

    /// Throws std::logic_error if there is none.
    template <class T>
    [[nodiscard]] T& get() const {
        return *static_cast<T*>(get(typeid(T)));
    }

private:
    struct Entry {
        const std::type_info* type;
        void* object;
    };

    void set(const std::type_info& type, void* object);
    [[nodiscard]] void* find(const std::type_info& type) const;
    [[nodiscard]] void* get(const std::type_info& type) const;

    std::vector<Entry> entries_;
};

} // namespace acdream::cmd
