// The layouts of meshes and their trees, and of the two records that hold them.
#include "layout.hpp"

#include "acdream/dat/cell.hpp"

namespace acdream::dat {
namespace {

bool has_both_children(BspTag tag) {
    return tag == BspTag::portal || tag == BspTag::both || tag == BspTag::both_with_polygons;
}

bool has_positive_child(BspTag tag) {
    return has_both_children(tag) || tag == BspTag::positive ||
           tag == BspTag::positive_with_polygons;
}

bool has_negative_child(BspTag tag) {
    return has_both_children(tag) || tag == BspTag::negative ||
           tag == BspTag::negative_with_polygons;
}

void fields_before_children(auto& io, auto& node) {
    io(node.tag);
    if (node.tag == BspTag::leaf) {
        io(node.leaf_index);
    } else {
        io(node.plane);
    }
}

void fields_after_children(auto& io, auto& node, BspKind kind) {
    if (kind == BspKind::physics && node.tag == BspTag::leaf) {
        io(node.solid, node.bounds);
        io.list(node.polygons, count32);
    } else if (kind == BspKind::physics && node.tag != BspTag::portal) {
        io(node.bounds);
    } else if (kind == BspKind::drawing && node.tag != BspTag::leaf) {
        io(node.bounds);
        const std::size_t polygon_count = stored<std::uint32_t>(io, node.polygons.size());
        const std::size_t portal_count =
            node.tag == BspTag::portal ? stored<std::uint32_t>(io, node.portals.size()) : 0;
        io.items(node.polygons, polygon_count);
        io.items(node.portals, portal_count);
    }
}

using ChildLink = std::int32_t BspNode::*;

/// The index of the child that comes next in the file. Reading makes it.
std::int32_t next_child(BspTree& tree, std::int32_t parent, ChildLink link) {
    const auto child = static_cast<std::int32_t>(tree.nodes.size());
    tree.nodes.emplace_back();
    tree.nodes[parent].*link = child;
    return child;
}

std::int32_t next_child(const BspTree& tree, std::int32_t parent, ChildLink link) {
    const std::int32_t child = tree.nodes[parent].*link;
    if (child <= parent || std::cmp_greater_equal(child, tree.nodes.size())) {
        Writer::fail("a tree's node lacks a child that its tag promises");
    }
    return child;
}

/// A node's children lie in the middle of its own fields. The stack is explicit because a damaged
/// file can nest nodes deeper than the call stack would go.
template <class Io>
void tree_fields(Io& io, auto& tree, BspKind kind) {
    enum class Step { start, negative_child, finish };
    struct Visit {
        std::int32_t node;
        Step next;
    };
    if constexpr (Io::reading) {
        tree.nodes.resize(1);
    } else if (tree.nodes.empty()) {
        io.fail("a tree has no root");
    }

    std::vector<Visit> path{{0, Step::start}};
    while (!path.empty()) {
        const auto [index, step] = path.back();
        auto& node = tree.nodes[index];
        if (step == Step::start) {
            fields_before_children(io, node);
            path.back().next = Step::negative_child;
            if (has_positive_child(node.tag)) {
                path.push_back({next_child(tree, index, &BspNode::positive), Step::start});
            }
        } else if (step == Step::negative_child) {
            path.back().next = Step::finish;
            if (has_negative_child(node.tag)) {
                path.push_back({next_child(tree, index, &BspNode::negative), Step::start});
            }
        } else {
            fields_after_children(io, node, kind);
            path.pop_back();
        }
    }
}

/// Vertices and polygons each start with their own index. The retail client goes by their place in
/// the list whatever that says, and so do we.
void numbered_items(auto& io, auto& items, std::size_t count) {
    std::size_t index = 0;
    each(io, items, count, [&](auto& item) {
        stored<std::uint16_t>(io, index++);
        io(item);
    });
}

void vertex_list(auto& io, auto& vertices) {
    constexpr std::uint32_t only_vertex_type = 1;
    constant(io, only_vertex_type, "the vertex type");
    numbered_items(io, vertices, stored<std::uint32_t>(io, vertices.size()));
}

void check_index(auto& io, std::size_t index, std::size_t count, std::string_view what) {
    if (index >= count) {
        io.fail(fmt::format("{} {} is named, but there are only {}", what, index, count));
    }
}

void check_indices(auto& io, const Mesh& mesh, const std::vector<Polygon>& polygons,
                   const BspTree& tree) {
    for (const Polygon& polygon : polygons) {
        for (const std::uint16_t vertex : polygon.vertices) {
            check_index(io, vertex, mesh.vertices.size(), "vertex");
        }
    }
    for (const BspNode& node : tree.nodes) {
        for (const std::uint16_t polygon : node.polygons) {
            check_index(io, polygon, polygons.size(), "polygon");
        }
        for (const BspPortal& portal : node.portals) {
            check_index(io, portal.polygon, polygons.size(), "portal polygon");
        }
    }
}

void check_indices(auto& io, const Mesh& mesh) {
    check_indices(io, mesh, mesh.polygons, mesh.drawing_bsp);
    check_indices(io, mesh, mesh.physics_polygons, mesh.physics_bsp);
}

/// A GfxObj's drawing or physics half.
void polygons_with_tree(auto& io, bool is_present, auto& polygons, auto& tree, BspKind kind) {
    if (is_present) {
        numbered_items(io, polygons, compact_count(io, polygons.size()));
        tree_fields(io, tree, kind);
    } else if (!polygons.empty()) {
        io.fail("there are polygons without a tree");
    }
}

} // namespace

void fields(auto& io, RecordOf<BspPortal> auto& portal) {
    io(portal.polygon, portal.portal_index);
}

void fields(auto& io, RecordOf<Vertex> auto& vertex) {
    const std::size_t uv_count = stored<std::uint16_t>(io, vertex.uvs.size());
    io(vertex.position, vertex.normal);
    io.items(vertex.uvs, uv_count);
}

void fields(auto& io, RecordOf<Polygon> auto& polygon) {
    const std::size_t corners = stored<std::uint8_t>(io, polygon.vertices.size());
    io(polygon.flags, polygon.sides, polygon.front_surface, polygon.back_surface);
    const bool has_front_uvs = (polygon.flags & Polygon::no_front_uvs) == 0;
    const bool has_back_uvs =
        polygon.sides == Sides::separate && (polygon.flags & Polygon::no_back_uvs) == 0;
    io.items(polygon.vertices, corners);
    io.items(polygon.front_uvs, has_front_uvs ? corners : 0);
    io.items(polygon.back_uvs, has_back_uvs ? corners : 0);
}

void fields(auto& io, RecordOf<GfxObj> auto& model) {
    constexpr std::uint32_t has_physics = 1;
    constexpr std::uint32_t has_drawing = 2;
    constexpr std::uint32_t has_detail_levels = 8;
    auto& mesh = model.mesh;
    const std::uint32_t flags =
        stored<std::uint32_t>(io, (mesh.physics_bsp.nodes.empty() ? 0 : has_physics) |
                                      (mesh.drawing_bsp.nodes.empty() ? 0 : has_drawing) |
                                      (model.detail_levels ? has_detail_levels : 0));
    compact_list(io, model.surfaces);
    vertex_list(io, mesh.vertices);
    polygons_with_tree(io, (flags & has_physics) != 0, mesh.physics_polygons, mesh.physics_bsp,
                       BspKind::physics);
    io(model.sort_centre);
    polygons_with_tree(io, (flags & has_drawing) != 0, mesh.polygons, mesh.drawing_bsp,
                       BspKind::drawing);
    optional_if(io, (flags & has_detail_levels) != 0, model.detail_levels);
    check_indices(io, mesh);
}

void fields(auto& io, RecordOf<CellShape> auto& shape) {
    auto& mesh = shape.mesh;
    const std::size_t polygon_count = stored<std::uint32_t>(io, mesh.polygons.size());
    const std::size_t physics_count = stored<std::uint32_t>(io, mesh.physics_polygons.size());
    const std::size_t portal_count = stored<std::uint32_t>(io, shape.portal_polygons.size());
    vertex_list(io, mesh.vertices);
    numbered_items(io, mesh.polygons, polygon_count);
    io.items(shape.portal_polygons, portal_count);
    io.align();
    tree_fields(io, shape.cell_bsp, BspKind::cell);
    numbered_items(io, mesh.physics_polygons, physics_count);
    tree_fields(io, mesh.physics_bsp, BspKind::physics);
    if (stored<std::uint32_t>(io, mesh.drawing_bsp.nodes.empty() ? 0 : 1) != 0) {
        tree_fields(io, mesh.drawing_bsp, BspKind::drawing);
    }
    io.align();
    check_indices(io, mesh);
}

void fields(auto& io, RecordOf<Environment> auto& environment) {
    io.list(environment.shapes, count32);
}

ACDREAM_DAT_CODEC(GfxObj);
ACDREAM_DAT_CODEC(Environment);

} // namespace acdream::dat
