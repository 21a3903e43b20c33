#include "support/catch.hpp"

#include "acdream/world/box_tree.hpp"

#include <cmath>
#include <random>

namespace acdream::world {
namespace {

TEST_CASE("a tree finds just the boxes that trying each would, in order", "[world]") {
    std::mt19937 random{1};
    std::uniform_real_distribution<float> share{0, 1};
    const auto random_box = [&] {
        return box_round(Sphere{glm::vec3{share(random), share(random), share(random)} * 20.0F,
                                4 * share(random)});
    };
    std::vector<BoxTree::Entry> entries(GENERATE(0, 1, 2, 3, 500));
    for (std::uint32_t number = 0; number < entries.size(); ++number) {
        entries[number] = {random_box(), number};
    }
    const BoxTree tree{entries};
    for (int query = 0; query < 200; ++query) {
        const Box box = random_box();
        PooledVector<std::uint32_t> expected;
        for (const BoxTree::Entry& entry : entries) {
            if (overlap(entry.box, box)) {
                expected.push_back(entry.number);
            }
        }
        CHECK(tree.find(box) == expected);
    }
}

TEST_CASE("a box that is not finite hides no other", "[world]") {
    const Box unit{glm::vec3{0}, glm::vec3{1}};
    const BoxTree tree{{{{glm::vec3{NAN}, glm::vec3{NAN}}, 0}, {unit, 1}}};
    CHECK(tree.find(unit) == PooledVector<std::uint32_t>{1});
}

} // namespace

} // namespace acdream::world
