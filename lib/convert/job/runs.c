#include <inttypes.h>

#include "convert/job/state.h"

static Label *find_label(Runs *runs, Text name) {
    size_t index = dict_intern(&runs->names, name);
    ARRAY_REACH(runs->labels, index, (Label){0});
    return &runs->labels.items[index];
}

static Text name_run(Runs *runs, Text label, size_t index) {
    runs->run.count = 0;
    name_encode(&runs->run, label);
    if (index > 0)
        buffer_format(&runs->run, ":%zu", index + 1);
    return buffer_text(&runs->run);
}

static size_t first_execution_without(const Label *label, Index rank) {
    size_t low = 0;
    size_t high = label->executions.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (rankset_has(&label->executions.items[middle].ranks, rank))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_to_execution(Execution *execution, const RankTable *table) {
    rankset_add(&execution->ranks, table->rank);
    if (table->rank >= execution->highest_rank) {
        execution->highest_rank = table->rank;
        execution->highest_place = table->place;
    }
    if (table->is_only_writer)
        return;
    if (execution->stated_size == 0) {
        execution->stated_size = table->stated_size;
    } else if (table->stated_size && table->stated_size != execution->stated_size &&
               !execution->other_size) {
        execution->other_size = table->stated_size;
        execution->other_place = table->place;
    }
}

Text runs_add_rank(Runs *runs, Text name, RankTable *table) {
    Label *label = find_label(runs, name);
    if (table->continues && table->rank != NO_INDEX &&
        first_execution_without(label, table->rank) > 0)
        return name_run(runs, name, first_execution_without(label, table->rank) - 1);
    if (table->rank == NO_INDEX) {
        table->rank = label->tables;
        if (table->rank > 0 && !table->by_position)
            diag_note(table->place,
                      "neither the text nor the file's name gives a rank, so the tables "
                      "are numbered by position; name the files themselves to be sure");
    }
    if (label->tables < INT32_MAX)
        label->tables++;

    size_t index = first_execution_without(label, table->rank);
    ARRAY_REACH(label->executions, index, (Execution){.start = table->place});
    add_to_execution(&label->executions.items[index], table);
    Text run = name_run(runs, name, index);
    if (index > 0)
        diag_note(table->place, "rank %d comes again, so this table starts the run '%.*s'",
                  table->rank, SHOWN(run));
    return run;
}

Text runs_add_summary(Runs *runs, Text name, Place place) {
    size_t index = find_label(runs, name)->summaries++;
    Text run = name_run(runs, name, index);
    if (index > 0)
        diag_note(place, "a summary comes again, so this one is the run '%.*s'", SHOWN(run));
    return run;
}

void runs_state_size(Runs *runs, Text name, uint64_t size, bool exact) {
    Label *label = find_label(runs, name);
    label->stated_size = size;
    label->size_is_exact = exact;
}

#define STALE_ADVICE "; remove the files that an earlier run left, or convert one run at a time"

/* A run with fewer ranks overwrites only some files of the run before it. */
static bool check_stale_ranks(const Label *label, const Execution *execution, Text run) {
    uint64_t size = execution->stated_size;
    bool has_summary = label->size_is_exact && label->executions.count == 1;
    if (execution->other_size)
        diag_error(execution->other_place,
                   "this table is of a run of %" PRIu64
                   " ranks, but others of run '%.*s' state %" PRIu64 STALE_ADVICE,
                   execution->other_size, SHOWN(run), size);
    else if (size && (uint64_t)execution->highest_rank >= size)
        diag_error(execution->highest_place,
                   "this is rank %d, but run '%.*s' is stated to have %" PRIu64
                   " ranks" STALE_ADVICE,
                   execution->highest_rank, SHOWN(run), size);
    else if (has_summary && execution->ranks.count > label->stated_size)
        diag_error(execution->highest_place,
                   "run '%.*s' has %" PRIu64 " ranks, but its summary states %" PRIu64 STALE_ADVICE,
                   SHOWN(run), execution->ranks.count, label->stated_size);
    else
        return true;
    return false;
}

static bool check_execution(const Label *label, size_t index, Text run, bool expects_all_ranks) {
    const Execution *execution = &label->executions.items[index];
    uint64_t ranks = execution->ranks.count;
    uint64_t stated = execution->stated_size ? execution->stated_size : label->stated_size;
    if (index > 0 && ranks != execution[-1].ranks.count) {
        diag_error(execution->start,
                   "run '%.*s' has %" PRIu64 " ranks and the one before it %" PRIu64
                   ", so which table is whose is a guess; convert one run at a time",
                   SHOWN(run), ranks, execution[-1].ranks.count);
        return false;
    }
    if (!check_stale_ranks(label, execution, run))
        return false;
    if (expects_all_ranks && ranks < stated && (index == 0 || stated != execution[-1].stated_size))
        diag_note_again(NOWHERE, "run '%.*s': read %" PRIu64 " of %" PRIu64 " ranks", SHOWN(run),
                        ranks, stated);
    return true;
}

bool runs_check(Runs *runs, bool expects_all_ranks) {
    bool sound = true;
    for (size_t i = 0; i < runs->labels.count; i++) {
        const Label *label = &runs->labels.items[i];
        for (size_t k = 0; k < label->executions.count; k++)
            sound &= check_execution(label, k, name_run(runs, runs->names.keys.items[i], k),
                                     expects_all_ranks);
    }
    return sound;
}

void runs_free(Runs *runs) {
    for (size_t i = 0; i < runs->labels.count; i++) {
        Label *label = &runs->labels.items[i];
        for (size_t k = 0; k < label->executions.count; k++)
            rankset_free(&label->executions.items[k].ranks);
        ARRAY_FREE(label->executions);
    }
    ARRAY_FREE(runs->labels);
    ARRAY_FREE(runs->run);
    dict_free(&runs->names);
}
