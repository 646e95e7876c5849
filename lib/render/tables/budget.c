#include "render/tables/tables.h"
#include "render/write/wording.h"

const char *const part_names[PARTS] = {
    "work", "communication", "input and output", "diagnostics", "untimed", "start-up", "end"};

const BudgetPart parts_in_order[PARTS] = {PART_START, PART_WORK,    PART_COMM, PART_IO,
                                          PART_DIAG,  PART_UNTIMED, PART_END};

/* Smaller parts and terms than this percentage are not worth a word. */
static const double least_pct = 0.5;

const char *part_bound(const Budget *budget, BudgetPart part) {
    const Profile *profile = budget->profile;
    if (profile->shape != SHAPE_OVERLAPPING || part > PART_UNTIMED)
        return "";
    if (part == PART_WORK)
        return "at most ";
    return profile->is_of_maxima && part != PART_UNTIMED ? "" : "at least ";
}

void say_parts(Buffer *out, const Budget *budget) {
    size_t count = 0;
    for (BudgetPart part = 0; part < PARTS; part++)
        count += budget_pct(budget, budget->seconds[part]) >= least_pct;
    if (count == 1 && budget_pct(budget, budget->seconds[PART_WORK]) >= least_pct)
        return;
    for (size_t i = 0, said = 0; i < PARTS; i++) {
        BudgetPart part = parts_in_order[i];
        double pct = budget_pct(budget, budget->seconds[part]);
        if (pct >= least_pct)
            say(out, "%s%s %s%.0f%%", said++ ? ", " : "Its time: ", part_names[part],
                part_bound(budget, part), pct);
    }
    if (count)
        say(out, "%s",
            budget->profile->is_of_maxima && budget->seconds[PART_COMM] > 0
                ? ", on the slowest ranks."
                : ".");
}

void say_run_time(Buffer *out, const Budget *budget) {
    if (!is_known(budget->run_s)) {
        say(out, "The run's time is not known.");
        return;
    }
    say(out, "The run takes %s", SECONDS(budget->run_s));
    if (budget->step_s > 0)
        say(out, ", with %s of %s%s", COUNTED(budget->steps, "step"), SECONDS(budget->step_s),
            budget->steps > 1 ? " on average" : "");
    say(out, ".");
}

static void add_terms(Table *table, const Budget *budget, const Terms *terms, bool is_way,
                      int places) {
    for (size_t i = 0; i < terms->count; i++) {
        if (budget_pct(budget, terms->items[i].seconds) < least_pct)
            continue;
        table_number(table, terms->items[i].seconds, places);
        table_number(table, budget_pct(budget, terms->items[i].seconds), 1);
        say(table_cell(table), "%*s%s", 2 + (is_way ? 2 * (int)i : 0), "",
            NAME(terms->items[i].region->times.path));
    }
}

void say_overlap(Buffer *out, const Budget *budget) {
    if (budget->profile->is_of_maxima)
        say(out, "The report gives only the slowest rank's times, and those may overlap.");
    else if (budget->profile->shape == SHAPE_OVERLAPPING)
        say(out, "The report's times include callees, so they may overlap.");
    else if (budget->profile->shape == SHAPE_FLAT)
        say(out, "The report does not say who calls whom, so a second can count in two parts.");
}

Table budget_table(const Budget *budget) {
    Table table = {0};
    int places = time_places(budget->run_s) + (budget->run_s < 1000);
    table_columns(&table, "seconds|%|<part");
    for (size_t i = 0; i < PARTS; i++) {
        BudgetPart part = parts_in_order[i];
        if (!(budget->seconds[part] > 0) && budget->terms[part].count == 0)
            continue;
        table_number(&table, budget->seconds[part], places);
        table_number(&table, budget_pct(budget, budget->seconds[part]), 1);
        Text bound = text_trim(text_of(part_bound(budget, part)));
        say(table_cell(&table), "%s%s%.*s", part_names[part], bound.len ? ", " : "", SHOWN(bound));
        add_terms(&table, budget, &budget->terms[part], is_way_down(part), places);
        if (part == PART_WORK)
            add_terms(&table, budget, &budget->runners_up, false, places);
    }
    say_run_size(&table.opening, budget->profile->run, budget->profile->ranks,
                 budget->profile->fact[FACT_RUN_THREADS]);
    say(&table.opening, "\n");
    say_run_time(&table.opening, budget);
    say(&table.opening, " ");
    say_parts(&table.opening, budget);
    say(&table.opening, "\n\n");
    say(&table.closing, "\nSeconds per rank, with each part's largest regions. ");
    say_overlap(&table.closing, budget);
    say(&table.closing,
        "\nNames decide the parts: --regions shows how, and --meanings corrects it.\n");
    return table;
}

Table meanings_table(const Budget *budget) {
    Table table = {0};
    const Region **list = regions_by_time(budget->profile);
    table_columns(&table, "seconds|%|<phase|<class|<meaning|<name");
    for (size_t i = 0; list[i]; i++) {
        table_number(&table, list[i]->time, time_places(budget->run_s));
        table_number(&table, budget_pct(budget, list[i]->time), 1);
        say(table_cell(&table), "%s", phase_names[list[i]->phase]);
        say(table_cell(&table), "%s", class_names[list[i]->class]);
        say(table_cell(&table), "%s", region_meaning_name(list[i]));
        table_region(&table, list[i]->times.path);
    }
    free(list);
    say_run(&table.opening, budget->profile->run);
    if (budget->profile->code.len)
        say(&table.opening, "the names are taken for those of %s.\n", NAME(budget->profile->code));
    else
        say(&table.opening, "the names are of no known code, so only general words apply.\n");
    say(&table.closing, "Seconds per rank, with callees where the report gives them.\n");
    return table;
}
