#include "analysis/budget/budget.h"
#include "stream/record.h"

const char *const phase_names[PHASES] = {"", "start", "loop", "end"};
const char *const class_names[CLASSES] = {"work", "comm", "io", "diag"};

void budget_write(Output *out, const Budget *budget) {
    const Profile *profile = budget->profile;
    const double *seconds = budget->seconds;
    const Terms *way = &budget->terms[PART_WORK];
    Text hot_spot =
        way->count ? path_name(way->items[way->count - 1].region->times.path) : TEXT("");
    Buffer code = {0};
    FIELDS(out, WORDS(profile->run),
           WORDS(profile->code.len ? name_encode(&code, profile->code) : TEXT("")),
           WHOLE(profile->ranks), WHOLE(budget->steps), REAL(budget->run_s),
           REAL(seconds[PART_START]), REAL(budget->loop_s), REAL(seconds[PART_END]),
           REAL(budget->step_s));
    for (BudgetPart part = PART_WORK; part <= PART_UNTIMED; part++)
        FIELDS(out, REAL(seconds[part]));
    RECORD(out, WORDS(hot_spot));
    ARRAY_FREE(code);
}

COMPARISON(compare_times, const Region *) {
    return THEN(falling_order(as_printed((*a)->time), as_printed((*b)->time)),
                text_compare((*a)->times.path, (*b)->times.path));
}

const Region **regions_by_time(const Profile *profile) {
    const Region **list = memory_allocate(profile->regions.count + 1, sizeof *list);
    size_t count = 0;
    for (size_t i = 0; i < profile->regions.count; i++)
        if (has_time(&profile->regions.items[i]))
            list[count++] = &profile->regions.items[i];
    qsort(list, count, sizeof *list, compare_times);
    return list;
}

void budget_write_regions(Output *out, const Budget *budget) {
    const Region **list = regions_by_time(budget->profile);
    for (size_t i = 0; list[i]; i++) {
        const Region *region = list[i];
        RECORD(out, WORDS(budget->profile->run), WORDS(text_of(phase_names[region->phase])),
               WORDS(text_of(class_names[region->class])),
               WORDS(text_of(region_meaning_name(region))), REAL(region->time),
               REAL(budget_pct(budget, region->time)), REGION(region->times.path));
    }
    free(list);
}
