/* Gives each region its meaning, its phase and its class. */
#include "analysis/budget/profile.h"

/* A start-up is called at most so often. */
enum { FEW_CALLS = 2 };

/* A region with this part of the run may only hold the others. */
static const double nearly_all = 0.95;

/* What the regions of one name show. */
typedef struct {
    bool is_repeated;
    bool is_wait; /* one rank has next to none of its time */
} NameFacts;

/* Returns the regions that have a time. */
static size_t find_shape(Profile *profile, NameFacts facts[]) {
    size_t rows = 0;
    size_t maxima = 0;
    bool has_self = true;
    bool has_depth = false;
    for (size_t i = 0; i < profile->regions.count; i++) {
        Region *region = &profile->regions.items[i];
        if (region->parent != NO_PARENT) {
            region->depth = profile->regions.items[region->parent].depth + 1;
            has_depth = profile->regions.items[region->parent].has_callees = true;
        }
        if (!has_time(region))
            continue;
        rows++;
        maxima += !is_known(region->times.mean);
        has_self &= is_known(region->times.self);
        NameFacts *name = &facts[tree_name_index(&profile->tree, i)];
        name->is_repeated |= region->times.calls > FEW_CALLS;
        name->is_wait |= region->times.min < region->times.mean / 10;
    }
    profile->shape = has_depth ? SHAPE_TREE : SHAPE_FLAT;
    profile->shape = has_self ? profile->shape : SHAPE_OVERLAPPING;
    profile->is_of_maxima = 2 * maxima > rows;
    return rows;
}

static Meaning meaning_of(const Profile *profile, const Region *region, const NameRows *name,
                          NameFacts facts, size_t rows) {
    if (region->source)
        return region->source->meaning == MEANS_END && facts.is_wait ? MEANS_COMM
                                                                     : region->source->meaning;
    bool is_trunk = region->parent == NO_PARENT && region->has_callees;
    if (is_trunk && profile->shape == SHAPE_OVERLAPPING)
        return MEANS_TOTAL;
    if (!is_trunk && (name->has_io_word || name->has_comm_word))
        return name->has_io_word ? MEANS_IO : MEANS_COMM;
    bool is_total = !region->step && rows > 1 && region->time >= nearly_all * profile->run_s &&
                    !(region->times.self >= region->time / 2);
    return is_total ? MEANS_TOTAL : MEANS_NOTHING;
}

/* A caller that has no time leaves the opening of its phase or class to its callees. */
static void inherit(Region regions[], size_t index) {
    static const Phase phases[MEANINGS] = {
        [MEANS_START] = PHASE_START, [MEANS_LOOP] = PHASE_LOOP, [MEANS_END] = PHASE_END};
    static const RegionClass classes[MEANINGS] = {
        [MEANS_COMM] = CLASS_COMM, [MEANS_IO] = CLASS_IO, [MEANS_DIAG] = CLASS_DIAG};
    Region *region = &regions[index];
    const Region *parent = region->parent == NO_PARENT ? &(Region){0} : &regions[region->parent];
    region->phase = parent->phase ? parent->phase : phases[region->meaning];
    region->opens_phase =
        region->phase != parent->phase || (parent->opens_phase && !has_time(parent));

    bool keeps_class = parent->class != CLASS_WORK && region->meaning != MEANS_WORK;
    region->class = keeps_class ? parent->class : classes[region->meaning];
    region->class_opener =
        keeps_class && has_time(&regions[parent->class_opener]) ? parent->class_opener : index;
}

static void apply_options(Meanings *meanings, Region regions[], size_t index) {
    Region *region = &regions[index];
    Meaning given =
        has_time(region) ? meaning_by_option(meanings, region->times.path) : MEANS_NOTHING;
    RegionClass class = given == MEANS_COMM ? CLASS_COMM : CLASS_WORK;
    if (!given || region->class == class)
        return;
    bool is_inner = region->parent != NO_PARENT && regions[region->parent].class == class;
    region->class = class;
    region->meaning = given;
    region->class_opener = is_inner ? regions[region->parent].class_opener : index;
}

void profile_classify(Profile *profile, Meanings *meanings) {
    const Dict *names = &profile->tree.names;
    NameRows *rows = meanings_of_names(meanings, names, &profile->code);
    NameFacts *facts = memory_allocate(names->keys.count, sizeof *facts);
    size_t timed = find_shape(profile, facts);
    for (size_t i = 0; i < profile->regions.count; i++) {
        Region *region = &profile->regions.items[i];
        size_t name = tree_name_index(&profile->tree, i);
        region->step = rows[name].step;
        region->source = facts[name].is_repeated ? rows[name].if_repeated : rows[name].other;
        region->meaning = meaning_of(profile, region, &rows[name], facts[name], timed);
        if (region->meaning == MEANS_COMM && profile->fact[FACT_RUN_RANKS] == 1) {
            region->meaning = MEANS_WORK;
            region->source = NULL;
        }
        inherit(profile->regions.items, i);
        apply_options(meanings, profile->regions.items, i);
    }
    free(facts);
    free(rows);
}
