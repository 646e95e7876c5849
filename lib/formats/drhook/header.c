#include "formats/drhook/table.h"

void drhook_header_begin(DrhookHeader *header, Place place) {
    header->place = place;
    header->rank = NO_INDEX;
    header->run_size = header->threads = header->routines = 0;
    header->program.count = header->wall.count = 0;
    header->rss.count = header->heap.count = header->overhead.count = 0;
    header->is_cpu_time = header->expects_table = false;
}

static uint64_t count_after(Text text, Text marker) {
    Index count = text_skip_past(&text, marker) ? number_leading_index(text) : NO_INDEX;
    return count == NO_INDEX ? 0 : (uint64_t)count;
}

/* Tasks count from 1, so the result is NO_INDEX if none is stated. */
static Index rank_in(Text text) {
    return (Index)count_after(text, TEXT("proc#")) - 1;
}

bool drhook_is_task_line(Text line) {
    line = text_trim(line);
    return text_starts(line, TEXT("Task ")) && text_skip_past(&line, TEXT(" of ")) &&
           text_has(line, TEXT(": MPI rank ID"));
}

static void take_task_line(DrhookHeader *header, Text line) {
    header->run_size = count_after(line, TEXT(" of "));
    text_skip_past(&line, TEXT(": MPI rank ID"));
    header->rank = number_leading_index(line);
    header->expects_table = true;
}

static void take_time(DrhookHeader *header, Report *report, Text line) {
    bool is_cpu_time =
        text_skip(&line, TEXT("Total CPU-time is")) || text_skip(&line, TEXT("total CPU-time is"));
    if (!is_cpu_time && !text_skip(&line, TEXT("Wall-time is")) &&
        !text_skip(&line, TEXT("wall-time is")))
        return;
    Text seconds = text_take_word(&line);
    if (!is_number(seconds) || !text_is(text_take_word(&line), "sec")) {
        report_error(report, "expected the task's time in seconds, found '%.*s'", SHOWN(seconds));
        return;
    }
    /* In a job log, a line of task 1's copy of its header can land in another task's. */
    if (header->wall.count && header->rank != rank_in(line))
        return;
    if (header->rank == NO_INDEX)
        header->rank = rank_in(line);
    buffer_set(&header->wall, seconds);
    header->is_cpu_time = is_cpu_time;
    header->run_size = count_after(text_last_part(line, '('), TEXT(""));
    header->threads = count_after(line, TEXT(" procs,"));
}

/* The program's path is not escaped, so it ends at the last quote. */
static void take_first_line(DrhookHeader *header, Report *report, Text rest) {
    size_t end = text_find_last(rest, TEXT("', proc#"));
    if (end == NOT_FOUND)
        end = text_find_last(rest, TEXT("'"));
    buffer_set(&header->program, text_head(rest, end));
    rest = text_from(rest, end);
    header->rank = rank_in(rest);
    header->routines = count_after(rest, TEXT("routines called ="));
    if (text_skip_past(&rest, TEXT(":")))
        take_time(header, report, text_trim(rest));
}

static void take_memory(DrhookHeader *header, Text list) {
    Parts items = parts_of(list, ',');
    for (Text item; parts_next(&items, &item);) {
        Text amount = text_take_word(&item);
        Text unit = text_take_word(&item);
        Text key = text_take_word(&item);
        if (text_is_among(unit, TEXT("MB MBytes")) && text_is_among(key, TEXT("(rss) (heap)")))
            buffer_set(text_is(key, "(rss)") ? &header->rss : &header->heap, amount);
    }
    header->expects_table = true;
}

/* Wall-time counts only the largest row of each name, so with call paths it is too small. The first
 * thread's time counts all. */
static void take_first_thread(DrhookHeader *header, Text seconds) {
    if (number_or_unknown(seconds) > 1.001 * number_or_unknown(buffer_text(&header->wall)) + 0.01)
        buffer_set(&header->wall, seconds);
}

void drhook_header_take_line(DrhookHeader *header, Report *report, Text line) {
    line = text_trim(line);
    if (text_skip(&line, TEXT(DRHOOK_TIME_START)))
        take_first_line(header, report, line);
    else if (drhook_is_task_line(line))
        take_task_line(header, line);
    else if (text_skip(&line, TEXT("Memory usage :")))
        take_memory(header, line);
    else if (text_skip(&line, TEXT("Instrumentation overhead:")))
        buffer_set(&header->overhead, text_trim(text_part(line, '%', 0)));
    else if (text_skip(&line, TEXT("Thread#1:")))
        take_first_thread(header, text_take_word(&line));
    else if (text_skip(&line, TEXT("Instrumentation started :")))
        report_state_date(report, line);
    else if (text_starts(line, TEXT("No. of instrumented routines called")))
        header->routines = count_after(line, TEXT(":"));
    else
        take_time(header, report, line);
}

void drhook_header_set_columns(const DrhookHeader *header, Report *report) {
    report_clear_all(report);
    report_set(report, TEXT("program"), report_text(report, buffer_text(&header->program)));
    report_set(report, TEXT("rss_mb"), report_number(report, buffer_text(&header->rss)));
    report_set(report, TEXT("heap_mb"), report_number(report, buffer_text(&header->heap)));
    report_set(report, TEXT("overhead_pct"), report_real(report, buffer_text(&header->overhead)));
}

void drhook_header_free(DrhookHeader *header) {
    ARRAY_FREE(header->program);
    ARRAY_FREE(header->wall);
    ARRAY_FREE(header->rss);
    ARRAY_FREE(header->heap);
    ARRAY_FREE(header->overhead);
}
