#include "stream/tree.h"

#include "base/sum.h"
#include "stream/name.h"

size_t tree_child(Tree *tree, size_t parent, Text name) {
    return idmap_intern(&tree->nodes, key_of_pair(parent + 1, dict_intern(&tree->names, name)));
}

size_t tree_node(Tree *tree, Text path) {
    size_t node = NO_PARENT;
    Parts parts = path_parts(path);
    for (Text name; parts_next(&parts, &name);)
        node = tree_child(tree, node, name);
    return node;
}

Text tree_path(const Tree *tree, size_t node, Buffer *buffer) {
    size_t len = 0;
    for (size_t up = node; up != NO_PARENT; up = tree_parent(tree, up))
        len += tree_name(tree, up).len + 1;
    buffer->count = 0;
    char *start = buffer_room(buffer, len) + len;
    for (size_t up = node; up != NO_PARENT; up = tree_parent(tree, up)) {
        start -= tree_name(tree, up).len + 1;
        *put_text(start, tree_name(tree, up)) = ';';
    }
    buffer->count = len - 1;
    return buffer_text(buffer);
}

typedef struct {
    size_t family; /* the parent + 1, so that the roots come first */
    double weight;
    Text name;
    size_t node;
} Sibling;

COMPARISON(compare_siblings, Sibling) {
    if (a->family != b->family)
        return ORDER(a->family, b->family);
    return THEN(falling_order(a->weight, b->weight), text_compare(a->name, b->name));
}

size_t *tree_preorder(const Tree *tree, const double weights[]) {
    size_t size = tree_size(tree);
    Sibling *siblings = memory_allocate(size, sizeof *siblings);
    size_t *descendants = memory_allocate(size + 1, sizeof *descendants); /* by family */
    for (size_t node = size; node-- > 0;) {
        size_t family = tree_parent(tree, node) + 1;
        siblings[node] = (Sibling){family, weights[node], tree_name(tree, node), node};
        descendants[family] += descendants[node + 1] + 1;
    }
    qsort(siblings, size, sizeof *siblings, compare_siblings);

    /* A node is placed before its family is, and leaves room after it for its descendants. */
    size_t *order = memory_allocate(size, sizeof *order);
    size_t *next_place = memory_allocate(size + 1, sizeof *next_place); /* by family */
    for (size_t i = 0; i < size; i++) {
        size_t node = siblings[i].node;
        size_t place = next_place[siblings[i].family];
        order[place] = node;
        next_place[node + 1] = place + 1;
        next_place[siblings[i].family] = place + 1 + descendants[node + 1];
    }
    free(siblings);
    free(descendants);
    free(next_place);
    return order;
}

void tree_clear(Tree *tree) {
    dict_clear(&tree->names);
    idmap_clear(&tree->nodes);
}

void tree_free(Tree *tree) {
    dict_free(&tree->names);
    idmap_free(&tree->nodes);
}

size_t tree_find(const Tree *tree, Text path) {
    size_t node = NO_PARENT;
    Parts names = path_parts(path);
    for (Text name; parts_next(&names, &name);) {
        node = idmap_find(&tree->nodes, key_of_pair(node + 1, dict_find(&tree->names, name)));
        if (node == NOT_FOUND)
            break;
    }
    return node;
}
