/*  # stic etic dtic step rank otherrank type itype subtype isubtype activation tag size sum
 *  2000 902000 0 7 0 3 recv 24 xv 9 1 18 4096 4096
 *  6500 906500 4500 7 0 3 recv 24 xv 9 0 18 -4096 0
 *  ## Number of requests: 1
 *
 * A request has a row when it is posted and one when it completes, dtic ticks later. */
#include "formats/swift/swift.h"

#include "formats/formats.h"

typedef struct {
    Report *report;
    double hz; /* ticks a second, or 0 to keep the ticks */
    bool is_wanted;
    Buffer run;
    size_t width; /* of this log's rows; 0 between logs */
    Place header; /* of a log whose trailer is still to come */
    bool awaits_first_row, is_repeat;
    Pending pending;
    IdMap first_rows; /* of all the logs so far, as hashes that include the run */
} Swift;

/* Writing */

static inline char *put_time(char *out, int64_t ticks, double hz) {
    *out++ = '\t';
    if (hz > 0)
        return put_fixed(out, (double)ticks / hz, COMPUTED_PLACES);
    return ticks >= 0 ? put_count(out, (uint64_t)ticks) : put_decimal(out, (Decimal){ticks, 0});
}

static void write_request(Swift *swift, const Request *request) {
    const RequestKey *key = &request->key;
    double hz = swift->hz;
    Buffer *buffer = report_begin_record(swift->report);
    char *out = buffer_room(buffer, swift->run.count + 3 * (size_t)PRINT_MAX);
    out = put_padded_name(out, buffer_padded(&swift->run));
    out = put_padded_name(out, request_fields(key));
    out = put_time(out, key->posted, hz);
    out = request->completed ? put_time(out, request->done, hz) : put_text(out, TEXT("\t"));
    out = hz > 0 ? put_text(out, TEXT("\ts")) : put_text(out, TEXT("\ttick"));
    buffer_extend_to(buffer, out);
    report_end_record(swift->report);
}

static void write_requests(Swift *swift, bool unfinished_too) {
    for (const Request *request; (request = pending_take(&swift->pending, unfinished_too));)
        if (swift->is_wanted && !swift->is_repeat)
            write_request(swift, request);
}

/* Logs */

static void end_log(Swift *swift) {
    if (swift->header.file)
        report_error(
            swift->report,
            "the log from line %llu lacks its trailer, '## Number of requests'; it was cut",
            swift->header.line);
    write_requests(swift, true);
    swift->header = NOWHERE;
    swift->width = 0;
}

static void begin_log(Swift *swift, size_t width) {
    if (width == SIMULATOR_WIDTH && swift->hz > 0)
        report_misuse(swift->report,
                      "--hz cannot apply: the unit of the simulator's times is not known");
    report_row_follows(swift->report);
    swift->is_wanted = report_accepts(swift->report, KIND_REQUEST);
    swift->width = width;
    swift->awaits_first_row = true;
}

static uint64_t add_to_hash(uint64_t hash, Text text) {
    for (size_t i = 0; i < text.len; i++)
        hash = hash_add(hash, (unsigned char)text.at[i]);
    return hash_add(hash, text.len);
}

/* A row has the rank, the step and the clock's ticks, so two logs never start with the same. */
static void check_first_row(Swift *swift, const Text words[], size_t count) {
    uint64_t hash = add_to_hash(0, buffer_text(&swift->run));
    for (size_t i = 0; i < count; i++)
        hash = add_to_hash(hash, words[i]);
    size_t logs = swift->first_rows.keys.count;
    swift->is_repeat = idmap_intern(&swift->first_rows, hash) < logs;
    if (swift->is_repeat)
        report_error(swift->report,
                     "this log was given twice for run '%.*s', and is skipped the second time",
                     SHOWN(buffer_text(&swift->run)));
    swift->awaits_first_row = false;
}

static void take_comment(Swift *swift, Text line) {
    if (text_has(line, TEXT("# stic etic dtic"))) {
        end_log(swift);
        report_forget_stray(swift->report);
        begin_log(swift, SWIFT_WIDTH);
        swift->header = report_place(swift->report);
    } else if (text_starts(line, TEXT("##")) && swift->width == SWIFT_WIDTH) {
        swift->header = NOWHERE;
        end_log(swift);
    }
    /* Only comments part the simulator's logs. */
    swift->awaits_first_row |= swift->width == SIMULATOR_WIDTH;
}

/* Rows */

static inline void add_row(Swift *swift, const SwiftRow *row) {
    if (row->is_activation)
        pending_activate(&swift->pending, &row->key);
    else if (!pending_complete(&swift->pending, &row->key, row->now))
        report_error(swift->report,
                     "a completion without its activation: no such request was posted at tick %lld",
                     (long long)row->key.posted);
}

static void take_swift_row(Swift *swift, const SwiftRow *row) {
    add_row(swift, row);
    write_requests(swift, false);
}

/* Takes the usual rows that follow, a batch at a time. A row that is used as soon as it is parsed
 * makes the processor wait for its own stores, and batches save 13% of the CPU time. */
static void take_usual_rows(Swift *swift) {
    enum { BATCH = 32 };
    SwiftRow rows[BATCH];
    const char *ends[BATCH];
    for (size_t count = BATCH; count == BATCH;) {
        Padded ahead = report_ahead(swift->report);
        Text rest = ahead.text;
        for (count = 0; count < BATCH; count++) {
            const char *end = memchr(rest.at, '\n', rest.len);
            if (!end || !swift_parse_usual_line(padded_part(ahead, text_between(rest.at, end)),
                                                &rows[count]))
                break;
            ends[count] = end + 1;
            rest = text_between(end + 1, text_end(rest));
        }
        for (size_t i = 0; i < count; i++) {
            report_take_ahead(swift->report, ends[i], 1);
            add_row(swift, &rows[i]);
        }
        write_requests(swift, false);
    }
}

/* False if the words are no row of SWIFT or of its simulator. */
static bool take_words(Swift *swift, const Text words[], size_t count) {
    SwiftRow row;
    bool is_swift_row = count == SWIFT_WIDTH && swift_parse_words(words, &row);
    if (!is_swift_row && !(count == SIMULATOR_WIDTH && simulator_is_row(words)))
        return false;
    if (swift->width == 0)
        begin_log(swift, count);
    if (swift->awaits_first_row)
        check_first_row(swift, words, count);
    if (is_swift_row)
        take_swift_row(swift, &row);
    else if (swift->is_wanted && !swift->is_repeat)
        simulator_write_row(swift->report, buffer_text(&swift->run), words);
    return true;
}

/* Between a header and its trailer there is nothing but rows. Elsewhere there may be a job log. */
static bool starts_like_row(const Text words[], size_t count) {
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++)
        numbers += is_number(words[i]);
    return numbers > count / 2 && (count > 3 || is_number(words[0]));
}

static void take_line(Swift *swift, Text line) {
    Text words[SIMULATOR_WIDTH + 1];
    size_t count = words_from_left(line, words, COUNT_OF(words));
    if (count == 0)
        return;
    if (words[0].at[0] == '#') {
        take_comment(swift, text_trim(line));
        return;
    }
    bool fits = count == swift->width || swift->width == 0;
    if (fits && take_words(swift, words, count))
        return;
    if (!swift->header.file && !starts_like_row(words, count)) {
        report_forget_stray(swift->report);
    } else if (swift->width == 0 && count < SWIFT_WIDTH - 1) {
        report_other_line(swift->report, line, LIKE_TEXT, "a row");
    } else {
        report_bad_row(swift->report,
                       swift->width == SIMULATOR_WIDTH ? "the simulator's 16 numbers"
                                                       : "SWIFT's 14 columns, stic to sum",
                       line);
        take_comment(swift, line);
    }
}

static void release(void *memory) {
    Swift *swift = memory;
    pending_free(&swift->pending);
    idmap_free(&swift->first_rows);
    ARRAY_FREE(swift->run);
}

static void read_swift(Report *report) {
    Swift *swift = report_memory(report, sizeof *swift, release);
    swift->report = report;
    swift->hz = report_options(report)->hz;
    buffer_set(&swift->run, report_log_run(report));
    for (Padded line; report_padded_line(report, &line);) {
        SwiftRow row;
        if (swift->width == SWIFT_WIDTH && !swift->awaits_first_row &&
            !report_line_is_unfinished(report) && swift_parse_usual_line(line, &row)) {
            take_swift_row(swift, &row);
            take_usual_rows(swift);
        } else {
            take_line(swift, line.text);
        }
    }
    end_log(swift);
}

static bool identifies(Text line) {
    line = text_trim(line);
    return text_starts(line, TEXT("#")) &&
           (text_has(line, TEXT("# stic etic dtic")) || text_has(line, TEXT("injtic endtic")));
}

static const Paste pastes[] = {{AN_INTEGER AN_INTEGER AN_INTEGER " (send|recv)" AN_INTEGER
                                                                 " [a-z_0-9]+" AN_INTEGER " [01] ",
                                "# stic etic dtic ...", NULL},
                               {0}};

const Signature swift_signature = {
    "swift",
    "an MPI log of SWIFT or its simulator",
    .tool = "mpilog2tsv",
    .marks = "stic etic dtic\ninjtic endtic",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("logticin"),
                                NAMED_COLUMN("logtic"),
                                NAMED_COLUMN("nr_tests"),
                                NAMED_COLUMN("tsum"),
                                NAMED_COLUMN("tmin"),
                                NAMED_COLUMN("tmax"),
                                {0}},
    .pastes = pastes,
};

const Format swift_format = {
    &swift_signature, read_swift, .kind = KIND_REQUEST,
    .file_names = (const FileName[]){{"mpiuse_report-rank#-step?.dat", .role = FILE_RANK}, {0}}};
