/* The shape of a call tree. Nodes are numbered from 0, parents before their children, so what a
 * caller knows of them lives in plain arrays. */
#ifndef STREAM_TREE_H
#define STREAM_TREE_H

#include "base/buffer.h"
#include "base/intern.h"

#define NO_PARENT NOT_FOUND

typedef struct {
    Dict names;
    IdMap nodes; /* the parent + 1, and the name */
} Tree;

/* These two find the node, and add it and its ancestors if they are new. */
size_t tree_child(Tree *tree, size_t parent, Text name);
size_t tree_node(Tree *tree, Text path);

/* The node, or NOT_FOUND. */
size_t tree_find(const Tree *tree, Text path);

static inline size_t tree_size(const Tree *tree) {
    return tree->nodes.keys.count;
}

static inline size_t tree_parent(const Tree *tree, size_t node) {
    return (size_t)(tree->nodes.keys.items[node] >> 32) - 1;
}

static inline size_t tree_name_index(const Tree *tree, size_t node) {
    return tree->nodes.keys.items[node] & UINT32_MAX;
}

static inline Text tree_name(const Tree *tree, size_t node) {
    return tree->names.keys.items[tree_name_index(tree, node)];
}

/* Makes the node's path the contents of the buffer. */
Text tree_path(const Tree *tree, size_t node, Buffer *buffer);

/* All nodes in pre-order, siblings by falling weight and then by name. The caller frees it. */
size_t *tree_preorder(const Tree *tree, const double weights[]);

void tree_clear(Tree *tree);
void tree_free(Tree *tree);

#endif
