/* The cpu.txt of GADGET, AREPO and GIZMO, which has a block for each step:
 *
 *     Step 12, Time: 0.125, CPUs: 8, HighestActiveTimeBin: 20
 *                         diff          cumulative
 *     total         2.00  100.0%     40.00  100.0%
 *       treegrav    1.50   75.0%     30.00   75.0%
 *
 * GIZMO has no heading and only the cumulative time, and GADGET-2 one line of numbers. Only the
 * last whole block counts, so the others are kept as text and never parsed. */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { OLD_TIMES = 18, LEVELS_MAX = 16 };

typedef struct {
    Buffer text;
    Place place;
    size_t lines;
    double step, ranks;
} Block;

typedef struct {
    Block whole, open;
    bool is_in_block, ends_in_blank, is_cut;
    size_t cumulative; /* its place among a row's times */
    bool has_total;
    double total; /* of the step before */
    char step_name[32];
} Gadget;

/* GADGET-2's times, in the order of their tree. */
static const struct {
    const char *name;
    size_t place, level;
} old_rows[OLD_TIMES] = {{"total", 0, 0},
                         {"gravity", 1, 1},
                         {"tree walk", 8, 2},
                         {"tree build", 9, 2},
                         {"tree comm", 10, 2},
                         {"tree imbalance", 11, 2},
                         {"hydro", 2, 1},
                         {"hydro walk", 12, 2},
                         {"hydro comm", 13, 2},
                         {"hydro imbalance", 14, 2},
                         {"ensure-neighbours", 15, 2},
                         {"domain", 3, 1},
                         {"potential", 4, 1},
                         {"predict", 5, 1},
                         {"timeline", 6, 1},
                         {"snapshot", 7, 1},
                         {"PM", 16, 1},
                         {"Peano", 17, 1}};

static const RowShape shape = {
    .metric = "incl_s", .name_heading = "", .fields = (const PrintedField[]){{0}}};

typedef struct {
    Text name, times[OLD_TIMES];
    size_t count;
    bool is_whole;
} Row;

static Row row_of(Text line) {
    Row row = {text_head(text_trim(line), 0), .is_whole = true};
    for (Text word; (word = text_take_word(&line)).len;) {
        bool is_share = text_ends(word, TEXT("%"));
        if (row.count == 0 && !is_number(word))
            row.name = text_between(row.name.at, text_end(word));
        else if (!is_share && is_number(word) && row.count < OLD_TIMES)
            row.times[row.count++] = word;
        else
            row.is_whole &= is_share;
    }
    return row;
}

static void add_row(Timings *table, Text name, size_t level, Text seconds) {
    PrintedRow row = {name, level, .summary = summary_blank()};
    summary_state(&row.summary, SUMMARY_MEAN, seconds);
    if (level == 0)
        table->summary.run_s = row.summary.value[SUMMARY_MEAN];
    timings_add(table, &row);
}

/* GIZMO prints the parts of its total at the margin, beside the total. */
static void add_rows(Reading *reading, const Gadget *gadget) {
    size_t indents[LEVELS_MAX];
    size_t depth = 0;
    Place place = gadget->whole.place;
    Parts lines = parts_of(buffer_text(&gadget->whole.text), '\n');
    for (Text line; place.line++, parts_next(&lines, &line);) {
        Row row = row_of(line);
        if (row.name.len == 0 && row.count == OLD_TIMES) {
            for (size_t i = 0; i < OLD_TIMES; i++)
                add_row(&reading->table, text_of(old_rows[i].name), old_rows[i].level,
                        row.times[old_rows[i].place]);
        } else if (row.name.len && row.count > gadget->cumulative && row.is_whole) {
            while (depth > 1 && (indents[depth - 1] >= text_indent(line) || depth == LEVELS_MAX))
                depth--;
            add_row(&reading->table, row.name, depth, row.times[gadget->cumulative]);
            indents[depth++] = text_indent(line);
        } else if (text_has(line, TEXT("%")) || (row.count && row.name.len == 0)) {
            report_error_at(reading->report, place, "expected a name and its times, found '%.*s'",
                            SHOWN(text_trim(line)));
        }
    }
}

/* A block that a killed job left lacks its last rows, and the blank line after them. */
static void end_block(Reading *reading) {
    Gadget *gadget = reading->own;
    Block open = gadget->open;
    if (!gadget->is_in_block || report_format(reading->report)->gives_steps)
        return;
    gadget->is_in_block = false;
    if (gadget->is_cut || open.lines == 0 ||
        (open.lines < gadget->whole.lines && !gadget->ends_in_blank)) {
        diag_note(open.place,
                  "skipping half a block, as a job that is running or was killed leaves");
        return;
    }
    gadget->open = gadget->whole;
    gadget->whole = open;
}

static void end_run(Reading *reading) {
    Gadget *gadget = reading->own;
    Timings *table = &reading->table;
    if (gadget->whole.lines == 0)
        return;
    timings_begin(table, &shape, TEXT(""));
    table->place = gadget->whole.place;
    table->n = table->ranks = table->summary.run_ranks = gadget->whole.ranks;
    report_set_count(reading->report, TEXT("steps"), gadget->whole.step);
    add_rows(reading, gadget);
    reading_end_table(reading);
    gadget->whole.lines = 0;
}

/* A start from a snapshot counts from step 0 again, and is another run. */
static void begin_block(Reading *reading) {
    Gadget *gadget = reading->own;
    Text line = text_trim(reading->line);
    gadget->is_cut |= !text_starts(line, TEXT("Step "));
    end_block(reading);
    if (reading->steps.number == 0)
        end_run(reading);
    gadget->open = (Block){{gadget->open.text.items, 0, gadget->open.text.capacity},
                           report_place(reading->report),
                           0,
                           reading->steps.number,
                           reading->ranks};
    gadget->is_in_block = true;
    gadget->is_cut = gadget->has_total = false;
    Index bin = text_skip_past(&line, TEXT("HighestActiveTimeBin:")) ? number_leading_index(line)
                                                                     : NO_INDEX;
    if (report_format(reading->report)->gives_steps)
        snprintf(gadget->step_name, sizeof gadget->step_name, bin == NO_INDEX ? "step" : "bin %d",
                 bin);
}

static void keep_line(Reading *reading) {
    Gadget *gadget = reading->own;
    gadget->ends_in_blank = text_indent(reading->line) == reading->line.len;
    if (!gadget->is_in_block || gadget->open.text.count > INPUT_LINE_MAX)
        return;
    gadget->is_cut |= report_line_is_unfinished(reading->report) &&
                      !text_ends(text_trim(reading->line), TEXT("%"));
    gadget->open.lines += !gadget->ends_in_blank;
    buffer_add(&gadget->open.text, reading->line);
    buffer_add_byte(&gadget->open.text, '\n');
}

/* The column diff is too coarse to add up, so a step is the rise of the cumulative time. */
static void take_step(Reading *reading) {
    Gadget *gadget = reading->own;
    if (!gadget->is_in_block || gadget->has_total)
        return;
    Row row = row_of(reading->line);
    Step step;
    gadget->has_total =
        row.count > gadget->cumulative && (row.name.len == 0 || text_is(row.name, "total"));
    if (!gadget->has_total ||
        !reading_step(reading, text_of(gadget->step_name), row.times[gadget->cumulative], &step))
        return;
    double total = step.seconds;
    step.printed = TEXT("");
    if (step.number > reading->steps.last && total >= gadget->total)
        step.seconds -= gadget->total;
    else if (gadget->cumulative > 0 || step.number > 0)
        step.seconds = gadget->cumulative ? number_or_unknown(row.times[0]) : UNKNOWN;
    gadget->total = total;
    reading_write_step(reading, &step);
}

static void take_heading(Reading *reading) {
    Gadget *gadget = reading->own;
    Text line = reading->line;
    gadget->cumulative = 0;
    while (line.len && !text_is(text_take_word(&line), "cumulative"))
        gadget->cumulative++;
    keep_line(reading);
}

static void end_file(Reading *reading) {
    Gadget *gadget = reading->own;
    end_block(reading);
    end_run(reading);
    ARRAY_FREE(gadget->open.text);
    ARRAY_FREE(gadget->whole.text);
}

enum { BEGIN_BLOCK = 1, TAKE_HEADING };
static Action *const actions[] = {NULL, begin_block, take_heading};

static const LineRule rules[] = {
    {"*Step {step}, Time: {time}, CPUs: {ranks}", LINE_SIGN, .action = BEGIN_BLOCK},
    {"diff *cumulative", LINE_OTHER, .action = TAKE_HEADING},
    {0},
};

static const FileName file_names[] = {{"cpu.txt", .role = FILE_SUMMARY}, {0}};

static const Paste pastes[] = {
    {"^ *[a-z][a-z/+_-]*(" A_DECIMAL A_DECIMAL "%){2}", "Step 1, Time: 0.1, CPUs: 8", NULL}, {0}};

const Signature gadget_signature = {
    "gadget", "the cpu.txt of GADGET, AREPO or GIZMO", .rules = rules,
    .columns = (const Column[]){NAMED_COLUMN("steps"), {0}}, .pastes = pastes};

const Signature gadget_steps_signature = {"gadget", "the cpu.txt of GADGET, AREPO or GIZMO",
                                          .rules = rules};

const Format gadget_format = {&gadget_signature,
                              read_described,
                              &(const Description){.actions = actions,
                                                   .other_line = keep_line,
                                                   .end_file = end_file,
                                                   .own_size = sizeof(Gadget)},
                              .kind = KIND_SUMMARY,
                              .precedence = PRECEDENCE_SECOND,
                              .is_tree = true,
                              .file_names = file_names,
                              .facts = "steps"};

const Format gadget_steps_format = {&gadget_steps_signature,
                                    read_described,
                                    &(const Description){.actions = actions,
                                                         .other_line = take_step,
                                                         .end_file = end_file,
                                                         .own_size = sizeof(Gadget)},
                                    GIVES_STEPS,
                                    .precedence = PRECEDENCE_STEPS,
                                    .file_names = file_names};
