#include "analysis/compare/diff.h"

#include "stream/record.h"

static size_t find_base(const Compared *compared, const char *label, Remarks *remarks) {
    Buffer text = {0};
    size_t base = dict_find(&compared->index.labels, text_of(label));
    if (base == NOT_FOUND)
        base = dict_find(&compared->index.labels, name_encode(&text, text_of(label)));
    if (base == NOT_FOUND) {
        text.count = 0;
        for (size_t i = 0; i < compared->runs.count; i++)
            buffer_format(&text, " '%.*s'", LABEL_SHOWN(compared->index.labels.keys.items[i]));
        refuse(remarks, NOWHERE, "--base: there is no run '%s'; choose among%s", label,
               buffer_string(&text));
    }
    ARRAY_FREE(text);
    return base;
}

bool diff_begin(Diff *diff, const Compared *compared, DiffOptions options, Remarks *remarks) {
    Text metric = compared->measure.metric;
    if (is_known(options.threshold) && metric_is_not_seconds(metric))
        return refuse_option(remarks,
                             "--threshold cannot apply to a metric that is not a time; try --top");
    /* Tiny regions vary too much to be judged. */
    if (is_known(options.fail_above) && !is_known(options.threshold) &&
        metric_column(metric)->unit == UNIT_SECONDS)
        options.threshold = 1;
    *diff = (Diff){.compared = compared, .options = options};
    diff->base = options.base ? find_base(compared, options.base, remarks) : 0;
    if (diff->base == NOT_FOUND)
        return false;
    const ComparedRun *base = &compared->runs.items[diff->base];
    if (is_known(options.threshold) && !is_known(base->facts.seconds))
        return refuse_option(remarks,
                             "a threshold cannot apply: the time of run '%.*s' is not known",
                             LABEL_SHOWN(base->facts.label));
    diff->least = as_printed(base->facts.seconds * options.threshold / 100);
    diff->index = by_region_of(compared);
    return true;
}

/* Either side may be NULL. */
static void add_change(const Diff *diff, RunChanges *changes, const Measured *before,
                       const Measured *after) {
    Change change = {.path = diff->compared->paths.keys.items[(before ? before : after)->region],
                     .before = before ? before->value : UNKNOWN,
                     .after = after ? after->value : UNKNOWN};
    if (!before || !after)
        change.presence = after ? ADDED : REMOVED;
    change.delta = as_printed((after ? after->value : 0) - (before ? before->value : 0));
    change.delta_pct = as_printed(100 * quotient(change.delta, fabs(change.before)));
    changes->all_rows++;
    changes->added += change.presence == ADDED;
    changes->removed += change.presence == REMOVED;
    if (!is_known(diff->least) || change.before > diff->least || change.after > diff->least)
        ARRAY_PUSH(changes->rows, change);
}

COMPARISON(compare_changes, Change) {
    return THEN(falling_order(fabs(a->delta), fabs(b->delta)), text_compare(a->path, b->path));
}

/* A time that grows from 0 fails at any percentage. An added region may be an old one under a new
 * name, so it only gets a note. The rows are in order, so the note names the largest. */
static void apply_gate(const Diff *diff, RunChanges *changes, Remarks *remarks) {
    size_t failures = 0;
    for (size_t i = 0; i < changes->rows.count; i++) {
        Change *change = &changes->rows.items[i];
        if (change->presence == ADDED)
            add_note(remarks, NOWHERE,
                     "--fail-above does not judge added regions, such as '%.*s'; statgate judges "
                     "the total",
                     SHOWN(change->path));
        if (change->presence == IN_BOTH && !is_known(change->delta))
            add_note(remarks, NOWHERE,
                     "--fail-above cannot judge regions that lack a value, such as '%.*s'",
                     SHOWN(change->path));
        change->fails = change->presence == IN_BOTH && change->delta > 0 &&
                        !(change->delta_pct <= diff->options.fail_above);
        if (change->fails && ++failures <= FAILURES_SHOWN)
            add_failed_check(remarks, "run '%.*s': '%.*s' went from %g to %g, up by more than %g%%",
                             LABEL_SHOWN(changes->after.label),
                             (int)text_head(change->path, PRINT_MAX / 2).len, change->path.at,
                             change->before, change->after, diff->options.fail_above);
    }
    if (failures > FAILURES_SHOWN)
        add_failed_check(remarks, "and so did %zu more regions", failures - FAILURES_SHOWN);
}

RunChanges diff_run(const Diff *diff, size_t index, Remarks *remarks) {
    const ComparedRun *base = &diff->compared->runs.items[diff->base];
    const ComparedRun *run = &diff->compared->runs.items[index];
    RunChanges changes = {.before = base->facts,
                          .after = run->facts,
                          .measure = diff->compared->measure,
                          .threshold = diff->options.threshold};
    for (size_t i = 0; i < run->regions.count; i++) {
        const Measured *after = &run->regions.items[i];
        add_change(diff, &changes, by_region_find(&diff->index, after->region, diff->base), after);
    }
    for (size_t i = 0; i < base->regions.count; i++)
        if (!by_region_find(&diff->index, base->regions.items[i].region, index))
            add_change(diff, &changes, &base->regions.items[i], NULL);
    if (changes.added == run->regions.count)
        add_note(remarks, compared_place(run),
                 "runs '%.*s' and '%.*s' have no region in common; check that they are of one "
                 "program, and summarised in one way",
                 LABEL_SHOWN(base->facts.label), LABEL_SHOWN(run->facts.label));
    ARRAY_SORT(changes.rows, compare_changes);
    if (is_known(diff->options.fail_above))
        apply_gate(diff, &changes, remarks);
    if (diff->options.top && diff->options.top < changes.rows.count)
        changes.rows.count = diff->options.top;
    return changes;
}

void diff_free(Diff *diff) {
    by_region_free(&diff->index);
}

const char *const presence_names[] = {"both", "added", "removed"};

void changes_write(Output *out, const RunChanges *changes) {
    for (size_t i = 0; i < changes->rows.count; i++) {
        const Change *change = &changes->rows.items[i];
        RECORD(out, WORDS(changes->after.label), WORDS(changes->before.label),
               WORDS(changes->measure.metric), REAL(change->before), REAL(change->after),
               REAL(change->delta), REAL(change->delta_pct),
               WORDS(text_of(presence_names[change->presence])), REGION(change->path));
    }
}
