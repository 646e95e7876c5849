/* Decides on the stream's kind, the run and the rank of each table, and writes its records. */
#include "convert/reader/report.h"
#include "base/date.h"
#include "convert/job/state.h"

/* The file */

const Format *report_format(const Report *report) {
    return report->file->source.format;
}

const ReadOptions *report_options(const Report *report) {
    return &report->job->options->reading;
}

Text report_file_name(const Report *report) {
    return text_last_part(text_of(report->file->source.path), '/');
}

Index report_rank(const Report *report) {
    return report->prefix_rank != NO_INDEX ? report->prefix_rank : report->file->source.rank;
}

bool report_has_other_format(const Report *report) {
    return report->file->other_formats != 0;
}

void *report_memory(Report *report, size_t size, void (*release)(void *memory)) {
    Job *job = report->job;
    const Format *format = report->file->source.format;
    for (size_t i = 0; i < job->memories.count; i++)
        if (job->memories.items[i].format == format)
            return job->memories.items[i].memory;
    ARRAY_PUSH(job->memories, (ReaderMemory){format, memory_allocate(1, size), release});
    return ARRAY_LAST(job->memories).memory;
}

/* Tables */

bool report_wants(const Report *report, Kind kind) {
    return report->job->kind == KIND_OTHER || report->job->kind == kind;
}

void report_skips(Report *report) {
    report->file->has_table = true;
    report->job->skipped_table = report->place;
    report_forget_stray(report);
}

static void write_header(Report *report, bool needs_size) {
    Job *job = report->job;
    job->is_stopped |= job->is_trial;
    report->is_plain &= !job->is_trial;
    job_write_header(job, needs_size && !job->out->omits_headers);
}

bool report_accepts(Report *report, Kind kind) {
    Job *job = report->job;
    report->file->has_table = report->file->is_identified = true;
    report->file->is_table_closed &= kind == KIND_SUMMARY;
    report_forget_stray(report);
    if (!report_wants(report, kind)) {
        job_skips_kind(job, kind, report->place);
        return false;
    }
    job->kind = kind;
    bool is_only_format = job->accepted++ == 0 || job->written_format == report_format(report);
    job->written_format = is_only_format ? report_format(report) : NULL;
    /* The header of timers waits for the first rank, which may state the run's size. */
    if (kind != KIND_TIMER)
        write_header(report, false);
    return !job->is_stopped;
}

static Text label_of(const Report *report, Kind kind) {
    const Job *job = report->job;
    Text label = job->options->label ? text_of(job->options->label)
                                     : source_label(&report->file->source, kind);
    if (label.len == 0)
        label = buffer_text(&job->first_program);
    return label.len ? label : TEXT(".");
}

static void set_size(Buffer *fields, uint64_t ranks, uint64_t threads) {
    fields->count = 0;
    for (int i = 0; i < 2; i++) {
        buffer_add_byte(fields, '\t');
        if (i ? threads : ranks)
            print_count(fields, i ? threads : ranks);
    }
}

void report_begin_rank(Report *report, RankHeading heading) {
    Job *job = report->job;
    if (job->first_program.count == 0)
        buffer_set(&job->first_program, text_last_part(heading.program, '/'));
    const Source *source = &report->file->source;
    RankTable table = {heading.rank == NO_INDEX ? report_rank(report) : heading.rank,
                       heading.run_size,
                       heading.continues,
                       job->options->reading.by_position,
                       heading.is_only_writer,
                       report->place};
    job->trial.rank = job->has_header ? job->trial.rank : table.rank;
    if (table.rank == NO_INDEX && job->options->shares > 1 && !source->is_job_log)
        report_error(report, "--share needs files that give their rank, in their text or by the "
                             "producer's name for them");
    bool is_log_of_steps =
        report_format(report)->precedence != PRECEDENCE_FIRST && report_format(report)->gives_steps;
    bool is_own_run = source->is_own_run || (source->is_job_log && table.rank == NO_INDEX);
    Text run = runs_add_rank(&job->runs,
                             is_own_run && !job->options->label
                                 ? text_of(source->path)
                                 : label_of(report, is_log_of_steps ? KIND_SUMMARY : KIND_TIMER),
                             &table);
    timer_rank_set(&job->record.rank, run, table.rank, report_real(report, heading.wall));

    uint64_t size = heading.run_size ? heading.run_size : source->run_size;
    bool lacks_files =
        (source->rank != NO_INDEX || source->role == FILE_RANK) && source->rank_files < size;
    write_header(report, lacks_files || job->options->states_size ||
                             report_format(report)->has_few_writers);
    if (job->has_size_columns)
        set_size(&job->record.size, size, heading.threads);
}

void report_unfinished(Report *report) {
    Job *job = report->job;
    diag_note((Place){report->place.file, 0},
              "the log lacks its closing line, so the run has not ended");
    buffer_add(&job->unfinished, text_part(buffer_text(&job->record.rank.run_and_rank), '\t', 0));
    buffer_add_byte(&job->unfinished, '\n');
}

void report_state_date(Report *report, Text date) {
    if (report->job->is_trial && !is_known(report->job->trial.date))
        report->job->trial.date = date_seconds(text_trim(date));
}

bool report_is_paste(const Report *report) {
    return report->file->is_paste;
}

void report_state_size(Report *report, uint64_t ranks, bool exact) {
    report->job->trial.size = exact ? ranks : 0;
    if (report->file->source.role == FILE_SUMMARY)
        runs_state_size(&report->job->runs, label_of(report, KIND_TIMER), ranks, exact);
}

Text report_log_run(Report *report) {
    return report_text(report, label_of(report, KIND_TIMER));
}

/* Records */

static void add_extras(const RecordState *record, bool of_timer, Buffer *buffer) {
    for (size_t i = 0; i < record->extras.count; i++) {
        if (of_timer && record->extras.items[i].is_of_summaries)
            continue;
        buffer_add_byte(buffer, '\t');
        buffer_add(buffer, buffer_text(&record->extras.items[i].field));
    }
}

Buffer *report_begin_record(Report *report) {
    Job *job = report->job;
    job->record.start = job->out->text.count;
    return &job->out->text;
}

HOT void end_record(Report *report) {
    Job *job = report->job;
    Buffer *buffer = &job->out->text;
    if (job->record.extras.count)
        add_extras(&job->record, job->kind == KIND_TIMER, buffer);
    if (job->has_size_columns)
        buffer_add(buffer, buffer_text(&job->record.size));
    job->has_records = true;
    if (buffer->count - job->record.start <= INPUT_LINE_MAX && !job->is_stopped) {
        output_end_line(job->out);
    } else {
        buffer->count = job->record.start;
        if (!job->is_stopped)
            report_error(report, LONG_RECORD_MESSAGE);
    }
    if (job->record.has_fields)
        record_clear_fields(&job->record);
}

void report_end_record(Report *report) {
    end_record(report);
}

void report_write_timer(Report *report, const Timer *timer) {
    timer_add(report_begin_record(report), &report->job->record.rank, timer);
    end_record(report);
}

void report_write_padded_timer(Report *report, const PaddedTimer *timer) {
    padded_timer_add(report_begin_record(report), &report->job->record.rank, timer);
    end_record(report);
}

/* Summaries */

bool report_add_summary(Report *report, RunSummary *summary, Summary row, Text path) {
    RecordState *record = &report->job->record;
    record->scratch.count = 0;
    add_extras(record, false, &record->scratch);
    summary_set_region(&row, &summary->texts, path, buffer_text(&record->scratch));
    if (row.tail.len + PRINT_MAX > INPUT_LINE_MAX) {
        report_error(report, LONG_RECORD_MESSAGE);
        return false;
    }
    ARRAY_PUSH(summary->rows, row);
    return true;
}

void report_change_summary(Report *report, RunSummary *summary, size_t row, Text column,
                           Text field) {

    RecordState *record = &report->job->record;
    Summary *changed = &summary->rows.items[row];
    if (!job_find_column(report->job, column))
        return;
    record->scratch.count = 0;
    for (size_t i = 0; i < record->extras.count; i++) {
        bool is_changed = text_equal(record->extras.items[i].name, column);
        buffer_add_byte(&record->scratch, '\t');
        buffer_add(&record->scratch,
                   is_changed ? field : text_part(changed->tail, '\t', BEFORE_EXTRAS + i));
    }
    summary_set_region(changed, &summary->texts, changed->path, buffer_text(&record->scratch));
}

void report_write_summary(Report *report, RunSummary *summary) {
    Job *job = report->job;
    summary->run = runs_add_summary(&job->runs, label_of(report, KIND_SUMMARY), report->place);
    summary_write(job->out, &(SummaryHeader){0}, summary);
    report->file->has_summary = true;
    job->has_records |= summary->rows.count > 0;
    run_summary_free(summary);
}

/* RAMSES has a numbered folder for each snapshot. */
void report_write_cumulative(Report *report, RunSummary *summary) {
    Job *job = report->job;
    Text label = label_of(report, KIND_SUMMARY);
    Text folder = text_last_part(label, '/');
    if (!job->options->label && text_skip(&folder, TEXT("output_")) && is_digits(folder))
        label = text_has(label, TEXT("/")) ? text_head(label, text_find_last(label, TEXT("/")))
                                           : TEXT(".");
    if (!text_equal(label, buffer_text(&job->running_label)) ||
        !(summary->run_s >= job->running.run_s))
        job_write_running(job);
    run_summary_free(&job->running);
    buffer_set(&job->running_label, label);
    job->running = *summary;
    *summary = (RunSummary){0};
    report->file->has_summary = job->has_records = true;
}

void report_hold_summary(Report *report, RunSummary *summary) {
    report->file->has_table = true;
    ARRAY_PUSH(report->file->held_summaries, *summary);
    *summary = (RunSummary){0};
}
