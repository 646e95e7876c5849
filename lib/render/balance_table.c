#include "render/balance_table.h"

#include "render/rank_phrases.h"
#include "stream/name.h"

/* A role that works for this share of its time has little to gain from either cure. */
static const double good_efficiency = 90;

/* Below this share of the imbalance, a region's gain is too small to be called its cause. */
static const double leading_share = 0.25;

/* An imbalance of no more than this is not worth a search for its cause. */
static const double even_share_of_span = 0.005;

enum { LINES_ROUND_ROLE = 3, FEWEST_REGIONS = 4 };

/* Roles */

typedef enum {
    VERDICT_ONE_RANK,
    VERDICT_NO_TIME,
    VERDICT_NO_WORK,
    VERDICT_WAITS_HIDDEN,
    VERDICT_SOUND,
    VERDICT_IMBALANCE,
    VERDICT_COMMUNICATION
} Verdict;

static const char *const verdict_words[] = {
    [VERDICT_ONE_RANK] = "one rank cannot show balance",
    [VERDICT_NO_TIME] = "no time was measured",
    [VERDICT_NO_WORK] = "all the time is communication",
    [VERDICT_WAITS_HIDDEN] = "the work looks even, but only because it may include the waits",
    [VERDICT_SOUND] = "little time is lost to imbalance or communication",
    [VERDICT_IMBALANCE] = "imbalance costs more than communication",
    [VERDICT_COMMUNICATION] = "communication costs more than imbalance"};

static Verdict verdict_of(const RoleBalance *role) {
    if (role->ranks == 1)
        return VERDICT_ONE_RANK;
    if (role->work_max == 0)
        return role->span == 0 ? VERDICT_NO_TIME : VERDICT_NO_WORK;
    if (role->parallel_eff >= good_efficiency)
        return role->hides_waits ? VERDICT_WAITS_HIDDEN : VERDICT_SOUND;
    return role->imbalance_cost > role->comm_cost ? VERDICT_IMBALANCE : VERDICT_COMMUNICATION;
}

static void add_share(Buffer *out, const char *before, double seconds, double span) {
    phrase_time(out, before, seconds);
    buffer_format(out, " (%.0f%%)", 100 * seconds / span);
}

static void add_costs(Buffer *out, const RoleBalance *role) {
    phrase_time(out, "Of ", role->span);
    if (role->ranks == 1) {
        add_share(out, ", it works for ", role->work_mean, role->span);
        add_share(out, " and communicates for ", role->comm_cost, role->span);
    } else {
        add_share(out, ", the mean rank works for ", role->work_mean, role->span);
        add_share(out, ". Perfect balance would save ", role->imbalance_cost, role->span);
        add_share(out, ", and communication takes the other ", role->comm_cost, role->span);
        add_share(out, ". With its waits for that imbalance, communication is ", role->comm_mean,
                  role->span);
    }
    buffer_add(out, TEXT(".\n"));
}

static void add_role_finding(Buffer *out, const RoleBalance *role, size_t number) {
    Verdict verdict = verdict_of(role);
    buffer_format(out, "Role %zu (%zu rank%s): %s", number, role->ranks, plural(role->ranks),
                  verdict_words[verdict]);
    if (verdict == VERDICT_IMBALANCE || verdict == VERDICT_COMMUNICATION) {
        phrase_time(out, ", ", fmax(role->imbalance_cost, role->comm_cost));
        phrase_time(out, " against ", fmin(role->imbalance_cost, role->comm_cost));
    }
    buffer_add(out, TEXT(".\n"));
}

static void add_findings(Buffer *out, const RunBalance *balance) {
    const RoleBalance *largest = &balance->roles.items[balance->main_role];
    phrase_run(out, balance->basis.run);
    if (balance->roles.count == 1) {
        buffer_format(out, "%s.\n", verdict_words[verdict_of(largest)]);
        add_costs(out, largest);
        return;
    }
    buffer_format(out,
                  "the %zu ranks have %zu roles, which do different work and are judged apart.\n",
                  balance->basis.ranks, balance->roles.count);
    for (size_t i = 0; i < balance->roles.count; i++)
        if (i == balance->main_role || balance->roles.count <= ROLES_DESCRIBED)
            add_role_finding(out, &balance->roles.items[i], i);
}

static void add_advice(Buffer *out, const RunBalance *balance) {
    static const char *const advice[COUNT_OF(verdict_words)] = {
        [VERDICT_WAITS_HIDDEN] =
            "rankbalance --regions --sort stdev lists the uneven regions; the waits are among them",
        [VERDICT_SOUND] = "statsum shows the work itself, where most is to be gained",
        [VERDICT_IMBALANCE] = "rankbalance --regions --sort gain shows what to balance, and "
                              "rankoutliers a slow node",
        [VERDICT_COMMUNICATION] = "rankbalance --regions lists the waits, and the uneven work that "
                                  "each may be waiting for"};
    Verdict verdict = verdict_of(&balance->roles.items[balance->main_role]);
    if (balance->roles.count > 1)
        buffer_add(out, TEXT("Communication includes waits for other roles: a role with much of it "
                             "may have too many ranks.\n"));
    else if (verdict == VERDICT_COMMUNICATION)
        buffer_add(out, TEXT("Communication includes waits for imbalance that moves from rank to "
                             "rank between phases.\n"));
    if (balance->roles.count > 1 || verdict == VERDICT_SOUND)
        buffer_add(
            out, TEXT("A wait that has no timer of its own counts as work, and so goes unseen.\n"));
    if (advice[verdict])
        buffer_format(out, "Next: %s.\n", advice[verdict]);
}

static void add_role(Table *table, const RoleBalance *role, size_t number, int places) {
    print_count(table_cell(table), number);
    phrase_rank_list(table_cell(table), role->rank_list);
    table_number(table, role->work_mean, places);
    table_number(table, role->work_max, places);
    buffer_format(table_cell(table), "@%d", role->max_rank);
    table_number(table, role->comm_mean, places);
    table_number(table, role->span, places);
    table_number(table, role->load_balance, 1);
    table_number(table, role->comm_eff, 1);
    table_number(table, role->parallel_eff, 1);
    name_display(table_cell(table), path_name(role->largest_work));
}

Table balance_table(const RunBalance *balance) {
    Table table = {0};
    table_column(&table, "role", ALIGN_RIGHT);
    table_column(&table, "rank list", ALIGN_LEFT);
    table_column(&table, "work", ALIGN_RIGHT);
    table_column(&table, "max", ALIGN_RIGHT);
    table_column(&table, "@rank", ALIGN_ATTACHED);
    table_column(&table, "comm", ALIGN_RIGHT);
    table_column(&table, "span", ALIGN_RIGHT);
    table_column(&table, "LB%", ALIGN_RIGHT);
    table_column(&table, "CE%", ALIGN_RIGHT);
    table_column(&table, "PE%", ALIGN_RIGHT);
    table_column(&table, "largest work", ALIGN_LEFT);
    double span = 0;
    for (size_t i = 0; i < balance->roles.count; i++)
        span = fmax(span, balance->roles.items[i].span);
    for (size_t i = 0; i < balance->roles.count; i++)
        add_role(&table, &balance->roles.items[i], i, time_places(span));
    add_findings(&table.opening, balance);
    buffer_add_byte(&table.opening, '\n');

    buffer_add(&table.closing, TEXT("\nSeconds per rank."));
    if (balance->basis.ranks > 1)
        buffer_add(&table.closing, TEXT(" Efficiencies: load balance (LB) x communication (CE) = "
                                        "parallel (PE)."));
    buffer_add_byte(&table.closing, '\n');
    phrase_comm_list(&table.closing, &balance->basis);
    Buffer caveats = {0};
    basis_caveats(&caveats, &balance->basis);
    phrase_caveats(&table.closing, &caveats);
    add_advice(&table.closing, balance);
    return table;
}

/* Regions */

static void add_gain_finding(Buffer *out, const RegionBalances *regions) {
    if (regions->ranks == 1) {
        buffer_format(out, "%s.\n", verdict_words[VERDICT_ONE_RANK]);
        return;
    }
    bool is_even = regions->imbalance_cost <= even_share_of_span * regions->span;
    phrase_time(out,
                is_even ? "the work is even, and perfect balance would save only "
                        : "perfect balance would save ",
                regions->imbalance_cost);
    if (is_even) {
        buffer_add(out, TEXT(".\n"));
    } else if (regions->best.path.len == 0) {
        buffer_add(out, TEXT(", but no one region is the cause.\n"));
    } else {
        bool leads = regions->best.gain >= leading_share * regions->imbalance_cost;
        buffer_add(out, leads ? TEXT(".\nBalancing ")
                              : TEXT(", but no one region is the cause.\nAt best, balancing "));
        name_display(out, path_name(regions->best.path));
        phrase_time(out, " alone gains ", regions->best.gain);
        buffer_add(out, TEXT(".\n"));
    }
}

/* The suspect has a row of its own, as two long names do not fit side by side. */
static void add_region(Table *table, const RegionBalance *row, int places) {
    buffer_add(table_cell(table), row->is_comm ? TEXT("comm") : TEXT("work"));
    table_number(table, row->mean, places);
    table_number(table, row->stdev, places);
    table_number(table, row->gain, places);
    table_region(table, row->path);
    if (row->against.len) {
        table_skip_to_last(table, 1);
        Buffer *cell = table_cell(table);
        buffer_add(cell, TEXT("  may wait for "));
        name_display(cell, path_name(row->against));
        buffer_format(cell, " (r = %.2f)", row->against_r);
    }
}

Table region_balance_table(const RunBasis *basis, const RegionBalances *regions) {
    Table table = {0};
    table_column(&table, "class", ALIGN_LEFT);
    table_column(&table, "mean", ALIGN_RIGHT);
    table_column(&table, "stdev", ALIGN_RIGHT);
    table_column(&table, "gain", ALIGN_RIGHT);
    table_column(&table, "name", ALIGN_LEFT);
    double largest = 0;
    for (size_t i = 0; i < regions->rows.count; i++)
        largest = fmax(largest, regions->rows.items[i].mean);
    for (size_t i = 0; i < regions->rows.count; i++)
        add_region(&table, &regions->rows.items[i], time_places(largest));
    phrase_run(&table.opening, basis->run);
    if (basis->roles > 1)
        buffer_format(&table.opening, "in role %zu, ", regions->role);
    add_gain_finding(&table.opening, regions);
    return table;
}

size_t roles_in_view(const View *view, const RunBasis *basis) {
    return view->form == FORM_SCREEN && basis->roles > ROLES_DESCRIBED ? ROLES_DESCRIBED
                                                                       : basis->roles;
}

static void add_key(Buffer *out, const RunBasis *basis) {
    buffer_add(out, TEXT("\nSeconds per rank. gain is the time saved by balancing that one region; "
                         "it can be negative.\n"));
    buffer_add(out, TEXT("A wait may be for work that is short where the wait is long; r is their "
                         "correlation.\n"));
    buffer_add(out, TEXT("Names decide the class, and --comm and --work change it. Next: rankmap "
                         "--match NAME maps a region.\n"));
    Buffer caveats = {0};
    basis_caveats(&caveats, basis);
    phrase_caveats(out, &caveats);
}

void region_balances_show(View *view, const RunBasis *basis, const RegionBalances *regions) {
    size_t roles = roles_in_view(view, basis);
    Table table = region_balance_table(basis, regions);
    if (regions->role + 1 == roles) {
        add_key(&table.closing, basis);
        if (roles < basis->roles)
            buffer_format(&table.closing, "%zu more role%s; --table shows all.\n",
                          basis->roles - roles, plural(basis->roles - roles));
    }
    size_t screen_rows = view->screen_rows;
    view->screen_rows = screen_rows / roles > LINES_ROUND_ROLE + FEWEST_REGIONS
                            ? screen_rows / roles - LINES_ROUND_ROLE
                            : FEWEST_REGIONS;
    view_write(view, &table);
    view->screen_rows = screen_rows;
}
