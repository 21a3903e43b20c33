#include "acdream/demogen/kit/bsp_builder.hpp"

#include "acdream/demogen/kit/cutting.hpp"

#include <algorithm>
#include <stdexcept>

namespace acdream::demogen {
namespace {

using dat::BspNode;
using dat::BspTag;
using dat::BspTree;

/// Keeps rounding from putting a corner outside its sphere.
constexpr float bounds_margin_m = 0.001F;

std::int32_t add_node(BspTree& tree, const BspNode& node) {
    tree.nodes.push_back(node);
    return static_cast<std::int32_t>(tree.nodes.size() - 1);
}

void number_leaves(BspTree& tree) {
    std::int32_t count = 0;
    for (BspNode& node : tree.nodes) {
        if (node.tag == BspTag::leaf) {
            node.leaf_index = count++;
        }
    }
}

/// Gives each node a sphere round every face at or below it. Returns those faces.
std::vector<std::uint16_t> fit_bounds(BspTree& tree, std::int32_t index, const Shape& shape) {
    BspNode& node = tree.nodes[index];
    std::vector<std::uint16_t> faces = node.polygons;
    for (const dat::BspPortal& portal : node.portals) {
        faces.push_back(portal.polygon);
    }
    for (const std::int32_t child : {node.positive, node.negative}) {
        if (child != dat::no_node) {
            const std::vector<std::uint16_t> below = fit_bounds(tree, child, shape);
            faces.insert(faces.end(), below.begin(), below.end());
        }
    }

    std::vector<glm::vec3> points;
    for (const std::uint16_t face : faces) {
        for (const Corner& corner : shape.faces[face].corners) {
            points.push_back(corner.position);
        }
    }
    if (!points.empty()) {
        node.bounds = bounding_sphere(points);
        node.bounds.radius += bounds_margin_m;
    }
    return faces;
}

bool is_same_plane(const Plane& a, const Plane& b) {
    constexpr float same_direction = 0.99999F;
    return glm::dot(a.normal, b.normal) > same_direction && std::abs(a.d - b.d) < on_plane_m;
}

/// A convex solid that may reach into the space of the node being built.
struct Solid {
    std::vector<glm::vec3> points;
    std::vector<Plane> untested; ///< Its faces that no node above has split by.
};

/// Splits by the first solid's faces, one after another. Behind them all it is solid; in front of
/// any, the other solids decide.
std::int32_t add_solids(BspTree& tree, const std::vector<Solid>& solids) {
    const bool is_filled =
        std::ranges::any_of(solids, [](const Solid& solid) { return solid.untested.empty(); });
    if (solids.empty() || is_filled) {
        return add_node(tree, {.tag = BspTag::leaf, .solid = is_filled ? 1U : 0U});
    }

    const Plane plane = solids.front().untested.front();
    const auto solids_past = [&solids](const Plane& side) {
        std::vector<Solid> past;
        for (const Solid& solid : solids) {
            if (reaches_past(solid.points, side)) {
                std::erase_if(past.emplace_back(solid).untested, [&](const Plane& face) {
                    return is_same_plane(face, flipped(side));
                });
            }
        }
        return past;
    };
    const std::int32_t index = add_node(tree, {.tag = BspTag::both, .plane = plane});
    const std::int32_t positive = add_solids(tree, solids_past(plane));
    const std::int32_t negative = add_solids(tree, solids_past(flipped(plane)));
    tree.nodes[index].positive = positive;
    tree.nodes[index].negative = negative;
    return index;
}

/// Lists a face in each leaf that `piece` of it borders from behind.
void sink_face(BspTree& tree, std::int32_t index, std::uint16_t number, const Face& piece,
               glm::vec3 normal) {
    BspNode& node = tree.nodes[index];
    if (node.tag == BspTag::leaf) {
        node.polygons.push_back(number);
        return;
    }
    if (lies_in(piece.outline(), node.plane)) {
        const bool faces_positive = glm::dot(normal, node.plane.normal) > 0;
        sink_face(tree, faces_positive ? node.negative : node.positive, number, piece, normal);
        return;
    }
    if (const std::optional<Face> front = clipped(piece, node.plane)) {
        sink_face(tree, node.positive, number, *front, normal);
    }
    if (const std::optional<Face> back = clipped(piece, flipped(node.plane))) {
        sink_face(tree, node.negative, number, *back, normal);
    }
}

struct DrawnFace {
    std::uint16_t number = 0;
    std::optional<std::uint16_t> portal_index;
    Outline outline;
};

using DrawnFaces = std::vector<const DrawnFace*>;

BspTag drawing_tag(const BspNode& node) {
    if (!node.portals.empty()) {
        return BspTag::portal;
    }
    if (node.positive == dat::no_node) {
        return node.has_children() ? BspTag::negative_with_polygons : BspTag::polygons_only;
    }
    return node.negative == dat::no_node ? BspTag::positive_with_polygons
                                         : BspTag::both_with_polygons;
}

std::int32_t add_drawn(BspTree& tree, const DrawnFaces& faces) {
    const std::int32_t index = add_node(tree, {.tag = BspTag::leaf});
    if (faces.empty()) {
        return index;
    }
    const auto portal = std::ranges::find_if(
        faces, [](const DrawnFace* face) { return face->portal_index.has_value(); });
    const DrawnFace* splitter = portal != faces.end() ? *portal : faces[faces.size() / 2];

    BspNode node{.plane = plane_of(splitter->outline).value()};
    DrawnFaces front;
    DrawnFaces back;
    for (const DrawnFace* face : faces) {
        if (face != splitter && !lies_in(face->outline, node.plane)) {
            const bool is_in_front = node.plane.distance(centre_of(face->outline)) > 0;
            (is_in_front ? front : back).push_back(face);
        } else if (face->portal_index) {
            node.portals.push_back({face->number, *face->portal_index});
        } else {
            node.polygons.push_back(face->number);
        }
    }

    // A PORT node always has both children, if only as leaves.
    if (!front.empty() || !node.portals.empty()) {
        node.positive = add_drawn(tree, front);
    }
    if (!back.empty() || !node.portals.empty()) {
        node.negative = add_drawn(tree, back);
    }
    node.tag = drawing_tag(node);
    tree.nodes[index] = node;
    return index;
}

} // namespace

void Collision::add_solid(const Shape& solid) {
    skin.add(solid);
    solids.push_back(solid);
}

void Collision::add_walls(const Shape& walls, float thickness_m) {
    skin.add(walls);
    for (const Face& face : walls.faces) {
        solids.push_back(prism({}, face.outline(), -thickness_m * face.plane().normal));
    }
}

BspTree physics_bsp(const Collision& collision) {
    std::vector<Solid> solids;
    for (const Shape& shape : collision.solids) {
        Solid& solid = solids.emplace_back(Solid{shape.points()});
        for (const Face& face : shape.faces) {
            solid.untested.push_back(face.plane());
            if (reaches_past(solid.points, solid.untested.back())) {
                throw std::invalid_argument{"a solid is not convex, or is inside out"};
            }
        }
    }

    BspTree tree;
    add_solids(tree, solids);
    for (std::size_t i = 0; i < collision.skin.faces.size(); ++i) {
        const Face& face = collision.skin.faces[i];
        sink_face(tree, 0, static_cast<std::uint16_t>(i), face, face.plane().normal);
    }
    number_leaves(tree);
    fit_bounds(tree, 0, collision.skin);
    return tree;
}

BspTree drawing_bsp(const Shape& shape, const std::vector<dat::BspPortal>& portals) {
    std::vector<DrawnFace> faces(shape.faces.size());
    DrawnFaces all;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        faces[i] = {.number = static_cast<std::uint16_t>(i), .outline = shape.faces[i].outline()};
        all.push_back(&faces[i]);
    }
    for (const dat::BspPortal& portal : portals) {
        faces.at(portal.polygon).portal_index = portal.portal_index;
    }

    BspTree tree;
    add_drawn(tree, all);
    number_leaves(tree);
    fit_bounds(tree, 0, shape);
    return tree;
}

BspTree cell_bsp(const Shape& room) {
    const std::vector<glm::vec3> points = room.points();
    BspTree tree;
    for (const Face& face : room.faces) {
        if (reaches_past(points, flipped(face.plane()))) {
            throw std::invalid_argument{"a room is not convex, or faces outwards"};
        }
        const std::int32_t index = add_node(tree, {.tag = BspTag::positive, .plane = face.plane()});
        tree.nodes[index].positive = index + 1;
    }
    // Some readers test the last node's plane, so it repeats one that is tested anyway.
    add_node(tree, {.tag = BspTag::cell_end, .plane = room.faces.at(0).plane()});
    return tree;
}

} // namespace acdream::demogen
