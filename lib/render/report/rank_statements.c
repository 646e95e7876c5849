#include "render/rank_phrases.h"
#include "render/report/statements.h"
#include "render/report/words.h"

void word_comm(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const RoleBalance *role = &diagnosis->balance.roles.items[0];
    const RegionShare *largest = &diagnosis->balance.basis.largest_comm[0];
    Buffer *detail = &statement->detail;
    buffer_format(&statement->claim, "Communication takes %.0f%% of the time.",
                  100 * role->comm_mean / role->span);
    phrase_time(detail, "The mean rank spends ", role->comm_mean);
    phrase_time(detail, " of ", role->span);
    say_name(detail, " sending or waiting, most in ", largest->path);
    say(detail, ".");
    if (finding->is_start_or_end) {
        say(&statement->advice, WAIT_AT_START_OR_END_ADVICE);
    } else if (finding->wait) {
        say(&statement->advice, "Use fewer, larger messages, or fewer ranks.");
        say_name(&statement->advice, " Some of the time in ", finding->wait->path);
        say_name(&statement->advice, " may be a wait for uneven work, such as ",
                 finding->wait->against);
        say(&statement->advice, ".");
    } else {
        say(&statement->advice,
            "Use fewer, larger messages, overlap them with work, or use fewer ranks.");
    }
}

void word_roles(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const RunBalance *balance = &diagnosis->balance;
    Buffer *detail = &statement->detail;
    Text first = balance->roles.items[finding->roles[0]].rank_list;
    buffer_format(&statement->claim, "The ranks form %zu groups, and ", balance->roles.count);
    say_ranks(&statement->claim, "rank", first);
    say(&statement->claim, is_digits(first) ? " waits most." : " wait most.");
    say(detail, "Communication and waiting take ");
    for (size_t i = 0; i < finding->count; i++) {
        const RoleBalance *role = &balance->roles.items[finding->roles[i]];
        phrase_time(detail, list_separator(i, finding->count), role->comm_mean);
        if (i == 0)
            phrase_time(detail, " of ", role->span);
        say_ranks(detail, " on rank", role->rank_list);
        if (role->largest_work.len) {
            say_name(detail, " (mainly running ", role->largest_work);
            say(detail, ")");
        }
    }
    say(detail, ".");
    say(&statement->advice, "Move ranks from the groups that wait to the one that they wait for.");
}

void word_imbalance(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const RegionBalances *gains = &diagnosis->gains;
    const RoleBalance *role = &diagnosis->balance.roles.items[gains->role];
    phrase_time(&statement->claim, "Imbalance costs ", finding->stake);
    if (diagnosis->balance.roles.count > 1)
        say_ranks(&statement->claim, " on rank", role->rank_list);
    say(&statement->claim, ".");
    say(&statement->detail, "The busiest rank works that much longer than the mean.");
    bool has_cause = gains->best.path.len && gains->best.gain >= finding->stake / 2;
    if (gains->best.path.len) {
        say_name(&statement->detail,
                 has_cause ? " Balancing " : " No one region is the cause: at best, balancing ",
                 gains->best.path);
        phrase_time(&statement->detail, " gains ", gains->best.gain);
        say(&statement->detail, ".");
    }
    say(&statement->advice,
        has_cause ? "Share that region's work more evenly among the ranks."
                  : "Change the decomposition, so that the busiest ranks get less of the domain.");
}

void word_slow_ranks(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const RunOutliers *outliers = &diagnosis->outliers;
    const SlowGroup *worst = &outliers->slow_groups.items[0];
    bool is_one_group = outliers->slow_groups.count == 1;
    if (!is_one_group)
        buffer_format(&statement->claim, "%zu ranks are slow, and most so ", outliers->slow_ranks);
    say_ranks(&statement->claim, is_one_group ? "Rank" : "rank", worst->rank_list);
    if (worst->host.len)
        say_name(&statement->claim, " on ", worst->host);
    say(&statement->claim, !is_one_group ? "." : worst->ranks == 1 ? " is slow." : " are slow.");
    buffer_format(&statement->detail, "%s %.0f%% longer than the median rank over equal work,",
                  worst->ranks == 1 ? "It takes" : "They take", 100 * (worst->ratio - 1));
    phrase_time(&statement->detail, " which costs up to ", finding->stake);
    say(&statement->detail, ".");
    say(&statement->advice,
        is_one_group && worst->ranks > 1
            ? "Suspect the node: run again without it, and report it if that helps."
            : "Check how ranks are bound to cores, and what else runs on those.");
}

void word_odd_rank(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const Outlier *outlier = finding->outlier;
    (void)diagnosis;
    buffer_format(&statement->claim, "Rank %d stands out", outlier->rank);
    say_name(&statement->claim, " in ", outlier->path);
    say(&statement->claim, ".");
    phrase_time(&statement->detail, "It spends ", outlier->extra);
    say(&statement->detail, " more there than the median rank.");
    say(&statement->advice,
        "Look for work that few other ranks have, since the rest may wait for it.");
}

void word_threads(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    Buffer *detail = &statement->detail;
    say(&statement->claim, "Threads may be idle.");
    say_name(detail, "Thread ", finding->rows[0]->key);
    phrase_time(detail, " is in timed regions for ", finding->rows[0]->value[SUMMARY_MEAN]);
    if (diagnosis->threads.rows.count > 2)
        say(detail, ", and no other for more than");
    else
        say_name(detail, ", and thread ", finding->rows[1]->key);
    phrase_time(detail, diagnosis->threads.rows.count > 2 ? " " : " for only ",
                finding->rows[1]->value[SUMMARY_MEAN]);
    say(detail, ". Threaded loops without a timer inside them go unseen.");
    say(&statement->advice, "Compare a run with fewer threads and more ranks.");
}

void word_memory(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    RankMemory memory = diagnosis->memory;
    (void)finding;
    buffer_format(&statement->claim, "Rank %d needs far more memory than the others.",
                  memory.max_rank);
    buffer_format(&statement->detail, "It has %.0f MB, against a mean of %.0f MB.", memory.max,
                  memory.mean);
    say(&statement->advice,
        "Look for whole fields gathered there, before a larger problem fills its node.");
}
