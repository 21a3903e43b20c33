#include "support/catch.hpp"

#include "acdream/core/pooled.hpp"

#include <optional>
#include <thread>

namespace acdream {
namespace {

// AddressSanitizer replaces the pool, so that it can see a use after free.
#ifndef ACDREAM_ADDRESS_SANITIZER
TEST_CASE("a pooled container's memory goes to the next of about its size", "[core]") {
    std::optional<PooledVector<int>> first{std::in_place, 1000};
    const void* first_block = first->data();
    first.reset();
    const PooledVector<char> second(3000);
    const PooledVector<char> third(3000);
    CHECK(static_cast<const void*>(second.data()) == first_block);
    CHECK(third.data() != second.data());
}
#endif

TEST_CASE("a pooled container outlives the thread that filled it, however large", "[core]") {
    const std::size_t size = GENERATE(1, 100, 20'000'000);
    PooledVector<char> letters;
    std::thread{[&] {
        letters = PooledVector<char>(size, 'a');
    }}.join();
    CHECK(letters.back() == 'a');
}

} // namespace

} // namespace acdream
