#include "cli/cli.h"

static const Tool tool = {
    .name = "treegrep",
    .operands = "pattern [file ...]",
    .purpose = "Keeps the records whose name matches, or whose path does if the pattern has a ;\n"
               "Only * is special.",
    .example = "esmf2tsv rundir | treegrep --subtree '[ATM] Run*' | treemerge",
};

static void keep_matches(Output *out, Reader *reader, Matcher *matcher, bool inverted) {
    if (!reader_has(reader, reader->path))
        reader_require(reader, TEXT("name"));
    size_t headers = 0;
    reader_copy_header(reader, out, &headers);
    bool any = false;
    while (reader_next(reader)) {
        if (matcher_matches(matcher, reader_name(reader), reader->path->text) != inverted) {
            reader_copy_header(reader, out, &headers);
            output_line(out, reader->line);
            any = true;
        }
    }
    if (!any && inverted)
        diag_failed_check("every record matches");
    else if (!any)
        matcher_report_no_match(matcher, "record");
}

int main(int argc, char **argv) {
    Matcher matcher = {0};
    bool inverted = false;
    bool is_regex = false;
    bool is_prefix = false;
    const Option options[] = {
        {"e", "PATTERN", "a pattern, in place of the first operand; repeatable",
         .matcher = &matcher},
        {"E", NULL, "patterns are extended regular expressions on the path", .flag = &is_regex},
        {"prefix", NULL, "patterns are starts of names from the root, parted by /",
         .flag = &is_prefix},
        {"subtree", NULL, "keep the descendants of a match too", .flag = &matcher.subtree},
        {"v", NULL, "keep the records that do not match", .flag = &inverted},
        {0}};
    Cli cli = cli_parse(&tool, options, argc, argv);
    if (is_regex && is_prefix)
        cli_refuse("-E and --prefix exclude each other");
    if (is_regex || is_prefix)
        matcher.syntax = is_regex ? SYNTAX_REGEX : SYNTAX_PREFIX;
    if (matcher.patterns.count == 0) {
        const char *pattern = cli_take_operand(&cli);
        if (!pattern)
            cli_refuse("expected a pattern; try treegrep --help");
        matcher_add(&matcher, pattern);
    }
    cli_require(matcher_compile(&matcher));

    keep_matches(cli.out, cli_open(&cli), &matcher, inverted);
    matcher_free(&matcher);
    return cli_finish();
}
