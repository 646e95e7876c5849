#include "render/report/command.h"

#include "base/display.h"
#include "stream/name.h"

#include <ctype.h>
#include <glob.h>

enum { FEW_OPERANDS = 3, OPERANDS_ROOM = 2000, PATTERN_ROOM = 100 };

/* Words */

static bool needs_quotes(Text word) {
    for (size_t i = 0; i < word.len; i++)
        if (!isalnum((unsigned char)word.at[i]) && !(word.at[i] && strchr("_-+./:,@%", word.at[i])))
            return true;
    return word.len == 0;
}

/* A control character cannot be shown, so the shell's ? finds it in a file's name. */
static void add_word(Buffer *out, Text word) {
    bool is_quoted = needs_quotes(word);
    buffer_repeat(out, '\'', is_quoted);
    for (size_t i = 0; i < word.len; i++) {
        if (word.at[i] == '\'')
            buffer_add(out, TEXT("'\\''"));
        else if (is_control(word.at[i]))
            buffer_add(out, TEXT("'?'"));
        else
            buffer_add_byte(out, word.at[i]);
    }
    buffer_repeat(out, '\'', is_quoted);
}

static void add_option(Buffer *out, const char *option, Text value) {
    buffer_format(out, " %s ", option);
    add_word(out, value);
}

/* A star stands for what cannot be typed or shown. */
static void add_pattern(Buffer *out, const char *option, Buffer *pattern) {
    for (size_t i = 0; i < pattern->count; i++)
        if (is_control(pattern->items[i]))
            pattern->items[i] = '*';
    add_option(out, option, pattern->count ? buffer_text(pattern) : TEXT("*"));
    ARRAY_FREE(*pattern);
}

/* Operands */

static bool expands_to(const char *pattern, Operands operands) {
    glob_t found = {0};
    bool is_same = glob(pattern, 0, NULL, &found) == 0 && found.gl_pathc == operands.count;
    for (size_t i = 0; is_same && i < operands.count; i++)
        is_same = strcmp(found.gl_pathv[i], operands.names[i]) == 0;
    globfree(&found);
    return is_same;
}

/* Many operands mostly come from a pattern such as run*. It is used if it gives just those. */
static bool add_as_pattern(Buffer *out, Operands operands) {
    Text head = text_of(operands.names[0]);
    Text tail = head;
    size_t shortest = head.len;
    for (size_t i = 1; i < operands.count; i++) {
        Text name = text_of(operands.names[i]);
        while (!text_starts(name, head))
            head.len--;
        while (!text_ends(name, tail))
            tail = text_from(tail, 1);
        shortest = name.len < shortest ? name.len : shortest;
    }
    if (head.len + tail.len > shortest)
        tail = text_from(tail, head.len + tail.len - shortest);
    Buffer pattern = {0};
    buffer_add(&pattern, head);
    buffer_add_byte(&pattern, '*');
    buffer_add(&pattern, tail);
    bool fits =
        !strpbrk(operands.names[0], "*?[\\") && expands_to(buffer_string(&pattern), operands);
    ARRAY_FREE(pattern);
    if (!fits)
        return false;
    buffer_add_byte(out, ' ');
    if (head.len)
        add_word(out, head);
    buffer_add_byte(out, '*');
    if (tail.len)
        add_word(out, tail);
    return true;
}

void commands_set_origin(Commands *commands, const Origin *origin) {
    Operands operands = origin->operands;
    Buffer *out = &commands->operands;
    commands->origin = origin;
    if (origin->is_piped && operands.count == 1)
        return;
    for (size_t i = 0; i < operands.count && out->count == 0; i++)
        if (operands.names[i][0] == '-' && operands.names[i][1])
            buffer_add(out, TEXT(" --"));
    if (operands.count > FEW_OPERANDS && add_as_pattern(out, operands))
        return;
    for (size_t i = 0; i < operands.count; i++) {
        buffer_add_byte(out, ' ');
        add_word(out, text_of(operands.names[i]));
    }
    commands->lists_too_many = out->count > OPERANDS_ROOM;
    if (commands->lists_too_many)
        buffer_set(out, TEXT(" \"$@\""));
}

void commands_add_rank_option(Commands *commands, const char *option, const char *pattern) {
    Buffer copy = {0};
    buffer_set(&copy, text_of(pattern));
    add_pattern(&commands->rank_options, option, &copy);
}

void commands_free(Commands *commands) {
    ARRAY_FREE(commands->operands);
    ARRAY_FREE(commands->rank_options);
}

/* Pipelines */

Pipeline pipeline_begin(const Commands *commands, Buffer *out, bool all_columns) {
    Pipeline pipeline = {commands, out, 0};
    const Origin *origin = commands->origin;
    if (!origin->is_converted)
        return pipeline;
    pipeline_filter(&pipeline, all_columns ? "prof2tsv --all-columns" : "prof2tsv");
    pipeline_option(&pipeline, "--format", origin->needs_format ? origin->format : NULL);
    if (origin->asked_kind != KIND_OTHER)
        buffer_add(out,
                   origin->asked_kind == KIND_SUMMARY ? TEXT(" --summary") : TEXT(" --per-rank"));
    return pipeline;
}

/* The operands follow the first tool's options. */
void pipeline_end(Pipeline *pipeline) {
    if (pipeline->filters == 1)
        buffer_add(pipeline->out, buffer_text(&pipeline->commands->operands));
}

void pipeline_filter(Pipeline *pipeline, const char *filter) {
    pipeline_end(pipeline);
    buffer_format(pipeline->out, "%s%s", pipeline->filters++ ? " | " : "", filter);
}

/* An encoded label has no quote or backslash that awk would act on. */
void pipeline_keep_run(Pipeline *pipeline, Text label) {
    Buffer program = {0};
    buffer_set(&program, TEXT("NR == 1 || $1 == \""));
    buffer_add(&program, label);
    buffer_add_byte(&program, '"');
    pipeline_filter(pipeline, "awk");
    add_option(pipeline->out, "-F'\\t'", buffer_text(&program));
    ARRAY_FREE(program);
}

void pipeline_rank_tool(Pipeline *pipeline, const char *filter) {
    pipeline_filter(pipeline, filter);
    buffer_add(pipeline->out, buffer_text(&pipeline->commands->rank_options));
}

/* With a semicolon, the pattern would be taken for a path. */
void pipeline_match(Pipeline *pipeline, Text name) {
    Buffer pattern = {0};
    Text raw = name_decode(&pattern, name);
    if (display_width(raw) > PATTERN_ROOM) {
        pattern.count = display_head(raw, PATTERN_ROOM).len;
        buffer_add_byte(&pattern, '*');
    }
    for (size_t i = 0; i < pattern.count; i++)
        if (pattern.items[i] == ';')
            pattern.items[i] = '*';
    add_pattern(pipeline->out, "--match", &pattern);
}

void pipeline_option(Pipeline *pipeline, const char *option, const char *value) {
    if (value)
        add_option(pipeline->out, option, text_of(value));
}
