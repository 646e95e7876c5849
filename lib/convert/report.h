/* What all converters share. A reader takes the lines of one file from `input`, announces each
 * table, and hands over its records. This decides on the stream's kind, the run and the rank, and
 * writes them. */
#ifndef CONVERT_REPORT_H
#define CONVERT_REPORT_H

#include "base/output.h"
#include "convert/format.h"
#include "convert/runs.h"
#include "stream/summary.h"
#include "stream/timer.h"

/* A column that --column asked for. */
typedef struct {
    Text name;
    Text value; /* for the next record, as the stream has it */
    bool bound; /* by the reader */
} Extra;

typedef struct {
    const char *path;
    Text label; /* from --run or the operand; empty if neither gives one */
    bool label_is_given;
    FileRole role;
    bool in_directory;
} Source;

/* What a table says of its rank. */
typedef struct {
    Index rank; /* NO_INDEX leaves it to the file's name or the table's position */
    uint64_t run_size;
    Text wall, program;
} RankHeading;

typedef struct {
    const Format *format;
    Kind kind; /* KIND_OTHER until an option or the first table decides */
    ARRAY(Extra) extras;
    Input input;

    Source source;
    Index file_number;
    bool file_has_table, has_output;
    Place skipped_table, doubtful_line;
    uint64_t errors_before_file;
    Buffer doubtful_text, first_program, numbers, scratch;
    Dict noted_names;
    Runs runs;
    TimerRank rank;
    SummaryLayout layout;
    Text unwanted;
} Converter;

/* For the loop over the files. */
bool converter_open(Converter *converter, Source source);
void converter_close(Converter *converter);
void converter_skips_kind(Converter *converter, Kind kind, Place place);
void converter_finish(Converter *converter);
void converter_free(Converter *converter);

static inline Place converter_place(const Converter *converter) {
    return converter->input.place;
}

/* Where to put a column's value for the next record. If nobody asked for the column, that is a
 * place that nobody reads. */
Text *converter_extra(Converter *converter, Text name);

static inline bool converter_wants(const Converter *converter, const Text *extra) {
    return extra != &converter->unwanted;
}

/* Announces a table of timers, summaries or requests. False if it is to be skipped. */
bool converter_accepts(Converter *converter, Kind kind);

/* Announces a table that is skipped by design; the reader says why. */
void converter_skips(Converter *converter);

/* Starts the timers of a table that has been accepted. */
void converter_begin_rank(Converter *converter, RankHeading heading);

/* The encoded run of a message log. */
Text converter_log_run(Converter *converter);

/* Passes on the size of the run, from a summary that is skipped. */
void converter_state_size(Converter *converter, uint64_t ranks);

void converter_end_unusual_record(Converter *converter, size_t start);

/* Adds the extra columns to the record in the output buffer, which began at this offset, and ends
 * it. */
HOT void converter_end_record(Converter *converter, size_t start) {
    if (converter->extras.count || output_buffer()->count - start > INPUT_LINE_MAX)
        converter_end_unusual_record(converter, start);
    else
        output_end_line();
    converter->numbers.count = 0;
}

HOT void converter_write_timer(Converter *converter, const Timer *timer) {
    Buffer *buffer = output_buffer();
    size_t start = buffer->count;
    timer_add(buffer, &converter->rank, timer);
    converter_end_record(converter, start);
}

/* Adds a row, with the extra columns' present values, to the summary being read. */
void converter_add_summary(Converter *converter, RunSummary *summary, Summary row, Text path);

/* Works out pct, run_ranks and run_s where the report did not state them, and writes the rows. */
void converter_write_summary(Converter *converter, RunSummary *summary);

/* The slow paths of the next two. */
Text converter_unusual_real(Converter *converter, Text number);
Text converter_unusual_count(Converter *converter, Text number);

/* A number, or the empty text, as a real or a count of the stream; and a computed real. They stay
 * valid until the next record has been written. */
HOT Text converter_real(Converter *converter, Text number) {
    return padded_places(number) ? number : converter_unusual_real(converter, number);
}

HOT Text converter_count(Converter *converter, Text number) {
    return padded_is_digits(number) ? number : converter_unusual_count(converter, number);
}

Text converter_computed(Converter *converter, double value);

#endif
