#include "cli/cli.h"
#include "stream/pattern.h"

enum { KEY_PREFIX = TOOL_KEYS, KEY_SUBTREE };

static const Option options[] = {
    {'e', NULL, "PATTERN", "a pattern, in place of the first operand; repeatable"},
    {'E', NULL, NULL, "patterns are extended regular expressions on the path"},
    {KEY_PREFIX, "prefix", NULL, "patterns are starts of names from the root, parted by /"},
    {KEY_SUBTREE, "subtree", NULL, "keep the descendants of a match too"},
    {'v', NULL, NULL, "keep the records that do not match"},
    {0},
};

static const Tool tool = {
    .name = "treegrep",
    .operands = "pattern [file ...]",
    .purpose = "Keeps the records whose name matches, or whose path does if the pattern has a ;\n"
               "Only * is special.",
    .example = "esmf2tsv rundir | treegrep --subtree '[ATM] Run*' | treemerge",
    .options = options,
};

static void choose_syntax(Matcher *matcher, Syntax syntax) {
    if (matcher->syntax != SYNTAX_STARS && matcher->syntax != syntax)
        cli_refuse("-E and --prefix exclude each other");
    matcher->syntax = syntax;
}

static void keep_matches(Output *out, Reader *reader, Matcher *matcher, bool inverted) {
    if (!reader_has(reader, reader->path))
        reader_require(reader, TEXT("name"));
    output_header(out, buffer_text(&reader->header));
    bool any = false;
    while (reader_next(reader)) {
        if (matcher_matches(matcher, reader_name(reader), reader->path->text) != inverted) {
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
    Cli cli;
    Matcher matcher = {0};
    bool inverted = false;
    cli_start(&cli, &tool, argc, argv);
    for (int key; (key = cli_next(&cli)) != CLI_END;) {
        if (key == 'e')
            matcher_add(&matcher, optarg);
        else if (key == 'E' || key == KEY_PREFIX)
            choose_syntax(&matcher, key == 'E' ? SYNTAX_REGEX : SYNTAX_PREFIX);
        else if (key == KEY_SUBTREE)
            matcher.subtree = true;
        else
            inverted = true;
    }
    if (matcher.patterns.count == 0) {
        const char *pattern = cli_take_operand(&cli);
        if (!pattern)
            cli_refuse("expected a pattern; try treegrep --help");
        matcher_add(&matcher, pattern);
    }
    cli_require(matcher_compile(&matcher));

    Reader reader;
    cli_open(&cli, &reader);
    keep_matches(cli.out, &reader, &matcher, inverted);
    reader_close(&reader);
    matcher_free(&matcher);
    return cli_finish();
}
