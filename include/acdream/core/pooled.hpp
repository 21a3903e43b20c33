// Containers for what is made and dropped in every frame. Their memory is kept for the next one, so
// once a frame like this has been seen, nothing asks the heap.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <vector>

namespace acdream {

/// AddressSanitizer can tell a stale or stray access only if each block is its own.
#ifdef ACDREAM_ADDRESS_SANITIZER
inline constexpr bool is_pool_in_use = false;
#else
inline constexpr bool is_pool_in_use = true;
#endif

/// Each thread keeps the blocks that it was last to use. Unlike the standard's pools that needs no
/// lock, and yet lets a container move to another thread.
void* take_from_pool(std::size_t bytes);
void return_to_pool(void* block, std::size_t bytes) noexcept;

template <class T>
struct PoolAllocator {
    using value_type = T;

    PoolAllocator() = default;
    template <class Other>
    PoolAllocator(const PoolAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(take_from_pool(bytes_for(count))); }
    void deallocate(T* block, std::size_t count) noexcept {
        return_to_pool(static_cast<void*>(block), bytes_for(count));
    }

    bool operator==(const PoolAllocator&) const = default;

private:
    static std::size_t bytes_for(std::size_t count) {
        static_assert(alignof(T) <= alignof(std::max_align_t));
        return count * sizeof(T); // NOLINT(bugprone-sizeof-expression): T may be a pointer.
    }
};

template <class T>
using PooledVector = std::vector<T, PoolAllocator<T>>;

template <class T>
using PooledDeque = std::deque<T, PoolAllocator<T>>;

template <class Key, class Value>
using PooledMap = std::map<Key, Value, std::less<>, PoolAllocator<std::pair<const Key, Value>>>;

} // namespace acdream
