#include "analysis/meanings/classes.h"
#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* Communication and waiting: of the one role, of several roles, or in a summary. */
/* These are parts of a role's time: that of communication, and that of one wait worth naming. */
static const double least_comm = 0.1, least_wait = 0.02;

#define AT_START_OR_END                                                                            \
    "Ranks wait there for others to start or finish, so faster messages will not help."

static double comm_part(const RoleBalance *role) {
    return quotient(role->comm_mean, role->span);
}

/* The largest wait that seems to be for some work, or NULL. */
static const RegionBalance *wait_for_work(const RegionBalances *gains) {
    for (size_t i = 0; i < gains->rows.count; i++)
        if (gains->rows.items[i].against.len &&
            gains->rows.items[i].mean >= least_wait * gains->span)
            return &gains->rows.items[i];
    return NULL;
}

static void find_in_one_role(Document *document, const Diagnosis *diagnosis) {
    const RoleBalance *role = &diagnosis->balance.roles.items[0];
    if (!(comm_part(role) >= least_comm))
        return;
    Text largest = diagnosis->balance.basis.largest_comm[0].path;
    const RegionBalance *wait = wait_for_work(&diagnosis->gains);
    Finding *finding = add_finding(document, "comm", role->comm_mean);
    say(&finding->claim, "Communication takes %.0f%% of the time.",
        100 * role->comm_mean / role->span);
    say(&finding->detail, "The mean rank spends %s of %s sending or waiting, most in %s.",
        SECONDS(role->comm_mean), SECONDS(role->span), NAME(largest));
    if (is_start_or_end(path_name(largest)))
        say(&finding->advice, AT_START_OR_END);
    else if (wait)
        say(&finding->advice,
            "Use fewer, larger messages, or fewer ranks. Some of the time in %s may be a wait for "
            "uneven work, such as %s.",
            NAME(wait->path), NAME(wait->against));
    else
        say(&finding->advice,
            "Use fewer, larger messages, overlap them with work, or use fewer ranks.");
    pipeline_rank_tool(&finding->pipeline, diagnosis, "rankbalance");
}

COMPARISON(compare_waiting, const RoleBalance *) {
    return THEN(falling_order(comm_part(*a), comm_part(*b)), ORDER(*a, *b));
}

static void say_waiting_roles(Finding *finding, const RunBalance *balance,
                              const RoleBalance *const roles[], size_t count) {
    Text first = roles[0]->rank_list;
    say(&finding->claim, "The ranks form %zu groups, and %s wait%s most.", balance->roles.count,
        RANKS("rank", first), is_digits(first) ? "s" : "");
    say(&finding->detail, "Communication and waiting take ");
    for (size_t i = 0; i < count; i++) {
        say(&finding->detail, "%s%s", list_separator(i, count), SECONDS(roles[i]->comm_mean));
        if (i == 0)
            say(&finding->detail, " of %s", SECONDS(roles[i]->span));
        say(&finding->detail, " on %s", RANKS("rank", roles[i]->rank_list));
        if (roles[i]->largest_work.len)
            say(&finding->detail, " (mainly running %s)", NAME(roles[i]->largest_work));
    }
    say(&finding->detail, ".");
    say(&finding->advice, "Move ranks from the groups that wait to the one that they wait for.");
}

static void find_in_roles(Document *document, const Diagnosis *diagnosis) {
    const RunBalance *balance = &diagnosis->balance;
    ARRAY(const RoleBalance *) waiting = {0};
    double stake = 0;
    for (size_t i = 0; i < balance->roles.count; i++) {
        const RoleBalance *role = &balance->roles.items[i];
        if (comm_part(role) >= least_comm) {
            stake += role->comm_mean * (double)role->ranks / (double)balance->basis.ranks;
            ARRAY_PUSH(waiting, role);
        }
    }
    ARRAY_SORT(waiting, compare_waiting);
    if (waiting.count && stake >= least_wait * balance->roles.items[balance->main_role].span) {
        Finding *finding = add_finding(document, "roles", stake);
        say_waiting_roles(finding, balance, waiting.items,
                          waiting.count < NAMED_MAX ? waiting.count : NAMED_MAX);
        pipeline_rank_tool(&finding->pipeline, diagnosis, "rankbalance");
    }
    ARRAY_FREE(waiting);
}

static void find_in_summary(Document *document, const Diagnosis *diagnosis) {
    Named named = largest_of_class(diagnosis, CLASS_COMM, NAMED_MAX + UNNAMED_MAX);
    if (!named_reach(&named, diagnosis, least_comm))
        return;
    Finding *finding = add_class(document, "comm", &named, "Communication takes");
    if (is_start_or_end(named.rows[0]->name))
        say(&finding->advice, AT_START_OR_END);
    else
        say(&finding->advice, "This includes waiting for slower ranks, so check the balance of the "
                              "work before it; then use fewer, larger messages, or fewer ranks.");
}

void find_comm(Document *document, const Diagnosis *diagnosis) {
    if (!diagnosis->ranks)
        find_in_summary(document, diagnosis);
    else if (diagnosis->balance.roles.count > 1)
        find_in_roles(document, diagnosis);
    else
        find_in_one_role(document, diagnosis);
}
