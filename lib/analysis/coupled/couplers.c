#include "analysis/coupled/run.h"
#include "stream/name.h"

#define COUPLER_LOOP "CPL:RUN_LOOP"
#define DIGEST_TOTAL TEXT("TOT")

enum { DIGEST_NAME_MAX = 8 };

const char coupler_loop_name[] = COUPLER_LOOP;
const char coupled_loops[] =
    "an ESMF Run phase that holds connectors, GPTL's " COUPLER_LOOP ", or TOT of CIME's digest";

bool is_coupler_loop(Text path) {
    return text_ends(path, TEXT(COUPLER_LOOP)) && path_ends_in(path, TEXT(COUPLER_LOOP));
}

bool is_coupled_total(Text path) {
    return text_equal(path, DIGEST_TOTAL);
}

/* The digest has only short names. */
bool may_be_coupled(Text path) {
    Text name = path_name(path);
    return text_starts(name, TEXT("[")) || text_starts(name, TEXT("CPL:")) ||
           path.len <= DIGEST_NAME_MAX || text_has(name, TEXT("Run"));
}

/* One run's regions, and the components found so far. */
typedef struct {
    const Text *paths;
    const CoupledRegion *regions;
    size_t count;
    Layout *layout;
    Dict names; /* of the layout's components */
} Search;

static Text path_of(const Search *search, size_t region) {
    return search->paths[search->regions[region].path];
}

static Component component_of(Text name, const CoupledRegion *region, double busy_s) {
    return (Component){.name = name,
                       .span = region->span,
                       .ranks = region->ranks,
                       .threads = region->threads,
                       .busy_s = busy_s,
                       .busy_span = region->span,
                       .busy_ranks = region->ranks,
                       .main = *region};
}

/* Adds the component if its name is new, and returns NULL. Otherwise it widens the ranks of the one
 * with that name, and returns it, for the caller to join the times. */
static Component *add_or_find(Search *search, Component part) {
    size_t index = dict_intern(&search->names, part.name);
    if (index == search->layout->components.count) {
        ARRAY_PUSH(search->layout->components, part);
        return NULL;
    }
    Component *component = &search->layout->components.items[index];
    component->span = span_union(component->span, part.span);
    component->ranks = fmax(component->ranks, part.ranks);
    component->threads = fmax(component->threads, part.threads);
    component->main = part.main.mean > component->main.mean ? part.main : component->main;
    return component;
}

static void take_busy(Component *component, const Component *part) {
    component->busy_s = part->busy_s;
    component->busy_span = part->busy_span;
    component->busy_ranks = part->busy_ranks;
}

static bool find_loop_named(Search *search, Text name) {
    size_t loop = NOT_FOUND;
    for (size_t i = 0; i < search->count; i++)
        if (path_ends_in(path_of(search, i), name) &&
            (loop == NOT_FOUND || search->regions[i].max > search->regions[loop].max))
            loop = i;
    if (loop != NOT_FOUND)
        search->layout->loop =
            component_of(DIGEST_TOTAL, &search->regions[loop], search->regions[loop].max);
    return loop != NOT_FOUND;
}

/* CIME's digest: TOT, and the components in capitals. */

bool is_capitals(Text name) {
    for (size_t i = 0; i < name.len; i++)
        if ((name.at[i] < 'A' || name.at[i] > 'Z') && !is_digit(name.at[i]))
            return false;
    return name.len > 0;
}

static bool find_in_digest(Search *search) {
    bool has_coupler = false;
    for (size_t i = 0; i < search->count; i++)
        has_coupler |= text_is(path_of(search, i), "CPL");
    if (!has_coupler || !find_loop_named(search, DIGEST_TOTAL))
        return false;
    for (size_t i = 0; i < search->count; i++) {
        const CoupledRegion *region = &search->regions[i];
        Text name = path_of(search, i);
        /* The newer driver prints a mean for the coupler. */
        if (is_capitals(name) && !text_equal(name, DIGEST_TOTAL))
            add_or_find(search, component_of(name, region,
                                             is_known(region->max) ? region->max : region->mean));
    }
    return true;
}

/* GPTL under CIME: CPL:RUN_LOOP, CPL:X_RUN for a component, and CPL:RUN for the coupler. */

static Text gptl_component(Text name) {
    if (text_is(name, "CPL:RUN"))
        return TEXT("CPL");
    if (!text_skip(&name, TEXT("CPL:")) || !text_drop_suffix(&name, TEXT("_RUN")) ||
        !is_capitals(name))
        return TEXT("");
    return text_is(name, "OCNT") ? TEXT("OCN") : name;
}

/* The ocean runs under one of its two timers, so the larger counts. */
static bool find_in_gptl(Search *search) {
    if (!find_loop_named(search, TEXT(COUPLER_LOOP)))
        return false;
    for (size_t i = 0; i < search->count; i++) {
        const CoupledRegion *region = &search->regions[i];
        Component part =
            component_of(gptl_component(path_name(path_of(search, i))), region, region->max);
        Component *component =
            part.name.len && region->ranks != 0 ? add_or_find(search, part) : NULL;
        if (component && !(part.busy_s <= component->busy_s))
            take_busy(component, &part);
    }
    return true;
}

/* ESMF: "[X] phase" for a component, and "[A-TO-B] phase" for a connector. */

/* What the name has in brackets, or nothing. */
static Text bracketed(Text name) {
    size_t end = text_find(name, TEXT("] "));
    return end != NOT_FOUND && name.at[0] == '[' ? text_from(text_head(name, end), 1) : TEXT("");
}

static bool joins_two(Text owner) {
    return text_has(owner, TEXT("-TO-"));
}

/* What a region's children say of it. */
typedef struct {
    size_t parent;  /* or NOT_FOUND */
    Text component; /* of which the region is a phase, or empty */
    bool has_connectors;
    double connectors; /* the sum of their means */
    Component inner;   /* the components within it that have the most ranks, added up */
} Node;

static void add_to_parent(Node *parent, const CoupledRegion *region, Text owner) {
    if (joins_two(owner)) {
        parent->has_connectors = true;
        parent->connectors += is_known(region->mean) ? region->mean : 0;
    } else if (owner.len && region->ranks > parent->inner.ranks) {
        parent->inner = component_of(owner, region, region->mean);
    } else if (owner.len && region->ranks == parent->inner.ranks) {
        parent->inner.busy_s += region->mean;
    }
}

static Node *make_nodes(const Search *search) {
    Node *nodes = memory_allocate(search->count, sizeof *nodes);
    size_t *regions = memory_allocate(search->count, sizeof *regions);
    Dict paths = {0};
    for (size_t i = search->count; i-- > 0;)
        regions[dict_intern(&paths, path_of(search, i))] = i;
    for (size_t i = 0; i < search->count; i++) {
        Text path = path_of(search, i);
        Text owner = bracketed(path_pop(&path));
        size_t parent = dict_find(&paths, path);
        nodes[i].parent = parent == NOT_FOUND ? NOT_FOUND : regions[parent];
        nodes[i].component = joins_two(owner) ? TEXT("") : owner;
        if (parent != NOT_FOUND)
            add_to_parent(&nodes[regions[parent]], &search->regions[i], owner);
    }
    dict_free(&paths);
    free(regions);
    return nodes;
}

static size_t find_esmf_loop(const Search *search, const Node nodes[]) {
    size_t loop = NOT_FOUND;
    for (size_t i = 0; i < search->count; i++)
        if (nodes[i].has_connectors && text_has(path_name(path_of(search, i)), TEXT("Run")) &&
            (loop == NOT_FOUND || nodes[i].connectors > nodes[loop].connectors))
            loop = i;
    return loop;
}

/* The maxima of several phases are on different ranks and do not add up, so their means are added.
 * Where a phase is split among inner components, the ranks outside the largest of those wait. */
static void add_phases(Search *search, const Node nodes[], size_t loop) {
    ARRAY(double) means = {0};
    for (size_t i = 0; i < search->count; i++) {
        const CoupledRegion *region = &search->regions[i];
        if (nodes[i].parent != loop || nodes[i].component.len == 0)
            continue;
        Component part = component_of(nodes[i].component, region, region->max);
        bool is_split = nodes[i].inner.ranks > 0 && nodes[i].inner.ranks < region->ranks;
        if (is_split)
            take_busy(&part, &nodes[i].inner);
        double mean = is_split ? part.busy_s : region->mean;
        Component *component = add_or_find(search, part);
        if (!component) {
            ARRAY_PUSH(means, mean);
            continue;
        }
        double *sum = &means.items[component - search->layout->components.items];
        if (mean > *sum)
            take_busy(component, &part);
        component->busy_s = *sum += mean;
    }
    ARRAY_FREE(means);
}

/* The members of an ensemble have a loop each, side by side under one caller. */
static size_t slowest_member(Search *search, const Node nodes[], size_t loop) {
    size_t parent = nodes[loop].parent;
    size_t members = 0;
    if (parent == NOT_FOUND || !(search->regions[parent].ranks >= 2 * search->regions[loop].ranks))
        return loop;
    for (size_t i = 0; i < search->count; i++) {
        if (nodes[i].parent != parent || !nodes[i].has_connectors ||
            search->regions[i].ranks != search->regions[loop].ranks)
            continue;
        members++;
        loop = search->regions[i].max > search->regions[loop].max ? i : loop;
    }
    search->layout->members = members;
    return loop;
}

static bool find_in_esmf(Search *search) {
    Node *nodes = make_nodes(search);
    size_t loop = find_esmf_loop(search, nodes);
    if (loop != NOT_FOUND) {
        loop = slowest_member(search, nodes, loop);
        search->layout->is_of_cime = text_starts(path_name(path_of(search, loop)), TEXT("[ESM0"));
        search->layout->loop =
            component_of(DIGEST_TOTAL, &search->regions[loop], search->regions[loop].max);
        add_phases(search, nodes, loop);
    }
    free(nodes);
    return loop != NOT_FOUND;
}

CoupledReport components_find(Layout *layout, const Dict *paths, const CoupledRun *run) {
    Search search = {.paths = paths->keys.items,
                     .regions = run->regions.items,
                     .count = run->regions.count,
                     .layout = layout};
    CoupledReport report = REPORT_NONE;
    layout->is_of_cime = true;
    if (find_in_gptl(&search) || find_in_esmf(&search))
        report = REPORT_TREE;
    else if (find_in_digest(&search))
        report = REPORT_DIGEST;
    dict_free(&search.names);
    return report;
}

bool names_component(Text name) {
    return bracketed(name).len || gptl_component(name).len;
}
