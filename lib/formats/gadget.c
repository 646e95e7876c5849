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
    Buffer text; /* empty if there is no block */
    Place place;
    double step, ranks;
    bool may_be_cut;
} Block;

typedef struct {
    Block whole, open;
    bool is_in_block;
    size_t cumulative; /* its place among a row's times, or 0 without a heading */
    double total;      /* of the step before */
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

static const RowShape shape = {.metric = "incl_s", .fields = (const PrintedField[]){{0}}};

typedef struct {
    Text name, times[OLD_TIMES], cumulative; /* the last is empty unless the row is sound */
    size_t count;
} Row;

static Row row_of(const Gadget *gadget, Text line) {
    Row row = {.name = text_head(text_trim(line), 0)};
    bool is_sound = true;
    bool is_share = false;
    for (Text word; (word = text_take_word(&line)).len;) {
        is_share = text_ends(word, TEXT("%"));
        if (row.count == 0 && !is_number(word))
            row.name = text_between(row.name.at, text_end(word));
        else if (is_number(word) && row.count < OLD_TIMES)
            row.times[row.count++] = word;
        else
            is_sound &= is_share;
    }
    if (is_sound && row.name.len && is_share && row.count > gadget->cumulative)
        row.cumulative = row.times[gadget->cumulative ? gadget->cumulative : row.count - 1];
    else if (is_sound && row.name.len == 0 && row.count == OLD_TIMES &&
             number_places(row.times[OLD_TIMES - 1]) == number_places(row.times[0]))
        row.cumulative = row.times[0];
    return row;
}

static double count_rows(const Gadget *gadget, const Block *block) {
    double rows = 0;
    Parts lines = parts_of(buffer_text(&block->text), '\n');
    for (Text line; parts_next(&lines, &line);)
        rows += row_of(gadget, line).cumulative.len > 0;
    return rows;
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
    Timings *table = &reading->table;
    size_t indents[LEVELS_MAX];
    size_t depth = 0;
    bool after_blank = false;
    Place place = gadget->whole.place;
    Parts lines = parts_of(buffer_text(&gadget->whole.text), '\n');
    for (Text line; place.line++, parts_next(&lines, &line); after_blank = !text_trim(line).len) {
        Row row = row_of(gadget, line);
        if (row.cumulative.len && row.name.len == 0 && depth == 0) {
            for (size_t i = 0; i < OLD_TIMES; i++)
                add_row(table, text_of(old_rows[i].name), old_rows[i].level,
                        row.times[old_rows[i].place]);
            return;
        }
        if (row.count == 0 && (depth == 0 || row.name.len == 0) && !text_has(line, TEXT("%")))
            continue;
        if (after_blank && !text_ends(text_trim(line), TEXT("%")))
            return;
        while (depth > 1 && (indents[depth - 1] >= text_indent(line) || depth == LEVELS_MAX))
            depth--;
        if (row.cumulative.len) {
            add_row(table, row.name, depth, row.cumulative);
        } else {
            report_error_at(reading->report, place, "expected a name and its times, found '%.*s'",
                            SHOWN(text_trim(line)));
            outline_add(&table->outline, reading->report, depth, row.name);
        }
        indents[depth++] = text_indent(line);
    }
    if (gadget->whole.may_be_cut && depth)
        timings_check_end(table);
}

/* A block that a killed job left lacks its last rows, and the blank line after them. GADGET-2 has
 * no such line, so the size of its blocks saves counting their rows. */
static void end_block(Reading *reading, bool is_last) {
    Gadget *gadget = reading->own;
    Block open = gadget->open;
    Text text = buffer_text(&open.text);
    size_t before = gadget->whole.text.count;
    if (!gadget->is_in_block || report_format(reading->report)->gives_steps)
        return;
    bool has_end = text_ends(text, TEXT("\n\n")) || (!is_last && before && text.len == before);
    if (!has_end && count_rows(gadget, &open) < fmax(1, count_rows(gadget, &gadget->whole))) {
        diag_note(open.place,
                  "skipping half a block, as a job that is running or was killed leaves");
        return;
    }
    open.may_be_cut = !has_end && before == 0;
    gadget->open = gadget->whole;
    gadget->whole = open;
}

static void end_run(Reading *reading) {
    Gadget *gadget = reading->own;
    Timings *table = &reading->table;
    if (gadget->whole.text.count == 0)
        return;
    timings_begin(table, &shape, TEXT(""));
    table->place = gadget->whole.place;
    table->n = table->ranks = table->summary.run_ranks = gadget->whole.ranks;
    report_set_count(reading->report, TEXT("steps"), gadget->whole.step);
    add_rows(reading, gadget);
    reading_end_table(reading);
    gadget->whole.text.count = gadget->cumulative = 0;
}

/* After a killed job, the next one's first line may be fused to half a row. */
static Text drop_half_row(Text line) {
    return text_has(line, TEXT("Step ")) ? text_from(line, text_find_last(line, TEXT("Step ")))
                                         : line;
}

/* A start from a snapshot counts from step 0 again, and is another run. */
static void begin_block(Reading *reading) {
    Gadget *gadget = reading->own;
    Text line = reading->line;
    end_block(reading, false);
    if (reading->steps.number == 0)
        end_run(reading);
    if (gadget->whole.text.count && reading->steps.number <= gadget->whole.step)
        diag_note(report_place(reading->report), RESTART_NOTE "the later times count");
    gadget->open.text.count = 0;
    gadget->open = (Block){gadget->open.text, report_place(reading->report), reading->steps.number,
                           reading->ranks, false};
    gadget->is_in_block = true;
    Index bin = text_skip_past(&line, TEXT("HighestActiveTimeBin:")) ? number_leading_index(line)
                                                                     : NO_INDEX;
    if (report_format(reading->report)->gives_steps)
        snprintf(gadget->step_name, sizeof gadget->step_name, bin == NO_INDEX ? "step" : "bin %d",
                 bin);
}

static void keep_line(Reading *reading) {
    Gadget *gadget = reading->own;
    if (!gadget->is_in_block || gadget->open.text.count > INPUT_LINE_MAX)
        return;
    buffer_add(&gadget->open.text, reading->line);
    buffer_add_byte(&gadget->open.text, '\n');
}

/* The column diff is too coarse to add up, so a step is the rise of the cumulative time. */
static void take_step(Reading *reading) {
    Gadget *gadget = reading->own;
    if (!gadget->is_in_block)
        return;
    Row row = row_of(gadget, reading->line);
    Step step;
    if (row.count == 0)
        return;
    double before = gadget->total;
    gadget->is_in_block = false;
    gadget->total = UNKNOWN;
    if (row.cumulative.len == 0 || (row.name.len && !text_is(row.name, "total")))
        row.cumulative = text_trim(reading->line);
    if (!reading_step(reading, text_of(gadget->step_name), row.cumulative, &step))
        return;
    gadget->total = step.seconds;
    step.printed = TEXT("");
    if (step.number > reading->steps.last && gadget->total >= before)
        step.seconds -= before;
    else if (row.name.len && row.count > 1)
        step.seconds = number_or_unknown(row.times[0]);
    else if (step.number > 0)
        step.seconds = UNKNOWN;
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
    end_block(reading, true);
    end_run(reading);
    ARRAY_FREE(gadget->open.text);
    ARRAY_FREE(gadget->whole.text);
}

enum { BEGIN_BLOCK = 1, TAKE_HEADING };
static Action *const actions[] = {NULL, begin_block, take_heading};

static const LineRule rules[] = {
    {"Step {step}, Time: {time}, CPUs: {ranks}", LINE_SIGN, .action = BEGIN_BLOCK},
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
                                                   .clean_line = drop_half_row,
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
                                                         .clean_line = drop_half_row,
                                                         .end_file = end_file,
                                                         .own_size = sizeof(Gadget)},
                                    GIVES_STEPS,
                                    .precedence = PRECEDENCE_STEPS,
                                    .file_names = file_names};
