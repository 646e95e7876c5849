#include "base/print.h"
#include "render/tables/ranks.h"
#include "render/write/wording.h"

enum { LINES_ROUND_ROLE = 3, FEWEST_REGIONS = 4 };

/* Roles */

static const char *const verdict_words[] = {
    [BALANCE_ONE_RANK] = "one rank cannot show balance",
    [BALANCE_NO_TIME] = "no time was measured",
    [BALANCE_NO_WORK] = "all the time is communication",
    [BALANCE_WAITS_HIDDEN] = "the work looks even, but only because it may include the waits",
    [BALANCE_SOUND] = "little time is lost to imbalance or communication",
    [BALANCE_IMBALANCE] = "imbalance costs more than communication",
    [BALANCE_MAYBE_IMBALANCE] = "much of the lost time may be waiting for uneven work",
    [BALANCE_COMMUNICATION] = "communication costs more than imbalance"};

void say_gain_basis(Buffer *out, const GainRange *gain) {
    if (gain->hidden_wait.len)
        say(out,
            " The most holds if %s is a wait, as it seems: it is long where the other work is "
            "short.",
            NAME(gain->hidden_wait));
    if (gain->moving.len)
        say(out,
            " The most holds if the imbalance moves between ranks, as the uneven calls of %s "
            "suggest.",
            NAME(gain->moving));
}

static void add_costs(Buffer *out, const RoleBalance *role) {
    double pct = 100 / role->span;
    say(out, "Of the slowest rank's %s, %s works for %s (%.0f%%)", SECONDS(role->span),
        role->ranks == 1 ? "it" : "the mean rank", SECONDS(role->work_mean), pct * role->work_mean);
    if (role->ranks == 1) {
        say(out, " and communicates for %s (%.0f%%).\n", SECONDS(role->comm_cost),
            pct * role->comm_cost);
        return;
    }
    say(out, ", and communicates or waits for %s (%.0f%%). Perfect balance gains %s.",
        SECONDS(role->comm_mean), pct * role->comm_mean, RANGE(role->gain.least, role->gain.most));
    say_gain_basis(out, &role->gain);
    if (is_known(role->gain.transfer))
        say(out, " Going by the shortest calls, at least %s of the communication is transfer.",
            SECONDS(role->gain.transfer));
    say(out, "\n");
}

static void add_role_finding(Buffer *out, const RoleBalance *role, size_t number) {
    say(out, "Role %zu (%s): %s", number, COUNTED(role->ranks, "rank"),
        verdict_words[role->verdict]);
    if (role->verdict >= BALANCE_IMBALANCE)
        say(out, "; balance gains %s", RANGE(role->gain.least, role->gain.most));
    say(out, ".\n");
}

static void add_findings(Buffer *out, const RunBalance *balance) {
    const RoleBalance *largest = &balance->roles.items[balance->main_role];
    say_run(out, balance->basis.run);
    if (balance->roles.count == 1) {
        say(out, "%s.\n", verdict_words[largest->verdict]);
        add_costs(out, largest);
        return;
    }
    say(out, "the %zu ranks have %zu roles, which do different work and are judged apart.\n",
        balance->basis.ranks, balance->roles.count);
    for (size_t i = 0; i < balance->roles.count; i++)
        if (i == balance->main_role || balance->roles.count <= ROLES_DESCRIBED)
            add_role_finding(out, &balance->roles.items[i], i);
}

static void add_advice(Buffer *out, const RunBalance *balance) {
    static const char *const advice[COUNT_OF(verdict_words)] = {
        [BALANCE_WAITS_HIDDEN] =
            "rankbalance --regions --sort stdev lists the uneven regions; the waits are among them",
        [BALANCE_SOUND] = "statsum shows the work itself, where most is to be gained",
        [BALANCE_IMBALANCE] = "rankbalance --regions --sort gain shows what to balance, and "
                              "rankoutliers a slow node",
        [BALANCE_MAYBE_IMBALANCE] = "rankbalance --regions --sort stdev lists the uneven work",
        [BALANCE_COMMUNICATION] = "rankbalance --regions lists the waits, and the uneven work that "
                                  "each may be waiting for"};
    BalanceVerdict verdict = balance->roles.items[balance->main_role].verdict;
    if (balance->roles.count > 1)
        say(out, "Communication includes waits for other roles: a role with much of it may have "
                 "too many ranks.\n");
    else if (verdict == BALANCE_COMMUNICATION && !is_known(balance->roles.items[0].gain.transfer))
        say(out, "Communication includes waits for imbalance that moves from rank to rank; the "
                 "columns call_min and call_max would show that.\n");
    if (balance->roles.count > 1 || verdict == BALANCE_SOUND)
        say(out, "A wait that has no timer of its own counts as work, and so goes unseen.\n");
    if (advice[verdict])
        say(out, "Next: %s.\n", advice[verdict]);
}

static void add_role(Table *table, const RoleBalance *role, size_t number, int places) {
    print_count(table_cell(table), number);
    say(table_cell(table), "%s", RANK_LIST(role->rank_list));
    table_number(table, role->work_mean, places);
    table_number(table, role->work_max, places);
    say(table_cell(table), "@%d", role->max_rank);
    table_number(table, role->comm_mean, places);
    table_number(table, role->span, places);
    table_number(table, role->load_balance, 1);
    table_number(table, role->comm_eff, 1);
    table_number(table, role->parallel_eff, 1);
    name_display(table_cell(table), path_name(role->largest_work));
}

Table balance_table(const RunBalance *balance) {
    Table table = {0};
    table_columns(&table, "role|<rank list|work|max|+@rank|comm|span|LB%|CE%|PE%|<largest work");
    double span = 0;
    for (size_t i = 0; i < balance->roles.count; i++)
        span = fmax(span, balance->roles.items[i].span);
    for (size_t i = 0; i < balance->roles.count; i++)
        add_role(&table, &balance->roles.items[i], i, time_places(span));
    add_findings(&table.opening, balance);
    say(&table.opening, "\n");

    say(&table.closing, "\nSeconds per rank.");
    if (balance->basis.ranks > 1)
        say(&table.closing,
            " Efficiencies: load balance (LB) x communication (CE) = parallel (PE).");
    say(&table.closing, "\n");
    say_comm_list(&table.closing, &balance->basis);
    say_caveats(&table.closing, basis_caveats(&balance->basis));
    add_advice(&table.closing, balance);
    return table;
}

/* Regions */

static void add_gain_finding(Buffer *out, const RegionBalances *regions) {
    if (regions->ranks == 1) {
        say(out, "%s.\n", verdict_words[BALANCE_ONE_RANK]);
        return;
    }
    const RegionBalance *best = &regions->best;
    const GainRange *gain = &regions->gain;
    say(out, "%sperfect balance gains %s.", regions->is_even ? "the work is even, and " : "",
        RANGE(gain->least, gain->most));
    say_gain_basis(out, gain);
    if (!regions->is_even && best->path.len && !gain->moving.len)
        say(out, "\n%s %s alone gains %s.",
            regions->best_leads ? "Balancing" : "No one region is the cause: at best, balancing",
            NAME(best->path), RANGE(fmax(0, best->gain), best->gain_max));
    say(out, "\n");
}

/* The suspect has a row of its own, as two long names do not fit side by side. */
static void add_region(Table *table, const RegionBalance *row, int places) {
    say(table_cell(table), "%s", row->is_comm ? "comm" : "work");
    table_number(table, row->mean, places);
    table_number(table, row->stdev, places);
    table_number(table, row->gain, places);
    Buffer *most = table_cell(table);
    if (row->gain_max - row->gain >= pow(10, -places))
        say(most, "to %.*f", places, row->gain_max);
    table_region(table, row->path);
    if (row->against.len)
        say(table_last_cell(table), "  may wait for %s (r = %.2f)", NAME(row->against),
            row->against_r);
}

static Table region_balance_table(const RunBasis *basis, const RegionBalances *regions) {
    Table table = {0};
    table_columns(&table, "<class|mean|stdev|gain|+|<name");
    double largest = 0;
    for (size_t i = 0; i < regions->rows.count; i++)
        largest = fmax(largest, regions->rows.items[i].mean);
    for (size_t i = 0; i < regions->rows.count; i++)
        add_region(&table, &regions->rows.items[i], time_places(largest));
    say_run(&table.opening, basis->run);
    if (basis->roles > 1)
        say(&table.opening, "in role %zu, ", regions->role);
    add_gain_finding(&table.opening, regions);
    return table;
}

size_t roles_in_view(const View *view, const RunBasis *basis) {
    return view->form == FORM_SCREEN && basis->roles > ROLES_DESCRIBED ? ROLES_DESCRIBED
                                                                       : basis->roles;
}

static void add_key(Buffer *out, const RunBasis *basis) {
    say(out, "\nSeconds per rank. gain is the least and the most that balancing the one region "
             "saves.\n");
    say(out,
        "A wait may be for work that is short where the wait is long; r is their correlation.\n");
    say(out, "Names decide the class, and --comm and --work change it. Next: rankmap --match NAME "
             "maps a region.\n");
    say_caveats(out, basis_caveats(basis));
}

void region_balances_show(View *view, const RunBasis *basis, const RegionBalances *regions) {
    size_t roles = roles_in_view(view, basis);
    Table table = region_balance_table(basis, regions);
    if (regions->role + 1 == roles) {
        add_key(&table.closing, basis);
        if (roles < basis->roles)
            say(&table.closing, "%s; --table shows all.\n",
                COUNTED(basis->roles - roles, "more role"));
    }
    size_t screen_rows = view->screen_rows;
    view->screen_rows = screen_rows / roles > LINES_ROUND_ROLE + FEWEST_REGIONS
                            ? screen_rows / roles - LINES_ROUND_ROLE
                            : FEWEST_REGIONS;
    view_write(view, table);
    view->screen_rows = screen_rows;
}
