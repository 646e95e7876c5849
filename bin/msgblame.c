#include <inttypes.h>

#include "cli/cli.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "msgblame",
    .operands = "[file ...]",
    .purpose = "Says how long each rank waited for each sender, counting no time twice.",
    .example = "mpilog2tsv logs | msgmatch | msgblame",
    .has_table = true,
};

static void write_run(View *view, const RunBlame *blame) {
    if (blame->timed == 0) {
        diag_error(NOWHERE,
                   "run '%.*s' cannot be judged: no message has a lateness, which needs ranks that "
                   "share a clock, as SWIFT's do after step 0",
                   SHOWN(blame->run));
        return;
    }
    if (blame->untimed)
        diag_note_again(NOWHERE, "run '%.*s': leaving out %" PRIu64 " message%s without a lateness",
                        SHOWN(blame->run), blame->untimed, blame->untimed == 1 ? "" : "s");
    if (view->form == FORM_STREAM)
        run_blame_write(view->out, blame);
    else
        view_write(view, blame_table(blame));
}

int main(int argc, char **argv) {
    Cli cli = cli_parse(&tool, NULL, argc, argv);

    Delays delays = {0};
    Reader *reader = cli_open(&cli);
    reader_require_kind(reader, KIND_MESSAGE, KIND_MESSAGE,
                        "msgmatch makes them from the requests of mpilog2tsv");
    reader_require(reader, TEXT("lateness"));
    while (reader_next(reader))
        delays_add(&delays, reader);
    cli_show_remarks();
    if (delays.runs.count == 0)
        diag_note(NOWHERE, "there are no records, and so nothing to judge");
    cli_streams(&cli, KIND_BLAME);
    for (size_t run = 0; run < delays.runs.count; run++) {
        RunBlame blame = run_blame(&delays, run);
        write_run(&cli.view, &blame);
        run_blame_free(&blame);
    }
    delays_free(&delays);
    return cli_finish();
}
