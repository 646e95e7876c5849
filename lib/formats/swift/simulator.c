#include "formats/swift/swift.h"

enum {
    LOGTICIN,
    LOGTIC,
    INJTIC,
    ENDTIC,
    DTIC,
    STEP,
    RANK,
    OTHERRANK,
    ITYPE,
    ISUBTYPE,
    TAG,
    SIZE,
    NR_TESTS,
    TSUM,
    TMIN,
    TMAX
};

static const struct {
    const char *name;
    size_t word;
} extras[] = {{"logticin", LOGTICIN}, {"logtic", LOGTIC}, {"nr_tests", NR_TESTS},
              {"tsum", TSUM},         {"tmin", TMIN},     {"tmax", TMAX}};

bool simulator_is_row(const Text words[]) {
    uint64_t count = 0;
    Index index = 0;
    for (size_t i = 0; i < SIMULATOR_WIDTH; i++)
        if (i >= STEP && i <= TAG ? !number_parse_index(words[i], &index) : !is_number(words[i]))
            return false;
    return number_parse_count(magnitude(words[SIZE]), &count);
}

/* A whole number keeps its form, and any other becomes a real. */
static Text as_stated(Report *report, Text number) {
    Text digits = magnitude(number);
    text_take_digits(&digits);
    return digits.len ? report_real(report, number) : number;
}

enum { USUAL_SEND_TYPE = 22 };

void simulator_write_row(Report *report, Text run, const Text words[]) {
    const ReadOptions *options = report_options(report);
    Index send_type = options->has_send_type ? (Index)options->send_type : USUAL_SEND_TYPE;
    double type = number_or_unknown(words[ITYPE]) - send_type;
    if (type != 0 && type != 1) {
        report_error(report,
                     "expected itype %d for a send or the next for a receive, found %.*s; try "
                     "--send-type",
                     send_type, SHOWN(words[ITYPE]));
        return;
    }
    Buffer *buffer = report_begin_record(report);
    const Text fields[REQUEST_COLUMNS] = {
        [REQUEST_RUN] = run,
        [REQUEST_STEP] = report_count(report, words[STEP]),
        [REQUEST_RANK] = report_count(report, words[RANK]),
        [REQUEST_PEER] = report_count(report, words[OTHERRANK]),
        [REQUEST_OP] = type == 0 ? TEXT("send") : TEXT("recv"),
        [REQUEST_SUBTYPE] = report_count(report, words[ISUBTYPE]),
        [REQUEST_TAG] = report_count(report, words[TAG]),
        [REQUEST_BYTES] = report_count(report, magnitude(words[SIZE])),
        [REQUEST_POSTED] = as_stated(report, words[INJTIC]),
        [REQUEST_DONE] = as_stated(report, words[ENDTIC]),
    };
    for (size_t i = 0; i < REQUEST_COLUMNS; i++) {
        buffer_repeat(buffer, '\t', i > 0);
        buffer_add(buffer, fields[i]);
    }
    for (size_t i = 0; report_column_count(report) && i < COUNT_OF(extras); i++)
        report_set(report, text_of(extras[i].name), as_stated(report, words[extras[i].word]));
    report_end_record(report);
}
