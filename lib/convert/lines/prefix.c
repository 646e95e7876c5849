#include <ctype.h>

#include "convert/lines/lines.h"

enum { JOB_NAME_MAX = 80 };

static bool take_rank(Text *text, Prefix *prefix) {
    Text digits = text_take_digits(text);
    return text->len && (text->at[0] == ':' || text->at[0] == ']') &&
           number_parse_index(digits, &prefix->rank);
}

/* The blank that ends a prefix is gone from an empty line that an editor has trimmed. */
static bool take_blank(Text *text) {
    return text->len == 0 || text_skip(text, TEXT(" "));
}

/* Mail puts a > before a line each time that it is quoted. */
static bool take_stamp(Text *line) {
    while (text_skip(line, TEXT(">")))
        take_blank(line);

    static const char shape[] = "0000-00-00T00:00:00";
    if (line->len < sizeof shape - 1)
        return false;
    for (size_t i = 0; shape[i]; i++)
        if (shape[i] == '0' ? !is_digit(line->at[i]) : line->at[i] != shape[i])
            return false;
    Text rest = text_from(*line, sizeof shape - 1);
    if (text_skip(&rest, TEXT(".")))
        text_take_digits(&rest);
    text_skip(&rest, TEXT("Z"));
    text_skip(&rest, TEXT(":"));
    if (!take_blank(&rest))
        return false;
    *line = rest;
    return true;
}

static bool take_srun(Text *text, Prefix *prefix) {
    *text = text_from(*text, text_indent(*text));
    return take_rank(text, prefix) && text_skip(text, TEXT(":")) && take_blank(text);
}

static bool take_mpich(Text *text, Prefix *prefix) {
    return text_skip(text, TEXT("[")) && take_rank(text, prefix) && text_skip(text, TEXT("]")) &&
           take_blank(text);
}

static bool take_open_mpi(Text *text, Prefix *prefix) {
    if (!text_skip(text, TEXT("[")))
        return false;
    Text job = text_head(*text, text_find(text_head(*text, JOB_NAME_MAX), TEXT(",")));
    if (job.len == text->len || text_has(job, TEXT("[")))
        return false;
    *text = text_from(*text, job.len + 1);
    if (!take_rank(text, prefix))
        return false;
    prefix->is_stderr = text_skip(text, TEXT("]<stderr>:"));
    return prefix->is_stderr || text_skip(text, TEXT("]<stdout>:"));
}

static bool take_pals(Text *text, Prefix *prefix) {
    size_t len = 0;
    while (len < text->len && (isalnum((unsigned char)text->at[len]) ||
                               (text->at[len] && strchr(".-_", text->at[len]))))
        len++;
    if (len == 0 || !isalpha((unsigned char)text->at[0]))
        return false;
    *text = text_from(*text, len);
    return text_skip(text, TEXT(" ")) && take_rank(text, prefix) && text_skip(text, TEXT(":")) &&
           take_blank(text);
}

static bool take_launcher(Text *text, Launcher launcher, Prefix *prefix) {
    static bool (*const takers[])(Text *, Prefix *) = {[LAUNCHER_SRUN] = take_srun,
                                                       [LAUNCHER_MPICH] = take_mpich,
                                                       [LAUNCHER_OPEN_MPI] = take_open_mpi,
                                                       [LAUNCHER_PALS] = take_pals};
    Text rest = *text;
    Prefix found = {.launcher = launcher};
    if (!takers[launcher](&rest, &found))
        return false;
    *text = rest;
    *prefix = found;
    return true;
}

bool prefix_parse(Text line, Prefix *prefix) {
    Text rest = line;
    *prefix = (Prefix){.rank = NO_INDEX};
    take_stamp(&rest);
    for (Launcher launcher = LAUNCHER_SRUN; launcher <= LAUNCHER_PALS; launcher++)
        if (take_launcher(&rest, launcher, prefix))
            break;
    prefix->len = line.len - rest.len;
    return prefix->len > 0;
}

size_t prefix_stamp_length(Text line) {
    Text rest = line;
    take_stamp(&rest);
    return line.len - rest.len;
}

size_t prefix_find_inner(Text text, Launcher launcher, Prefix *prefix) {
    if (launcher != LAUNCHER_MPICH && launcher != LAUNCHER_OPEN_MPI)
        return NOT_FOUND;
    for (Text rest = text; text_has(rest, TEXT("[")); rest = text_from(rest, 1)) {
        rest = text_from(rest, text_find(rest, TEXT("[")));
        Text after = rest;
        if (take_launcher(&after, launcher, prefix) &&
            (after.len || launcher == LAUNCHER_OPEN_MPI || text_ends(rest, TEXT(" ")))) {
            prefix->len = rest.len - after.len;
            return text.len - rest.len;
        }
    }
    return NOT_FOUND;
}
