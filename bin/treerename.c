#include "analysis/trees/rename.h"
#include "cli/cli.h"

static const Tool tool = {
    .name = "treerename",
    .operands = "regex replacement [file ...]",
    .purpose =
        "Replaces the first match of an extended regular expression in each name of each path.\n"
        "\\1 to \\9 are its groups. Records are not merged: statsum and treemerge do that.",
    .example = "drhook2tsv rundir | treerename ':.*' '' | statsum",
};

int main(int argc, char **argv) {
    Renamer renamer;
    Cli cli = cli_parse(&tool, NULL, argc, argv);
    const char *regex = cli_take_operand(&cli);
    const char *replacement = cli_take_operand(&cli);
    if (!replacement)
        cli_refuse("expected a regular expression and its replacement, which may be ''; try "
                   "treerename --help");
    cli_require(renamer_open(&renamer, regex, replacement, cli.remarks));

    Reader *reader = cli_open(&cli);
    if (!reader_has(reader, reader->path))
        reader_require(reader, TEXT("name"));
    size_t headers = 0;
    reader_copy_header(reader, cli.out, &headers);
    while (reader_next(reader)) {
        Text record = rename_record(&renamer, reader);
        cli_show_remarks();
        reader_copy_header(reader, cli.out, &headers);
        output_line(cli.out, record);
    }
    if (!renamer.has_matched)
        diag_note(NOWHERE, "no name matches '%s', so nothing has changed", regex);
    renamer_free(&renamer);
    return cli_finish();
}
