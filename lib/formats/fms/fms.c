/* The clocks of GFDL's FMS. Standard output has the summary, and a rank's logfile ends with its
 * own times:
 *
 *                                          time
 *     Total runtime                        60.250000
 *     Main loop                            55.000000
 */
#include "formats/fms/summary.h"
#include "formats/formats.h"

static bool split(Text line, size_t fields, PrintedRow *row) {
    Text *time = &row->cells[fields - 1];
    row->name = text_trim_end(line);
    return take_cell(&row->name, FMS_TIME_WIDTH, time) && row->name.len >= FMS_NAME_WIDTH &&
           text_trim(row->name).len <= FMS_NAME_WIDTH &&
           (number_places(*time) == FMS_TIME_PLACES || text_count(*time, '*') == FMS_TIME_WIDTH);
}

/* The time is checked above, since the table reader takes a row of stars alone for a rule. */
static const RowShape rank_shape = {
    .fields = (const PrintedField[]){{"time", FIELD_WORD, NO_ROLE, NULL}, {0}},
    .split = split,
};

/* The heading is one common word, so the first row shows the table. */
static bool is_first_row(Text line) {
    PrintedRow row;
    Text text = text_trim(line);
    return text.len == FMS_NAME_WIDTH + FMS_TIME_WIDTH &&
           text_starts(text, TEXT("Total runtime  ")) && parse_printed_row(&rank_shape, text, &row);
}

static bool identifies(Text line) {
    return fms_summary_identifies(line) || is_first_row(line);
}

/* Whether something other than a whole time follows a name and its padding. */
static bool is_damaged_row(Text line) {
    Text rest = text_from(text_trim_end(line), FMS_NAME_WIDTH);
    Text time = text_trim(rest);
    return text_starts(rest, TEXT("  ")) && text_trim(text_head(line, FMS_NAME_WIDTH)).len &&
           !text_has(time, TEXT(" ")) && number_places(time) != FMS_TIME_PLACES;
}

/* Two writers may share the file, so what follows the rows may be the rest of a longer table. */
static void take_rank_line(Timings *table, Text line) {
    PrintedRow row;
    bool is_row = parse_printed_row(&rank_shape, line, &row);
    Index label = report_prefix_rank(table->report);
    if (label != NO_INDEX && label != table->rank) {
        if (is_row)
            report_error(table->report, "the logfiles of several ranks are mingled here");
    } else if (is_row && timings_row(table, line, &row)) {
        summary_state(&row.summary, SUMMARY_INCL, row.cells[0]);
        if (is_first_row(line))
            table->summary.run_s = row.summary.value[SUMMARY_INCL];
        timings_add(table, &row);
    } else if (is_row) {
        diag_note(
            report_place(table->report),
            "skipping rows after the end of a table; did another writer overwrite their start?");
    } else if (table->is_open && table->is_wanted && is_damaged_row(line)) {
        report_bad_row(table->report, "a name and a time", line);
    } else if (text_trim(line).len) {
        timings_close(table);
        report_close_table(table->report);
    }
}

static void read_fms(Report *report) {
    FmsSummaries summaries = {.report = report};
    Timings own = {.report = report};
    double ranks = UNKNOWN;
    for (Text line; report_line(report, &line);) {
        /* A summary's first row can be cut to the same text. */
        bool in_summary = summaries.count && !summaries.tables[summaries.count - 1].is_closed;
        /* The first rank of another component writes only that one's clocks to its logfile. */
        PrintedRow row;
        bool is_untitled = !own.shape && report_rank(report) > 0 &&
                           report_prefix_rank(report) == NO_INDEX &&
                           parse_printed_row(&rank_shape, line, &row);
        if (!in_summary && (is_first_row(line) || is_untitled)) {
            timings_begin(&own, &rank_shape, line);
            own.summary.run_ranks = ranks;
            own.rank = report_rank(report);
        } else if (text_has(line, TEXT("MPP started with NPES="))) {
            ranks = ranks_after(line, TEXT("NPES="));
        }
        if (own.shape)
            take_rank_line(&own, line);
        fms_summary_take_line(&summaries, line);
    }
    timings_finish(&own);
    fms_summary_finish(&summaries);
}

static const FileName file_names[] = {{"logfile.#.out", .role = FILE_LOG}, {0}};

static const Paste pastes[] = {
    {AN_INTEGER "( +[0-9]+\\.[0-9]{6}){4}" A_DECIMAL AN_INTEGER AN_INTEGER AN_INTEGER "$",
     "hits tmin tmax tavg tstd tfrac grain pemin pemax", ""},
    {"( +[0-9]+\\.[0-9]{6}){4}" A_DECIMAL AN_INTEGER AN_INTEGER AN_INTEGER "$",
     "tmin tmax tavg tstd tfrac grain pemin pemax", ""},
    {0}};

const Signature fms_signature = {
    "fms",
    "an FMS clock table",
    .marks = "Tabulating mpp_clock\ntstd  tfrac\nTotal runtime\nMPP started with",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("hits"),
                                NAMED_COLUMN("tfrac"),
                                NAMED_COLUMN("grain"),
                                NAMED_COLUMN("pemin"),
                                NAMED_COLUMN("pemax"),
                                {0}},
    .pastes = pastes,
};

const Format fms_format = {&fms_signature,
                           read_fms,
                           .kind = KIND_SUMMARY,
                           .other_kind = KIND_TIMER,
                           .file_names = file_names,
                           .ranks_share_table = true,
                           .facts = "rank_calls",
                           .has_few_writers = true,
                           .has_untitled_tables = true};
