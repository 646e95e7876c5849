#include "findings/page/figures.h"
#include "findings/page/html.h"

/* A branch starts unfolded if it has this part of the largest one's time. */
static const double least_unfolded = 0.4;

static void add_row(Buffer *out, const Summary *row, const RunSummary *tree, int places) {
    say(out, "<span>%s", HTML_NAME(row->name));
    html_add_coverage(out, row->value[SUMMARY_RANKS], summary_ranks_read(tree));
    say(out, "</span><b>%.*f s</b>", places, summary_time_per_rank(row));
}

void draw_folding_tree(Buffer *out, const RunSummary *tree) {
    const Summary *rows = tree->rows.items;
    double longest = 0;
    for (size_t i = 0; i < tree->rows.count; i++)
        longest = fmax(longest, summary_time_per_rank(&rows[i]));
    ARRAY(Text) callers = {0};
    say(out, "<div class=\"tree\">\n");
    for (size_t i = 0; i < tree->rows.count; i++) {
        Text next = i + 1 < tree->rows.count ? rows[i + 1].path : TEXT("");
        bool has_callees = path_is_under(next, rows[i].path);
        bool is_open = summary_time_per_rank(&rows[i]) >= least_unfolded * longest;
        if (has_callees)
            say(out, "<details%s><summary>", is_open ? " open" : "");
        else
            say(out, "<div>");
        add_row(out, &rows[i], tree, time_places(longest));
        say(out, "%s", has_callees ? "</summary>\n" : "</div>\n");
        if (has_callees)
            ARRAY_PUSH(callers, rows[i].path);
        for (; callers.count && !path_is_under(next, ARRAY_LAST(callers)); callers.count--)
            say(out, "</details>\n");
    }
    say(out, "</div>\n");
    if (tree->rows.count < tree->all_rows)
        say(out, "<p class=\"legend\">These are the largest %zu of %zu call paths.</p>\n",
            tree->rows.count, tree->all_rows);
    ARRAY_FREE(callers);
}
