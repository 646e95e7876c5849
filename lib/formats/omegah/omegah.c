/*  TOP-DOWN:
 *  =========
 *  adapt 12.5 4
 *  |  refine 7.25 16
 *
 * BOTTOM-UP follows, which holds nothing new, and then TOP FUNCTIONS. The tree is held until the
 * report ends, because only that last section has the time by which percentages are scaled. */
#include "formats/formats.h"
#include "formats/omegah/functions.h"

typedef enum { OUTSIDE, IN_TOP_DOWN, IN_FUNCTIONS } State;

typedef struct {
    Padded time, calls; /* empty in a damaged row */
} Values;

typedef struct {
    Report *report;
    State state;
    Buffer tag; /* any text before the title, which rank 0's other lines then have too */
    bool awaits_tree, lost_tree;

    bool has_tree, has_bottom_up, percent;
    Place tree_place;
    Outline outline;
    ARRAY(Values) values; /* by the outline's rows */
    OmegahFunctions functions;
} Omegah;

/* The tree */

/* The seconds in a unit of the tree's times. */
static double scale_of(Omegah *omegah) {
    const OmegahFunctions *functions = &omegah->functions;
    if (!omegah->percent)
        return 1;
    if (functions->total_text.count == 0 || functions->total == 0) {
        report_error_at(omegah->report, omegah->tree_place, OMEGAH_NO_SCALE);
        return UNKNOWN;
    }
    diag_note(omegah->tree_place, "percentages are scaled to seconds by total_runtime");
    return functions->total / 100;
}

static void write_tree(Omegah *omegah) {
    Report *report = omegah->report;
    Outline *outline = &omegah->outline;
    double scale = scale_of(omegah);
    for (size_t i = 0; i < outline->rows.count; i++)
        outline->rows.items[i].incl *= scale;
    outline_charge_parents(outline);
    outline_note_overfull(outline, report, omegah->tree_place);
    if (!omegah->has_bottom_up)
        diag_note(omegah->tree_place, "BOTTOM-UP does not follow, so this tree may have been cut");

    /* total_runtime is a mean over the ranks, and so rank 0's own only if it is alone. */
    const OmegahFunctions *functions = &omegah->functions;
    Text wall = functions->several_ranks || (report_prefix_rank(report) == 0 &&
                                             report_later_rank_wrote(report, TEXT("TOP FUNCTIONS")))
                    ? TEXT("")
                    : buffer_text(&functions->total_text);
    report_begin_rank(report, (RankHeading){.rank = 0, .wall = wall});
    for (size_t i = 0; i < outline->rows.count; i++) {
        const OutlineRow *row = &outline->rows.items[i];
        Values values = omegah->values.items[i];
        if (values.calls.text.len == 0)
            continue;
        Padded incl = omegah->percent ? report_padded_computed(report, row->incl) : values.time;
        PaddedTimer timer = outline_timer(report, row, values.calls, incl);
        report_write_padded_timer(report, &timer);
    }
}

static void end_report(Omegah *omegah) {
    if (omegah->has_tree) {
        write_tree(omegah);
        omegah->functions.total_text.count = 0;
        omegah->functions.several_ranks = false;
    }
    omegah_functions_end(&omegah->functions);
    omegah->has_tree = omegah->has_bottom_up = omegah->percent = false;
    omegah->values.count = 0;
    outline_clear(&omegah->outline);
}

static void add_region(Omegah *omegah, size_t level, Text name, Text time, Text calls) {
    Outline *outline = &omegah->outline;
    Place place = report_place(omegah->report);
    bool jumps = outline_jumps(outline, level);
    size_t row = outline_add(outline, omegah->report, level, name);
    if (row == NOT_FOUND)
        return;
    if (row > 0 && text_equal(outline->rows.items[row].path.text, outline->rows.items[0].path.text))
        report_error(omegah->report, "the first root comes again; are two reports mingled?");
    if (jumps)
        diag_note(place, "the depth jumps, as where --osh-time-chop hides a timer that was left "
                         "open; the path lacks the hidden callers");
    outline->rows.items[row].incl = number_or_unknown(time);
    ARRAY_PUSH(omegah->values, (Values){outline_keep(outline, time), outline_keep(outline, calls)});
}

static void take_tree_line(Omegah *omegah, Text line) {
    Report *report = omegah->report;
    Text text = line;
    size_t level = 0;
    while (text_skip(&text, TEXT("|  ")))
        level++;
    Text words[2];
    Text name;
    uint64_t calls = 0;
    bool whole = words_from_right(text, words, COUNT_OF(words), &name) &&
                 !text_has(words[1], TEXT(".")) && number_parse_count(words[1], &calls);
    bool percent = whole && text_drop_suffix(&words[0], TEXT("%"));
    if (whole && is_number(words[0]) && !text_starts(name, TEXT("|")) &&
        (percent == omegah->percent || omegah->outline.rows.count == 0)) {
        report_row_follows(report);
        omegah->percent = percent;
        add_region(omegah, level, name, words[0], words[1]);
        return;
    }
    report_other_line(report, line, line.at[0] == '|' ? LIKE_ROW : LIKE_ROW_START,
                      "'|  ' for each level, a name, a time and calls");
    /* A damaged row goes in the outline, so that its children get the right path. Text with neither
     * an indent nor a number is no such row. */
    if (!text_starts(text, TEXT("|")) && (level > 0 || number_in_name(text) != NO_INDEX))
        add_region(omegah, level, outline_guess_name(text, COUNT_OF(words)), TEXT(""), TEXT(""));
}

/* Sections */

/* Whether the line is this title. Sets `tag` to the text before it. */
static bool is_title(Text line, Text title, Text *tag) {
    size_t start = text_find(line, title);
    Text rest = text_trim_end(text_from(line, start));
    *tag = text_head(line, start);
    return text_skip(&rest, title) &&
           (text_is(rest, ":") || (text_starts(rest, TEXT(" (")) && text_ends(rest, TEXT("):"))));
}

static bool is_own_tag(const Omegah *omegah, Text tag) {
    return text_equal(tag, buffer_text(&omegah->tag)) || number_in_name(tag) <= 0;
}

static bool take_title(Omegah *omegah, Text line) {
    Report *report = omegah->report;
    Text tag;
    if (is_title(line, TEXT("TOP-DOWN"), &tag)) {
        end_report(omegah);
        buffer_set(&omegah->tag, tag);
        omegah->tree_place = report_place(report);
        omegah->has_tree = omegah->awaits_tree = report_accepts(report, KIND_TIMER);
        omegah->state = omegah->has_tree ? IN_TOP_DOWN : OUTSIDE;
    } else if (is_title(line, TEXT("BOTTOM-UP"), &tag)) {
        if (omegah->state == IN_TOP_DOWN)
            report_row_follows(report);
        omegah->lost_tree |=
            omegah->state == IN_TOP_DOWN && !text_equal(tag, buffer_text(&omegah->tag));
        omegah->has_bottom_up = true;
        omegah->state = OUTSIDE;
    } else if (!is_title(line, TEXT("TOP FUNCTIONS"), &tag)) {
        return false;
    } else if (!is_own_tag(omegah, tag)) {
        omegah->functions.several_ranks = true;
        report_skips(report);
    } else if (omegah->state != IN_TOP_DOWN) {
        buffer_set(&omegah->tag, tag);
        omegah->state = IN_FUNCTIONS;
    }
    return true;
}

static void take_line(Omegah *omegah, Text line) {
    Text tag = buffer_text(&omegah->tag);
    if (take_title(omegah, line) || text_trim(line).len == 0)
        return;
    bool own = text_skip(&line, tag);
    if (own && line.len && text_count(line, '=') == text_trim(line).len) {
        omegah->awaits_tree = false;
    } else if (!own || text_trim(line).len == 0 ||
               omegah_functions_take_line(&omegah->functions, line)) {
        return;
    } else if (omegah->state == IN_TOP_DOWN) {
        omegah->awaits_tree = false;
        take_tree_line(omegah, line);
    } else if (omegah->state == IN_FUNCTIONS && omegah->functions.table.is_open) {
        timings_other_line(&omegah->functions.table, line);
    }
}

static void read_omegah(Report *report) {
    Omegah omegah = {.report = report, .functions = {.table = {.report = report}}};
    for (Text line; report_line(report, &line);)
        take_line(&omegah, line);
    if (omegah.awaits_tree || omegah.lost_tree)
        report_error_at(report, omegah.tree_place,
                        "expected a tree whose lines all start as this title does; "
                        "was it cut, or is each line stamped?");
    end_report(&omegah);
    outline_free(&omegah.outline);
    omegah_functions_free(&omegah.functions);
    ARRAY_FREE(omegah.values);
    ARRAY_FREE(omegah.tag);
}

static bool identifies(Text line) {
    Text tag;
    Text text = text_trim(line);
    return ((is_title(text, TEXT("TOP-DOWN"), &tag) ||
             is_title(text, TEXT("TOP FUNCTIONS"), &tag)) &&
            tag.len == 0) ||
           (text_starts(text, TEXT("total_runtime=")) && text_has(text, TEXT(" unmonitored=")));
}

static const Paste pastes[] = {{"^(\\|  )+[^|]*" A_NUMBER "%?" AN_INTEGER "$", "TOP-DOWN:", NULL},
                               {0}};

const Signature omegah_signature = {
    "omegah",
    "Omega_h's report from rank 0",
    .tool = "omegah2tsv",
    .marks = "TOP-DOWN\nTOP FUNCTIONS\ntotal_runtime=",
    .identifies = identifies,
    .pastes = pastes,
};

const Format omegah_format = {&omegah_signature, read_omegah, .kind = KIND_TIMER,
                              .other_kind = KIND_SUMMARY, .is_tree = true};
