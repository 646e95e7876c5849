/*  Region          Count  Total (s)   Self (s)    Mean (s)    Min (s)     Max (s)
 *    [ESMF]        1      64.0000     4.0000      64.0000     64.0000     64.0000
 *      [ATM] Run   24     60.0000     60.0000     2.5000      2.2500      3.0000
 *
 * This is one PET's table; summary.h shows the table over all PETs. Nothing marks the end of
 * either. In ESMF's own logs every line has a prefix, so columns are counted from the heading's. */
#include "formats/esmf/esmf.h"

#include "formats/formats.h"

/* ESMF cuts a row at this length. */
enum { ROW_MAX = 511 };

typedef enum { OUTSIDE, IN_TABLE, SKIPPING, IN_SUMMARY } State;

typedef struct {
    Report *report;
    State state;
    size_t column; /* where the heading starts */
    Buffer heading;
    size_t count_column; /* in the heading */
    Buffer prefix;       /* of the last row, if it had one */
    Index pet;           /* in the heading's prefix */
    uint64_t blank_line;
    bool has_extras;
    Outline outline;
    EsmfSummary summary;
} Esmf;

static void end_table(Esmf *esmf) {
    esmf_summary_end(&esmf->summary);
    report_end_table(esmf->report);
    esmf->state = OUTSIDE;
    outline_clear(&esmf->outline);
}

/* One PET's rows */

/* A blank that is left over after the levels belongs to the name. */
static inline size_t add_region(Esmf *esmf, Padded line, Text indented_name) {
    size_t levels = leading_spaces(indented_name) / ESMF_LEVEL_INDENT;
    return outline_add_padded(
        &esmf->outline, esmf->report, levels - 1,
        padded_part(line, text_from(indented_name, levels * ESMF_LEVEL_INDENT)));
}

static void take_row(Esmf *esmf, Padded line, const EsmfRow *row) {
    Report *report = esmf->report;
    report_row_follows(report);
    if (!text_starts(row->indented_name, TEXT("  "))) {
        report_error(report,
                     "expected an indented row, found '%.*s'; the indentation was stripped, or a "
                     "name holds a newline",
                     SHOWN(row->indented_name));
        return;
    }
    size_t index = add_region(esmf, line, row->indented_name);
    if (index == NOT_FOUND)
        return;
    if (esmf->has_extras) {
        report_set(report, TEXT("call_mean"), row->values[PET_MEAN].text);
        report_set(report, TEXT("call_min"), row->values[PET_MIN].text);
        report_set(report, TEXT("call_max"), row->values[PET_MAX].text);
    }
    const OutlineRow *region = &esmf->outline.rows.items[index];
    report_write_padded_timer(report,
                              &(PaddedTimer){0, row->values[PET_COUNT], row->values[PET_TOTAL],
                                             row->values[PET_SELF], region->name, region->path});
}

/* The text may be a damaged row. Its likely name then goes in the outline, so that its children
 * still get the right path. */
static void take_other_text(Esmf *esmf, Padded line) {
    Text text = line.text;
    Report *report = esmf->report;
    bool after_blank = esmf->blank_line + 1 == report_place(report).line;
    if (text_trim(text).len == 0) {
        esmf->blank_line = report_place(report).line;
        return;
    }
    Text heading = buffer_text(&esmf->heading);
    Likeness likeness = LIKE_TEXT;
    if (text_starts(text, TEXT("  ")))
        likeness = text.len >= ROW_MAX ? LIKE_ROW
                                       : likeness_to_row(text, heading, PET_VALUES, after_blank);
    bool is_damage =
        report_other_line(report, text, likeness,
                          text.len == ROW_MAX ? "a whole row, but ESMF cuts one at 511 bytes"
                                              : "a name and a value for each heading");

    size_t values = esmf->count_column;
    bool name_fits = is_damage && text.len > values && is_blank(text.at[values - 1]);
    Text name =
        name_fits ? text_trim_end(text_head(text, values)) : outline_guess_name(text, PET_VALUES);
    if (text_starts(name, TEXT("  ")) &&
        !outline_jumps(&esmf->outline, leading_spaces(name) / ESMF_LEVEL_INDENT - 1))
        add_region(esmf, line, name);
}

/* Lines */

static void take_table_line(Esmf *esmf, Padded line) {
    EsmfRow row;
    Padded text = padded_part(line, text_from(line.text, esmf->column));
    if (esmf->state == IN_SUMMARY)
        esmf_summary_take_line(&esmf->summary, text.text);
    else if (esmf->state == IN_TABLE && esmf_parse_row(text, &row))
        take_row(esmf, text, &row);
    else if (esmf->state == IN_TABLE)
        take_other_text(esmf, text);
}

/* PETs that share one log overwrite each other's lines. */
static void take_foreign_line(Esmf *esmf, Padded line, Index pet) {
    EsmfRow row;
    if (pet == NO_INDEX && esmf->state == IN_TABLE) {
        bool may_be_cut =
            line.text.len && is_digit(line.text.at[0]) && report_line_is_unfinished(esmf->report);
        report_other_line(esmf->report, line.text, may_be_cut ? LIKE_ROW_START : LIKE_TEXT,
                          "a line of the log");
    } else if (pet != NO_INDEX && esmf->state != SKIPPING && esmf_parse_row(line, &row)) {
        end_table(esmf);
        diag_note(report_place(esmf->report),
                  "skipping rows that have lost their heading; PETs that share a log overwrite "
                  "each other, so other tables may lack rows too");
    }
}

static bool take_heading(Esmf *esmf, Padded line, Index pet) {
    size_t column = esmf_heading_column(line.text);
    if (column == NOT_FOUND)
        return false;
    Text heading = text_from(line.text, column);
    const RowShape *shape = esmf_summary_shape(heading);
    if (!shape && !esmf_is_pet_heading(heading))
        return false;
    /* Under cat, a file without a last LF runs into the next. */
    Text before = text_head(line.text, column);
    if (pet == NO_INDEX && text_trim(before).len) {
        take_table_line(esmf, padded_part(line, before));
        column = 0;
    }
    end_table(esmf);
    esmf->column = column;
    esmf->pet = pet;
    buffer_set(&esmf->heading, heading);
    esmf->count_column = text_find(heading, TEXT("Count"));
    esmf->prefix.count = 0;
    esmf->state = IN_SUMMARY;
    if (!shape)
        esmf->state = report_accepts(esmf->report, KIND_TIMER) ? IN_TABLE : SKIPPING;
    if (shape)
        esmf_summary_begin(&esmf->summary, shape, heading);
    else if (esmf->state == IN_TABLE)
        report_begin_rank(esmf->report, (RankHeading){.rank = pet});
    return true;
}

/* Rows are logged within milliseconds, so most have the very prefix of the row before. Comparing it
 * instead of parsing it saves 29% of the CPU time on a log. */
static Index pet_of(Esmf *esmf, Padded line) {
    Padded head = padded_part(line, text_head(line.text, esmf->column));
    if (esmf->prefix.count && padded_names_equal(head, buffer_padded(&esmf->prefix)))
        return esmf->pet;
    Index pet = esmf_log_pet(line.text);
    if (pet != NO_INDEX && pet == esmf->pet && text_ends(head.text, TEXT(" ")) &&
        esmf_log_pet(head.text) == pet)
        buffer_set(&esmf->prefix, head.text);
    return pet;
}

static void take_line(Esmf *esmf, Padded line) {
    Index pet = pet_of(esmf, line);
    bool ours = esmf->state != OUTSIDE && pet == esmf->pet;
    Padded text = padded_part(line, text_from(line.text, esmf->column));
    EsmfRow row;
    if (ours && esmf->state == IN_TABLE &&
        (esmf_parse_aligned_row(text, esmf->count_column, &row) || esmf_parse_row(text, &row)))
        take_row(esmf, text, &row);
    else if (take_heading(esmf, line, pet))
        return;
    else if (ours)
        take_table_line(esmf, line);
    else
        take_foreign_line(esmf, line, pet);
}

static void release(void *memory) {
    Esmf *esmf = memory;
    outline_free(&esmf->outline);
    ARRAY_FREE(esmf->heading);
    ARRAY_FREE(esmf->prefix);
}

static void read_esmf(Report *report) {
    Esmf *esmf = report_memory(report, sizeof *esmf, release);
    esmf->report = esmf->summary.table.report = report;
    esmf->has_extras = report_column_count(report) > 0;
    for (Padded line; report_padded_line(report, &line);)
        take_line(esmf, line);
    end_table(esmf);
    timings_finish(&esmf->summary.table);
}

/* Only ESMF's own prefix may come before the heading. */
static bool identifies(Text line) {
    size_t column = esmf_heading_column(line);
    Text heading = text_from(line, column);
    return column != NOT_FOUND && (column == text_indent(line) || esmf_log_pet(line) != NO_INDEX) &&
           (esmf_is_pet_heading(heading) || esmf_summary_shape(heading));
}

static const FileName file_names[] = {
    {"ESMF_Profile.#", .role = FILE_RANK},          {"PET#.ESMF_LogFile", .role = FILE_LOG},
    {"ESMF_Profile.summary", .role = FILE_SUMMARY}, {"ESMF_LogFile", .role = FILE_LOG},
    {"*.ESMF_Profile.summary.*", .role = FILE_RUN}, {0},
};

static const Paste pastes[] = {
    {AN_INTEGER AN_INTEGER " +([0-9]+|MULTIPLE)" A_DECIMAL A_DECIMAL AN_INTEGER A_DECIMAL AN_INTEGER
                           "$",
     "Region PETs PEs Count Mean (s) Min (s) Min PET Max (s) Max PET", "^  \\[ESMF]"},
    {AN_INTEGER " +([0-9]+|MULTIPLE)" A_DECIMAL A_DECIMAL AN_INTEGER A_DECIMAL AN_INTEGER "$",
     "Region PETs Count Mean (s) Min (s) Min PET Max (s) Max PET", "^  \\[ESMF]"},
    {AN_INTEGER "( +[0-9]+\\.[0-9]{4}){5}$",
     "Region Count Total (s) Self (s) Mean (s) Min (s) Max (s)", "^  \\[ESMF]"},
    {0}};

const Signature esmf_signature = {
    "esmf",
    "an ESMF profile",
    .tool = "esmf2tsv",
    .marks = "Mean (s)",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("call_mean"),
                                NAMED_COLUMN("call_min"),
                                NAMED_COLUMN("call_max"),
                                NAMED_COLUMN("pes"),
                                {0}},
    .pastes = pastes,
};

const Format esmf_format = {&esmf_signature,    read_esmf,
                            .kind = KIND_TIMER, .other_kind = KIND_SUMMARY,
                            .is_tree = true,    .file_names = file_names};
