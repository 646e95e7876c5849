/* A table is a heading and rows indented by two blanks a level (see esmf_row.h). Nothing marks its
 * end. In a log every line has a prefix, so columns are counted from the heading's. */
#include "formats/esmf/esmf.h"

#include "base/words.h"
#include "formats/esmf/row.h"
#include "convert/outline.h"

/* ESMF cuts a row at this length. */
enum { LEVEL_INDENT = 2, ROW_MAX = 511 };

typedef enum { OUTSIDE, IN_TABLE, SKIPPING, SKIPPING_SUMMARY } State;

typedef struct {
    Converter *converter;
    State state;
    EsmfHeading heading;
    Place heading_place;
    Index pet; /* in the heading's prefix */
    uint64_t blank_line;
    bool ends_indented; /* the text after the rows could be one that was cut */
    Outline outline;
    RunSummary summary;
    ARRAY(size_t) outline_rows; /* of the summary's rows */
    Text *mean_column, *min_column, *max_column, *pes_column;
} Esmf;

static void write_timer(Esmf *esmf, const OutlineRow *region, const Text values[]) {
    *esmf->mean_column = values[PET_MEAN];
    *esmf->min_column = values[PET_MIN];
    *esmf->max_column = values[PET_MAX];
    converter_write_timer(esmf->converter, &(Timer){.calls = values[PET_COUNT],
                                                    .incl = values[PET_TOTAL],
                                                    .self = values[PET_SELF],
                                                    .name = region->name,
                                                    .path = region->path});
}

/* Count is the calls on each PET. */
static Count calls_on_all_pets(const Esmf *esmf, const Text values[]) {
    uint64_t count = 0;
    uint64_t pets = 0;
    if (!number_parse_count(values[ALL_COUNT], &count) ||
        !number_parse_count(values[ALL_PETS], &pets))
        return UNKNOWN_COUNT;
    if (pets == 0 || count <= UINT64_MAX / pets)
        return (Count){count * pets, false};
    diag_error(converter_place(esmf->converter), "Count times PETs overflows 64 bits");
    return UNKNOWN_COUNT;
}

static void add_summary(Esmf *esmf, size_t index, const Text values[]) {
    Summary row = summary_blank();
    double *value = row.value;
    summary_state(&row, SUMMARY_MEAN, values[ALL_MEAN]);
    summary_state(&row, SUMMARY_MIN, values[ALL_MIN]);
    summary_state(&row, SUMMARY_MAX, values[ALL_MAX]);
    summary_state(&row, SUMMARY_MIN_RANK, values[ALL_MIN_PET]);
    summary_state(&row, SUMMARY_MAX_RANK, values[ALL_MAX_PET]);
    summary_set_calls(&row, calls_on_all_pets(esmf, values));
    value[SUMMARY_N] = value[SUMMARY_RANKS] = number_or_unknown(values[ALL_PETS]);
    value[SUMMARY_SUM] = value[SUMMARY_INCL] = value[SUMMARY_MEAN] * value[SUMMARY_N];
    value[SUMMARY_PER_CALL] = quotient(value[SUMMARY_SUM], value[SUMMARY_CALLS]);
    value[SUMMARY_THREADS] = 1;
    value[SUMMARY_MIN_THREAD] = is_known(value[SUMMARY_MIN_RANK]) ? 0 : UNKNOWN;
    value[SUMMARY_MAX_THREAD] = is_known(value[SUMMARY_MAX_RANK]) ? 0 : UNKNOWN;

    OutlineRow *region = &esmf->outline.rows.items[index];
    region->incl = value[SUMMARY_SUM];
    *esmf->pes_column = values[ALL_PES];
    converter_add_summary(esmf->converter, &esmf->summary, row, region->path);
    if (esmf->outline_rows.count < esmf->summary.rows.count)
        ARRAY_PUSH(esmf->outline_rows, index);
}

static void end_table(Esmf *esmf) {
    if (esmf->state == IN_TABLE && esmf->heading.values != PET_VALUES) {
        outline_charge_parents(&esmf->outline);
        outline_note_overfull(&esmf->outline, esmf->converter, esmf->heading_place);
        for (size_t i = 0; i < esmf->outline_rows.count; i++)
            esmf->summary.rows.items[i].value[SUMMARY_SELF] =
                outline_self(&esmf->outline.rows.items[esmf->outline_rows.items[i]]);
        converter_write_summary(esmf->converter, &esmf->summary);
    }
    if (esmf->ends_indented)
        converter_note_doubt(esmf->converter);
    esmf->ends_indented = false;
    esmf->state = OUTSIDE;
    esmf->outline_rows.count = 0;
    outline_clear(&esmf->outline);
}

static void begin_table(Esmf *esmf, EsmfHeading heading, Index pet) {
    Converter *converter = esmf->converter;
    end_table(esmf);
    esmf->heading = heading;
    esmf->heading_place = converter_place(converter);
    esmf->pet = pet;
    bool per_pet = heading.values == PET_VALUES;
    if (!converter_accepts(converter, per_pet ? KIND_TIMER : KIND_SUMMARY)) {
        esmf->state = per_pet ? SKIPPING : SKIPPING_SUMMARY;
        return;
    }
    esmf->state = IN_TABLE;
    if (per_pet)
        converter_begin_rank(converter, (RankHeading){.rank = pet});
    else
        esmf->summary = run_summary_blank(TEXT(""), TEXT("incl_s"));
}

/* An odd blank belongs to the name. */
static size_t add_region(Esmf *esmf, Text indented_name) {
    size_t levels = padded_indent(indented_name) / LEVEL_INDENT;
    return outline_add_strictly(&esmf->outline, levels - 1,
                                text_from(indented_name, levels * LEVEL_INDENT),
                                converter_place(esmf->converter));
}

static void take_row(Esmf *esmf, const EsmfRow *row) {
    Converter *converter = esmf->converter;
    if (converter_in_doubt(converter))
        converter_confirm_doubt(converter);
    if (!text_starts(row->indented_name, TEXT("  "))) {
        diag_error(converter_place(converter),
                   "expected an indented row, found '%.*s'; the indentation was stripped, the "
                   "lines have a prefix, or a name holds a newline",
                   SHOWN(row->indented_name));
        return;
    }
    size_t index = add_region(esmf, row->indented_name);
    if (index == NOT_FOUND)
        return;
    if (esmf->heading.values == PET_VALUES)
        write_timer(esmf, &esmf->outline.rows.items[index], row->values);
    else
        add_summary(esmf, index, row->values);
}

/* The text may be a damaged row, whose children are to keep their place. */
static void take_other_text(Esmf *esmf, Text text) {
    Converter *converter = esmf->converter;
    bool after_blank = esmf->blank_line + 1 == converter_place(converter).line;
    if (text_trim(text).len == 0) {
        esmf->blank_line = converter_place(converter).line;
        return;
    }
    if (!text_starts(text, TEXT("  "))) {
        converter_doubt(converter, text);
        return;
    }
    size_t column = esmf->heading.value_column;
    bool name_fits = text.len > column && is_blank(text.at[column - 1]);
    Text rest = text_from(text, column);
    bool has_values = name_fits && (text_count(rest, '.') >= 2 ||
                                    (!after_blank && outline_has_number_at(text, column)));
    esmf->ends_indented |= !converter_in_doubt(converter);
    if (!converter_in_doubt(converter) &&
        (has_values || text.len >= ROW_MAX || converter->input.unfinished))
        converter_bad_row(converter,
                          text.len == ROW_MAX ? "a whole row, but ESMF cuts one at 511 bytes"
                                              : "a name and a value for each heading",
                          text);
    else
        converter_doubt(converter, text);

    Text name = has_values ? text_trim_end(text_head(text, column))
                           : outline_guess_name(text, esmf->heading.values);
    size_t level = padded_indent(name) / LEVEL_INDENT - 1;
    if (!text_starts(name, TEXT("  ")) || outline_jumps(&esmf->outline, level))
        return;
    size_t index = add_region(esmf, name);
    /* Mere text after the table must not make its last parent's self time unknown. */
    if (index != NOT_FOUND && converter_in_doubt(converter))
        esmf->outline.rows.items[index].incl = 0;
}

static void take_table_line(Esmf *esmf, Text line) {
    EsmfRow row;
    Text text = text_from(line, esmf->heading.column);
    if (esmf_parse_row(text, esmf->heading.values, &row))
        take_row(esmf, &row);
    else
        take_other_text(esmf, text);
}

/* PETs that share one log overwrite each other's lines. */
static void take_foreign_line(Esmf *esmf, Text line, Index pet) {
    Converter *converter = esmf->converter;
    EsmfRow row;
    if (pet != NO_INDEX) {
        if (esmf->state == SKIPPING || !esmf_parse_row(line, PET_VALUES, &row))
            return;
        end_table(esmf);
        diag_note(converter_place(converter),
                  "skipping rows that have lost their heading; PETs that share a log overwrite "
                  "each other, so other tables may lack rows too");
    } else if (esmf->state == IN_TABLE && text_trim(line).len) {
        if (converter->input.unfinished && is_digit(line.at[0]) && !converter_in_doubt(converter))
            converter_bad_row(converter, "a line of the log", line);
        else
            converter_doubt(converter, line);
    }
}

static void take_heading(Esmf *esmf, Text line, EsmfHeading heading, Index pet) {
    Text before = text_head(line, heading.column);
    /* Under cat, a file without a last LF runs into the next. */
    if (pet == NO_INDEX && text_trim(before).len) {
        if (esmf->state == IN_TABLE)
            take_table_line(esmf, before);
        heading.column = 0;
    }
    begin_table(esmf, heading, pet);
}

static void take_line(Esmf *esmf, Text line) {
    Index pet = esmf_log_pet(line);
    bool ours = esmf->state != OUTSIDE && pet == esmf->pet;
    EsmfHeading heading;
    EsmfRow row;
    if (ours && esmf_parse_row(text_from(line, esmf->heading.column), esmf->heading.values, &row)) {
        if (esmf->state == IN_TABLE) {
            take_row(esmf, &row);
        } else if (esmf->state == SKIPPING_SUMMARY) {
            converter_state_size(esmf->converter,
                                 (uint64_t)number_or_unknown(row.values[ALL_PETS]));
            esmf->state = SKIPPING;
        }
    } else if (esmf_parse_heading(line, &heading)) {
        take_heading(esmf, line, heading, pet);
    } else if (!ours) {
        take_foreign_line(esmf, line, pet);
    } else if (esmf->state == IN_TABLE) {
        take_other_text(esmf, text_from(line, esmf->heading.column));
    }
}

void esmf_convert(Sources *sources) {
    Converter *converter = &sources->converter;
    Esmf esmf = {.converter = converter,
                 .mean_column = converter_extra(converter, TEXT("call_mean")),
                 .min_column = converter_extra(converter, TEXT("call_min")),
                 .max_column = converter_extra(converter, TEXT("call_max")),
                 .pes_column = converter_extra(converter, TEXT("pes"))};
    while (sources_next(sources)) {
        for (Text line; input_line(&converter->input, &line);)
            take_line(&esmf, line);
        end_table(&esmf);
    }
    outline_free(&esmf.outline);
    ARRAY_FREE(esmf.outline_rows);
}

static FileRole role_of(Text name) {
    if (is_numbered_name(name, "ESMF_Profile.", ""))
        return FILE_RANK;
    if (is_numbered_name(name, "PET", ".ESMF_LogFile") || text_is(name, "ESMF_LogFile"))
        return FILE_LOG;
    if (text_is(name, "ESMF_Profile.summary"))
        return FILE_SUMMARY;
    return text_has(name, TEXT(".ESMF_Profile.summary.")) ? FILE_RENAMED_SUMMARY : FILE_OTHER;
}

const Format esmf_format = {
    .table = "an ESMF profile",
    .file_names = "ESMF_Profile.N, PETN.ESMF_LogFile or ESMF_Profile.summary",
    .role_of = role_of,
    .has_summaries = true,
    .columns = "call_mean call_min call_max pes",
};
