#include "cli/meaning_options.h"

void meanings_add_options(Meanings *meanings, Cli *cli) {
    const Option options[] = {
        {"meanings", "FILE", MEANINGS_HELP, .text = &meanings->file},
        {"comm", "PATTERN", "these regions and their callees are communication; repeatable",
         .matcher = &meanings->comm},
        {"work", "PATTERN", "these are work, whatever their names; repeatable",
         .matcher = &meanings->work},
        {0}};
    cli_add_options(cli, options);
}

#define NO_MATCH "%s matches no region; a pattern is a whole name, with * for any text"

void meanings_finish(Meanings *meanings) {
    if (meanings->comm.patterns.count && meanings->comm_matches == 0)
        diag_note_again(NOWHERE, NO_MATCH, "--comm");
    if (meanings->work.patterns.count && meanings->work_matches == 0)
        diag_note_again(NOWHERE, NO_MATCH, "--work");
    meanings_free(meanings);
}
