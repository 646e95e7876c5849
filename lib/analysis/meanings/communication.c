/* What the rank tools take for communication. */
#include "analysis/meanings/meanings.h"
#include "stream/name.h"
#include "stream/tree.h"

Meaning meaning_by_option(Meanings *meanings, Text path) {
    Text name = path_name(path);
    bool is_comm = matcher_matches(&meanings->comm, name, path);
    bool is_work = matcher_matches(&meanings->work, name, path);
    meanings->comm_matches += is_comm;
    meanings->work_matches += is_work;
    if (is_work)
        return MEANS_WORK;
    return is_comm ? MEANS_COMM : MEANS_NOTHING;
}

/* The words of a root with callees do not count, or a program called mpi_main would do no work. */
static bool *classify_nodes(Meanings *meanings, const Tree *tree) {
    Text code;
    NameRows *names = meanings_of_names(meanings, &tree->names, &code);
    bool *is_comm = memory_allocate(tree_size(tree), sizeof *is_comm);
    bool *has_callees = memory_allocate(tree_size(tree), sizeof *has_callees);
    for (size_t node = 0; node < tree_size(tree); node++)
        if (tree_parent(tree, node) != NO_PARENT)
            has_callees[tree_parent(tree, node)] = true;
    for (size_t node = 0; node < tree_size(tree); node++) {
        const NameRows *name = &names[tree_name_index(tree, node)];
        size_t parent = tree_parent(tree, node);
        if (name->comm_or_work)
            is_comm[node] = name->comm_or_work->meaning == MEANS_COMM;
        else if (parent == NO_PARENT)
            is_comm[node] = name->has_comm_word && !has_callees[node];
        else
            is_comm[node] = name->has_comm_word || is_comm[parent];
    }
    free(has_callees);
    free(names);
    return is_comm;
}

bool *paths_of_communication(Meanings *meanings, const Dict *paths) {
    Tree tree = {0};
    for (size_t i = 0; i < paths->keys.count; i++)
        tree_node(&tree, paths->keys.items[i]);
    bool *by_node = classify_nodes(meanings, &tree);
    bool *is_comm = memory_allocate(paths->keys.count, sizeof *is_comm);
    for (size_t i = 0; i < paths->keys.count; i++) {
        Meaning given = meaning_by_option(meanings, paths->keys.items[i]);
        is_comm[i] = given ? given == MEANS_COMM : by_node[tree_node(&tree, paths->keys.items[i])];
    }
    free(by_node);
    tree_free(&tree);
    return is_comm;
}
