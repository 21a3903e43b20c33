#include "acdream/core/pooled.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

namespace acdream {
namespace {

/// Blocks come in powers of two between these sizes. Larger ones are not kept.
constexpr int min_size_bits = 4;
constexpr int max_size_bits = 24;

/// A block that is not in use starts with the address of the next.
struct FreeBlock {
    FreeBlock* next = nullptr;
};

thread_local std::array<FreeBlock*, max_size_bits + 1> free_lists{};
thread_local bool has_thread_ended = false;

/// Frees a thread's blocks when it ends. Static containers outlive that, and then use the heap.
struct PoolOwner {
    ~PoolOwner() {
        has_thread_ended = true;
        for (FreeBlock*& list : free_lists) {
            while (list != nullptr) {
                ::operator delete(std::exchange(list, list->next));
            }
        }
    }
};

int size_bits_for(std::size_t bytes) {
    return std::max(static_cast<int>(std::bit_width(bytes - 1)), min_size_bits);
}

} // namespace

void* take_from_pool(std::size_t bytes) {
    const int bits = size_bits_for(bytes);
    if (!is_pool_in_use || bits > max_size_bits) {
        return ::operator new(bytes);
    }
    FreeBlock*& list = free_lists[bits];
    if (list == nullptr) {
        return ::operator new(std::size_t{1} << bits);
    }
    return std::exchange(list, list->next);
}

void return_to_pool(void* block, std::size_t bytes) noexcept {
    const int bits = size_bits_for(bytes);
    if (!is_pool_in_use || bits > max_size_bits || has_thread_ended) {
        ::operator delete(block);
        return;
    }
    thread_local const PoolOwner owner;
    free_lists[bits] = new (block) FreeBlock{free_lists[bits]};
}

} // namespace acdream
