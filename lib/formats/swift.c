/*  # stic etic dtic step rank otherrank type itype subtype isubtype activation tag size sum
 *  11107564 630021990 0 1 0 3 recv 24 xv 9 1 42 10240 10240
 *  16475992 635390418 5368428 1 0 3 recv 24 xv 9 0 42 -10240 10624
 *  ## Number of requests: 155
 *
 * A request has a row when it is posted and one when it completes, dtic ticks later. */
#include "formats/swift.h"

#include "base/words.h"
#include "formats/swift_pending.h"
#include "formats/swift_simulator.h"

enum {
    STIC,
    ETIC,
    DTIC,
    STEP,
    RANK,
    OTHERRANK,
    TYPE,
    ITYPE,
    SUBTYPE,
    ISUBTYPE,
    ACTIVATION,
    TAG,
    SIZE,
    SUM,
    SWIFT_WIDTH
};

typedef struct {
    Converter *converter;
    SwiftOptions options;
    Buffer run, scratch;
    size_t width; /* of this log's rows; 0 between logs */
    Place header; /* of a log whose trailer is still to come */
    Pending pending;
    Dict subtypes; /* encoded */
    Simulator simulator;
} Swift;

/* Writing */

static char *put_time(char *out, int64_t ticks, double hz) {
    *out++ = '\t';
    if (hz > 0)
        return put_fixed(out, (double)ticks / hz, COMPUTED_PLACES);
    return put_decimal(out, (Decimal){ticks, 0});
}

static void write_request(Swift *swift, const Request *request) {
    const RequestKey *key = &request->key;
    Text subtype = swift->subtypes.keys.items[key->subtype];
    double hz = swift->options.hz;
    Buffer *buffer = output_buffer();
    size_t start = buffer->count;
    char *out = buffer_room(buffer, swift->run.count + subtype.len + 3 * (size_t)PRINT_MAX);
    out = put_padded(out, buffer_text(&swift->run));
    out = put_count_field(out, key->step);
    out = put_count_field(out, key->rank);
    out = put_count_field(out, key->peer);
    out = put_text(out, (Text){key->is_send ? "\tsend" : "\trecv", TEXT("\tsend").len});
    out = put_field(out, subtype);
    out = put_count_field(out, key->tag);
    out = put_count_field(out, key->bytes);
    out = put_time(out, key->posted, hz);
    out = request->completed ? put_time(out, request->done, hz) : put_text(out, TEXT("\t"));
    out = hz > 0 ? put_text(out, TEXT("\ts")) : put_text(out, TEXT("\ttick"));
    buffer_extend_to(buffer, out);
    converter_end_record(swift->converter, start);
}

static void write_requests(Swift *swift, bool unfinished_too) {
    for (const Request *request; (request = pending_take(&swift->pending, unfinished_too));)
        write_request(swift, request);
}

/* Logs */

static void end_log(Swift *swift) {
    if (swift->header.file)
        diag_error(converter_place(swift->converter),
                   "the log from line %llu lacks its trailer, '## Number of requests'; it was cut",
                   (unsigned long long)swift->header.line);
    write_requests(swift, true);
    swift->header = NOWHERE;
    swift->width = 0;
}

static void begin_log(Swift *swift, size_t width) {
    if (width == SIMULATOR_WIDTH && swift->options.hz > 0)
        diag_usage("--hz cannot apply: the unit of the simulator's times is not known");
    converter_accepts(swift->converter, KIND_REQUEST);
    swift->width = width;
}

static void take_comment(Swift *swift, Text line) {
    if (text_has(line, TEXT("# stic etic dtic"))) {
        end_log(swift);
        begin_log(swift, SWIFT_WIDTH);
        swift->header = converter_place(swift->converter);
    } else if (text_starts(line, TEXT("##")) && swift->width == SWIFT_WIDTH) {
        swift->header = NOWHERE;
        end_log(swift);
    }
}

/* Rows */

static inline Text magnitude(Text number) {
    return text_from(number, number.at[0] == '-');
}

static inline bool parse_tick(Text word, int64_t *tick) {
    uint64_t count = 0;
    if (!padded_parse_count(magnitude(word), &count) || count > INT64_MAX)
        return false;
    *tick = word.at[0] == '-' ? -(int64_t)count : (int64_t)count;
    return true;
}

static inline bool parse_index(Text word, uint32_t *index) {
    uint64_t count = 0;
    bool parsed = padded_parse_count(word, &count);
    *index = (uint32_t)count;
    return parsed && count <= INT32_MAX;
}

static inline bool is_integer(Text word) {
    int64_t tick = 0;
    return padded_is_digits(word) || parse_tick(word, &tick);
}

static bool parse_row(const Text words[], RequestKey *key, int64_t *now) {
    int64_t since = 0;
    key->is_send = text_equal(words[TYPE], TEXT("send"));
    if (!parse_tick(words[STIC], now) || !parse_tick(words[DTIC], &since) ||
        (since < 0 ? *now > INT64_MAX + since : *now < since - INT64_MAX))
        return false;
    key->posted = *now - since;
    return (key->is_send | text_equal(words[TYPE], TEXT("recv"))) && words[ACTIVATION].len == 1 &&
           (words[ACTIVATION].at[0] | 1) == '1' && parse_index(words[STEP], &key->step) &&
           parse_index(words[RANK], &key->rank) && parse_index(words[OTHERRANK], &key->peer) &&
           parse_index(words[TAG], &key->tag) &&
           padded_parse_count(magnitude(words[SIZE]), &key->bytes) && is_integer(words[ETIC]) &&
           is_integer(words[ITYPE]) && is_integer(words[ISUBTYPE]) && is_integer(words[SUM]);
}

static bool take_swift_row(Swift *swift, const Text words[]) {
    RequestKey key;
    int64_t now = 0;
    if (!parse_row(words, &key, &now))
        return false;
    if (swift->width == 0)
        begin_log(swift, SWIFT_WIDTH);
    key.subtype =
        (uint32_t)dict_intern(&swift->subtypes, name_from_report(&swift->scratch, words[SUBTYPE]));
    if (words[ACTIVATION].at[0] == '1')
        pending_activate(&swift->pending, &key);
    else if (pending_complete(&swift->pending, &key, now))
        write_requests(swift, false);
    else
        diag_error(converter_place(swift->converter),
                   "a completion without its activation: no such request was posted at tick %lld",
                   (long long)key.posted);
    return true;
}

static bool take_simulator_row(Swift *swift, const Text words[]) {
    if (!simulator_is_row(words))
        return false;
    if (swift->width == 0)
        begin_log(swift, SIMULATOR_WIDTH);
    simulator_write_row(&swift->simulator, buffer_text(&swift->run), words);
    return true;
}

/* Between a header and its trailer there is nothing but rows. Elsewhere there may be a job log. */
static bool is_damaged_row(const Swift *swift, const Text words[], size_t count) {
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++)
        numbers += is_number(words[i]);
    if (swift->header.file)
        return true;
    if (swift->width)
        return numbers > count / 2;
    return count >= SWIFT_WIDTH - 1 && numbers + 3 >= count;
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
    if ((count == swift->width || swift->width == 0) &&
        ((count == SWIFT_WIDTH && take_swift_row(swift, words)) ||
         (count == SIMULATOR_WIDTH && take_simulator_row(swift, words)))) {
        if (swift->converter->input.unfinished)
            input_note_unfinished(&swift->converter->input);
    } else if (is_damaged_row(swift, words, count) && !swift->converter->input.failed) {
        converter_bad_row(swift->converter,
                          swift->width == SIMULATOR_WIDTH ? "the simulator's 16 numbers"
                                                          : "SWIFT's 14 columns, stic to sum",
                          line);
        take_comment(swift, line);
    }
}

void swift_read(Converter *converter, SwiftOptions options) {
    Swift swift = {.converter = converter,
                   .options = options,
                   .simulator = simulator_for(converter, options.send_type)};
    buffer_set(&swift.run, converter_log_run(converter));
    for (Text line; input_line(&converter->input, &line);)
        take_line(&swift, line);
    end_log(&swift);
    pending_free(&swift.pending);
    dict_free(&swift.subtypes);
    ARRAY_FREE(swift.run);
    ARRAY_FREE(swift.scratch);
}

static FileRole role_of(Text name) {
    bool is_log = text_skip(&name, TEXT("mpiuse_report-rank")) && text_take_digits(&name).len &&
                  is_numbered_name(name, "-step", ".dat");
    return is_log ? FILE_RANK : FILE_OTHER;
}

const Format swift_format = {
    .table = "an MPI log of SWIFT or its simulator",
    .file_names = "mpiuse_report-rankR-stepN.dat",
    .role_of = role_of,
    .columns = "logticin logtic nr_tests tsum tmin tmax",
};
