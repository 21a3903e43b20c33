// An immutable value of any type. Messages and events travel as these, so that no header has to
// list them all.
#pragma once

#include "acdream/core/pooled.hpp"

#include <concepts>
#include <typeinfo>
#include <utility>

namespace acdream {

/// Unlike std::any it takes its memory from the pool, and copies share the value. All copies must
/// stay on one thread.
class AnyValue {
public:
    template <class T>
        requires(!std::same_as<T, AnyValue>)
    AnyValue(T value) : shared_{new Holder<T>{std::move(value)}} {}

    AnyValue(const AnyValue& other) noexcept : shared_{other.shared_} { ++shared_->owners; }
    AnyValue& operator=(AnyValue other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~AnyValue();

    [[nodiscard]] const std::type_info& type() const { return shared_->type; }

    /// Of the value, for code that has learnt its type in another way.
    [[nodiscard]] const void* address() const { return shared_->address; }

    template <class T>
    [[nodiscard]] bool is() const {
        return type() == typeid(T);
    }

    /// Null if it holds another type.
    template <class T>
    [[nodiscard]] const T* as() const {
        return is<T>() ? static_cast<const T*>(address()) : nullptr;
    }

    /// Throws std::bad_cast if it holds another type.
    template <class T>
    [[nodiscard]] const T& get() const {
        if (!is<T>()) {
            throw std::bad_cast{};
        }
        return *static_cast<const T*>(address());
    }

private:
    struct Shared {
        explicit Shared(const std::type_info& held) : type{held} {}
        Shared(const Shared&) = delete;
        Shared& operator=(const Shared&) = delete;
        virtual ~Shared() = default;

        static void* operator new(std::size_t bytes) { return take_from_pool(bytes); }
        static void operator delete(void* block, std::size_t bytes) {
            return_to_pool(block, bytes);
        }

        const std::type_info& type;
        const void* address = nullptr;
        int owners = 1;
    };

    template <class T>
    struct Holder final : Shared {
        explicit Holder(T&& held) : Shared{typeid(T)}, value{std::move(held)} { address = &value; }

        T value;
    };

    Shared* shared_;
};

} // namespace acdream
