#include "convert/runs.h"

#include "stream/name.h"

#include <inttypes.h>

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

Text runs_add_rank(Runs *runs, Text name, Index *rank, uint64_t stated_size, Place place) {
    Label *label = find_label(runs, name);
    if (*rank == NO_INDEX) {
        *rank = label->tables;
        if (*rank > 0)
            diag_note(place, "neither the text nor the file's name gives a rank, so the tables "
                             "are numbered by position; name the files themselves to be sure");
    }
    label->tables += label->tables < INT32_MAX;

    size_t index = first_execution_without(label, *rank);
    ARRAY_REACH(label->executions, index, (Execution){.start = place});
    Execution *execution = &label->executions.items[index];
    rankset_add(&execution->ranks, *rank);
    if (stated_size > execution->stated_size)
        execution->stated_size = stated_size;

    Text run = name_run(runs, name, index);
    if (index > 0)
        diag_note(place, "rank %d comes again, so this table starts the run '%.*s'", *rank,
                  SHOWN(run));
    return run;
}

Text runs_add_summary(Runs *runs, Text name, Place place) {
    size_t index = find_label(runs, name)->summaries++;
    Text run = name_run(runs, name, index);
    if (index > 0)
        diag_note(place, "a summary comes again, so this one is the run '%.*s'", SHOWN(run));
    return run;
}

void runs_state_size(Runs *runs, Text name, uint64_t size) {
    find_label(runs, name)->stated_size = size;
}

static void check_label(Runs *runs, Text name, const Label *label) {
    for (size_t i = 0; i < label->executions.count; i++) {
        const Execution *execution = &label->executions.items[i];
        uint64_t ranks = execution->ranks.count;
        uint64_t stated = execution->stated_size ? execution->stated_size : label->stated_size;
        Text run = name_run(runs, name, i);
        if (i > 0 && ranks != execution[-1].ranks.count)
            diag_error(execution->start,
                       "run '%.*s' has %" PRIu64 " ranks and the one before it %" PRIu64
                       ", so which table is whose is a guess; convert one run at a time",
                       SHOWN(run), ranks, execution[-1].ranks.count);
        else if (ranks < stated && (i == 0 || stated != execution[-1].stated_size))
            diag_note_again(NOWHERE, "run '%.*s': read %" PRIu64 " of %" PRIu64 " ranks",
                            SHOWN(run), ranks, stated);
    }
}

void runs_check(Runs *runs) {
    for (size_t i = 0; i < runs->labels.count; i++)
        check_label(runs, runs->names.keys.items[i], &runs->labels.items[i]);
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
