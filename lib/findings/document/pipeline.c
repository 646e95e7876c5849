#include <ctype.h>

#include "base/display.h"
#include "findings/document/document.h"

enum { OPERANDS_ROOM = 2000, PATTERN_ROOM = 100 };

static bool needs_quotes(Text word) {
    for (size_t i = 0; i < word.len; i++)
        if (!isalnum((unsigned char)word.at[i]) && !(word.at[i] && strchr("_-+./:,@%", word.at[i])))
            return true;
    return word.len == 0;
}

/* A control character cannot be shown, so a wildcard finds it in a file's name. */
static void add_word(Buffer *out, Text word) {
    bool is_quoted = needs_quotes(word);
    buffer_repeat(out, '\'', is_quoted);
    for (size_t i = 0, control = 0; i < word.len; i += LARGER(control, 1)) {
        control = display_control_length(text_from(word, i));
        if (word.at[i] == '\'')
            say(out, "'\\''");
        else if (control)
            say(out, control == 1 ? "'?'" : "'*'");
        else
            buffer_add_byte(out, word.at[i]);
    }
    buffer_repeat(out, '\'', is_quoted);
}

static void add_option(Buffer *out, const char *option, Text value) {
    say(out, " %s ", option);
    add_word(out, value);
}

/* A star stands for what cannot be typed or shown. */
static void add_pattern(Buffer *out, const char *option, Buffer *pattern) {
    display_star_controls(pattern, 0);
    add_option(out, option, pattern->count ? buffer_text(pattern) : TEXT("*"));
    ARRAY_FREE(*pattern);
}

/* Filters */

void pipeline_filter(Pipeline *pipeline, const char *filter) {
    if (pipeline->first_len == 0)
        pipeline->first_len = pipeline->filters.count;
    say(&pipeline->filters, "%s%s", pipeline->filters.count ? " | " : "", filter);
}

static void add_patterns(Buffer *out, const char *option, const Matcher *matcher) {
    for (size_t i = 0; i < matcher->patterns.count; i++) {
        Buffer pattern = {0};
        say(&pattern, "%s", matcher->patterns.items[i].source);
        add_pattern(out, option, &pattern);
    }
}

static void pipeline_with_meanings_file(Pipeline *pipeline, const ReportOptions *options,
                                        const char *filter) {
    pipeline_filter(pipeline, filter);
    if (options->meanings.file)
        add_option(&pipeline->filters, "--meanings", text_of(options->meanings.file));
}

void pipeline_with_meanings(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter) {
    pipeline_with_meanings_file(pipeline, diagnosis->options, filter);
    add_patterns(&pipeline->filters, "--comm", &diagnosis->options->meanings.comm);
    add_patterns(&pipeline->filters, "--work", &diagnosis->options->meanings.work);
}

void pipeline_summary(Pipeline *pipeline, const Diagnosis *diagnosis, bool by_self) {
    pipeline_filter(pipeline, by_self && diagnosis->has_self ? "statsum" : "treemerge");
    if (diagnosis->threads.rows.count > 1)
        say(&pipeline->filters, " --per-thread first");
}

void pipeline_comparison(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter) {
    pipeline->takes_all_runs = true;
    pipeline_summary(pipeline, diagnosis, diagnosis->comparison.by_self);
    pipeline_with_meanings_file(pipeline, diagnosis->options, filter);
}

void pipeline_of_messages(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter) {
    if (diagnosis->origin->kind == KIND_REQUEST)
        pipeline_filter(pipeline, "msgmatch");
    pipeline_filter(pipeline, filter);
}

/* With a semicolon, the pattern would be taken for a path. */
void pipeline_pattern(Pipeline *pipeline, const char *option, Text name) {
    Buffer pattern = {0};
    Text raw = name_decode(&pattern, name);
    if (display_width(raw) > PATTERN_ROOM) {
        pattern.count = display_head(raw, PATTERN_ROOM).len;
        buffer_add_byte(&pattern, '*');
    }
    for (size_t i = 0; i < pattern.count; i++)
        if (pattern.items[i] == ';')
            pattern.items[i] = '*';
    add_pattern(&pipeline->filters, option, &pattern);
}

/* The whole command */

bool has_too_many_operands(const Origin *origin) {
    size_t len = 0;
    for (size_t i = 0; i < origin->operands.count; i++)
        len += strlen(origin->operands.names[i]) + 1;
    return len > OPERANDS_ROOM;
}

static void add_operands(Buffer *out, const Origin *origin) {
    Operands operands = origin->operands;
    if (origin->is_piped && operands.count == 1)
        return;
    bool has_dash = false;
    for (size_t i = 0; i < operands.count; i++)
        has_dash |= operands.names[i][0] == '-' && operands.names[i][1];
    if (has_dash)
        say(out, " --");
    if (has_too_many_operands(origin)) {
        say(out, " \"$@\"");
        return;
    }
    for (size_t i = 0; i < operands.count; i++) {
        say(out, " ");
        add_word(out, text_of(operands.names[i]));
    }
}

static void add_choice_of_reports(Buffer *out, const Origin *origin) {
    if (origin->needs_format && origin->format && origin->hz == 0)
        say(out, " --format %s", origin->format);
    if (origin->asked_kind != KIND_OTHER)
        say(out, " %s", origin->asked_kind == KIND_SUMMARY ? "--summary" : "--per-rank");
    add_operands(out, origin);
}

void write_report_command(Buffer *out, const Diagnosis *diagnosis, Operands operands) {
    Origin origin = *diagnosis->origin;
    Pipeline pipeline = {0};
    origin.operands = operands;
    if (has_too_many_operands(&origin))
        return;
    pipeline_with_meanings(&pipeline, diagnosis, "profreport");
    say(out, "%s", buffer_string(&pipeline.filters));
    add_choice_of_reports(out, &origin);
    ARRAY_FREE(pipeline.filters);
}

static void add_converter(Buffer *out, const Pipeline *pipeline, const Diagnosis *diagnosis,
                          const Origin *origin) {
    if (origin->hz > 0 && origin->kind == KIND_REQUEST)
        say(out, "mpilog2tsv --hz %.15g", origin->hz);
    else
        say(out, "prof2tsv");
    for (Text column, rest = text_of(pipeline->columns ? pipeline->columns : "");
         (column = text_take_word(&rest)).len;)
        add_option(out, "--column", column);
    say(out, "%s%s%s",
        diagnosis->paths.fact[FACT_START] > 0 && !origin->needs_steps ? " --start-up" : "",
        origin->needs_steps ? " --steps" : "", origin->needs_recursion ? " --recursive" : "");
    add_choice_of_reports(out, origin);
    say(out, " | ");
}

/* An encoded label has no quote or backslash that awk would act on. */
static void add_choice_of_run(Buffer *out, Text label) {
    Buffer program = {0};
    say(&program, "$1 == \"run\" || $1 == \"");
    for (size_t i = 0, escaped = 0; i < label.len; i++) {
        escaped = escaped > 1 ? escaped - 1 : display_control_length(text_from(label, i));
        say(&program, escaped ? "\\%03o" : "%c", (unsigned char)label.at[i]);
    }
    say(&program, "\"");
    say(out, "awk -F'\\t' ");
    add_word(out, buffer_text(&program));
    say(out, " | ");
    ARRAY_FREE(program);
}

void pipeline_write(Buffer *out, Pipeline *pipeline, const Diagnosis *diagnosis) {
    const Origin *origin = pipeline->origin ? pipeline->origin : diagnosis->origin;
    Text filters = buffer_text(&pipeline->filters);
    size_t first_len = pipeline->first_len ? pipeline->first_len : filters.len;
    if (origin->is_converted)
        add_converter(out, pipeline, diagnosis, origin);
    if (origin->is_converted && origin == diagnosis->origin &&
        diagnosis->comparison.runs.count > 1 && !pipeline->takes_all_runs)
        add_choice_of_run(out, diagnosis_run(diagnosis)->label);
    buffer_add(out, text_head(filters, first_len));
    if (!origin->is_converted)
        add_operands(out, origin);
    buffer_add(out, text_from(filters, first_len));
    ARRAY_FREE(pipeline->filters);
}
