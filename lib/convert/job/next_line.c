/* Gives a reader its lines: without prefixes, and without the holes that a crash leaves. */
#include "convert/job/state.h"
#include "convert/reader/report.h"

static const Signature *signature_of(const Report *report) {
    return report->file->source.format->signature;
}

/* What precedes a hole is a line cut short. What follows it is the end of some other line, unless
 * another file begins there. Returns whether anything is left of the line. */
static bool pass_hole(Report *report, Padded *line) {
    ReportFile *file = report->file;
    Text rest = text_last_part(line->text, '\0');
    bool is_log = file->source.role != FILE_RANK && file->source.role != FILE_SUMMARY;
    if (is_log && (!file->is_identified || file->is_table_closed))
        diag_note(report->place,
                  "the log has NUL bytes in place of some text, which may have held a table");
    else if (!report->job->input.failed)
        report_error(report, "expected text, found NUL bytes, as a file system leaves where a "
                             "killed job never wrote; rows are lost");
    *line = padded_part(*line, rest);
    return signature_identifies(signature_of(report), rest);
}

/* Any line can be a folded stack, so there a word and a number are taken for a frame. */
static bool is_plausible(const Report *report, Prefix prefix, Text line) {
    Text host = text_take_word(&line);
    return prefix.launcher != LAUNCHER_PALS || !signature_is_unmarked(signature_of(report)) ||
           number_in_name(host) != NO_INDEX || text_has(host, TEXT("host"));
}

/* The line that identifies a table decides whether the file has prefixes. */
static void look_for_prefix(Report *report, Text line) {
    ReportFile *file = report->file;
    Prefix prefix;
    if (!prefix_parse(line, &prefix) || !is_plausible(report, prefix, line))
        return;
    if (signature_identifies(signature_of(report), text_from(line, prefix.len))) {
        bool parts = prefix.rank != NO_INDEX && !file->source.format->ranks_share_table;
        file->prefix_mode = parts ? PREFIXES_PARTED : PREFIXES_DROPPED;
        file->launcher = prefix.launcher;
        file->is_identified = true;
    } else if (signature_marks(signature_of(report), line)) {
        held_lines_add_recent(&file->prefixed, line, report->place.line);
    } else if (prefix.launcher == LAUNCHER_MPICH && !file->is_identified) {
        rank_logs_count(&file->rank_logs, prefix, line);
    }
}

static void drop_prefix(Report *report, Padded *line) {
    Prefix prefix;
    bool found = prefix_parse(line->text, &prefix) && prefix.launcher == report->file->launcher;
    report->prefix_rank = found ? prefix.rank : NO_INDEX;
    *line = padded_part(
        *line, text_from(line->text, found ? prefix.len : prefix_stamp_length(line->text)));
}

static bool next_of_file(Report *report, Padded *line) {
    Input *input = &report->job->input;
    if (held_lines_next(&report->file->earlier, line, &report->place.line, &report->unfinished))
        return true;
    if (!input_padded_line(input, line))
        return false;
    report->place.line = input->place.line;
    report->unfinished = input->unfinished;
    return true;
}

static bool next_whole(Report *report, Padded *line) {
    while (next_of_file(report, line))
        if (input_find_hole(&report->job->input, line->text) == NOT_FOUND ||
            pass_hole(report, line))
            return true;
    return false;
}

/* Takes the rest of the file, from this line on. */
static void part_by_rank(Report *report, Padded line) {
    ReportFile *file = report->file;
    RankLogs *logs = &file->rank_logs;
    logs->launcher = file->launcher;
    logs->has_inner_tags =
        file->launcher != LAUNCHER_MPICH || !file->source.format->has_ranks_in_brackets;
    Padded earlier;
    unsigned long long number = 0;
    for (bool unfinished; held_lines_next(&file->prefixed, &earlier, &number, &unfinished);)
        rank_logs_add(logs, earlier.text, number, false);
    Place start = report->place;
    do
        rank_logs_add(logs, line.text, report->place.line, report->unfinished);
    while (next_whole(report, &line));
    rank_logs_sort(logs);
    report->place = start;
    report->unfinished = false;
}

static bool next_of_rank(Report *report, Padded *line) {
    if (!held_lines_next(&report->log->lines, line, &report->place.line, &report->unfinished))
        return false;
    if (report->log->rank != NO_INDEX)
        *line =
            padded_part(*line, text_from(line->text, rank_logs_margin(&report->file->rank_logs)));
    text_skip(&line->text, TEXT("\xef\xbb\xbf"));
    if (report->unfinished && line->text.len)
        diag_note(
            report->place,
            "a rank's last line has no newline; what it holds is kept, but it may have been cut");
    return true;
}

/* Until a table is found, the lines may show that the file is of another format. */
static void identify(Report *report, Text line) {
    ReportFile *file = report->file;
    Search *search = &report->job->search;
    FormatSet marked = search_marks(search, line);
    if (!file->is_identified && (marked || signature_is_unmarked(signature_of(report))))
        file->is_identified = signature_identifies(signature_of(report), line);
    if (!file->is_identified || file->watches_formats)
        file->other_formats |= search_identify(search, marked, line);
}

static bool inspect(Report *report, Padded *line) {
    ReportFile *file = report->file;
    if (file->prefix_mode == PREFIXES_NONE && may_have_prefix(*line))
        look_for_prefix(report, line->text);
    if (file->prefix_mode == PREFIXES_PARTED) {
        part_by_rank(report, *line);
        report->has_ended = true;
        return false;
    }
    if (file->prefix_mode == PREFIXES_DROPPED)
        drop_prefix(report, line);
    else if (!file->is_identified)
        *line = padded_part(*line, text_from(line->text, prefix_stamp_length(line->text)));
    if (!file->is_identified || file->watches_formats)
        identify(report, line->text);
    return true;
}

static bool next_unusual(Report *report, Padded *line) {
    if (report->has_ended || report->job->is_stopped)
        return false;
    if (report->log)
        return next_of_rank(report, line);
    if (!next_whole(report, line) || !inspect(report, line))
        return false;
    const ReportFile *file = report->file;
    report->is_plain = file->is_identified && file->prefix_mode == PREFIXES_NONE &&
                       file->earlier.next >= file->earlier.bytes.count && !file->watches_formats;
    return true;
}

/* The rest of report_padded_line, for a line that may have a hole or a prefix. */
static bool take_suspect(Report *report, Padded *line) {
    if (input_find_hole(&report->job->input, line->text) != NOT_FOUND && !pass_hole(report, line))
        return next_unusual(report, line);
    bool goes_on = inspect(report, line);
    report->is_plain = report->file->prefix_mode == PREFIXES_NONE;
    return goes_on;
}

bool report_padded_line(Report *report, Padded *line) {
    Input *input = &report->job->input;
    if (report->job->record.has_fields)
        record_clear_fields(&report->job->record);
    if (!report->is_plain)
        return next_unusual(report, line);
    if (!input_padded_line(input, line))
        return false;
    report->place.line = input->place.line;
    report->unfinished = input->unfinished;
    return !(input->has_nul || may_have_prefix(*line)) || take_suspect(report, line);
}

bool report_line(Report *report, Text *line) {
    Padded padded = PADDED_EMPTY;
    bool got = report_padded_line(report, &padded);
    *line = padded.text;
    return got;
}

Padded report_ahead(const Report *report) {
    return report->is_plain ? input_ahead(&report->job->input) : PADDED_EMPTY;
}

void report_take_ahead(Report *report, const char *end, size_t lines) {
    input_skip_ahead(&report->job->input, end, lines);
    report->place.line = report->job->input.place.line;
}

Place report_place(const Report *report) {
    return report->place;
}

bool report_line_is_unfinished(const Report *report) {
    return report->unfinished;
}

Index report_prefix_rank(const Report *report) {
    return report->prefix_rank;
}

bool report_later_rank_wrote(const Report *report, Text text) {
    const RankLogs *logs = &report->file->rank_logs;
    for (const RankLog *log = report->log; log && log < logs->logs.items + logs->logs.count; log++)
        if (log->rank > report->prefix_rank && text_has(buffer_text(&log->lines.bytes), text))
            return true;
    return false;
}

Text report_peek(const Report *report) {
    const HeldLines *held = report->log ? &report->log->lines : &report->file->earlier;
    if (report->log || held->next < held->bytes.count)
        return text_from(buffer_text(&held->bytes), held->next);
    return input_ahead(&report->job->input).text;
}
