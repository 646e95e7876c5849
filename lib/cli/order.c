/* A glob puts day10 before day2, and the last run is the one that is judged. */
#include <unistd.h>

#include "cli/cli.h"
#include "convert/files/sources.h"

/* Whether the names differ only in their numbers. */
static bool are_alike(const char *a, const char *b) {
    for (; *a && (*a == *b || (is_digit(*a) && is_digit(*b)));) {
        bool is_number_here = is_digit(*a);
        a += is_number_here ? strspn(a, "0123456789") : 1;
        b += is_number_here ? strspn(b, "0123456789") : 1;
    }
    return *a == *b;
}

/* Many locales pass over punctuation. */
static bool is_in_glob_order(const char *a, const char *b) {
    if (strcmp(a, b) < 0)
        return true;
    for (;; a++, b++) {
        a += strspn(a, "./_-");
        b += strspn(b, "./_-");
        if (*a != *b || !*a)
            return *a < *b;
    }
}

COMPARISON(compare_operands, char *) {
    return compare_names(*a, *b);
}

const char *cli_order_runs(const Cli *cli) {
    char **names = cli->argv + optind;
    size_t count = (size_t)(cli->argc - optind);
    const char *misplaced = NULL;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        const char *early = NULL;
        for (; end < count && are_alike(names[end - 1], names[end]) &&
               is_in_glob_order(names[end - 1], names[end]);
             end++)
            early = compare_names(names[end - 1], names[end]) > 0 ? names[end - 1] : early;
        if (end - first < 3 || !early)
            continue;
        qsort(names + first, end - first, sizeof *names, compare_operands);
        misplaced = early;
    }
    return misplaced;
}

void cli_note_order(const char *misplaced) {
    if (misplaced)
        diag_note(
            NOWHERE,
            "the operands are taken in the order of their numbers, as a glob puts '%s' too early",
            misplaced);
}
