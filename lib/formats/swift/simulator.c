#include "formats/swift/simulator.h"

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
} extras[SIMULATOR_EXTRAS] = {{"logticin", LOGTICIN}, {"logtic", LOGTIC}, {"nr_tests", NR_TESTS},
                              {"tsum", TSUM},         {"tmin", TMIN},     {"tmax", TMAX}};

Simulator simulator_for(Converter *converter, Index send_type) {
    Simulator simulator = {.converter = converter, .send_type = send_type};
    for (size_t i = 0; i < SIMULATOR_EXTRAS; i++)
        simulator.extras[i] = converter_extra(converter, text_of(extras[i].name));
    return simulator;
}

static Text magnitude(Text size) {
    text_skip(&size, TEXT("-"));
    return size;
}

bool simulator_is_row(const Text words[]) {
    uint64_t count = 0;
    Index index = 0;
    for (size_t i = 0; i < SIMULATOR_WIDTH; i++)
        if (i >= STEP && i <= TAG ? !padded_parse_index(words[i], &index)
                                  : !padded_is_number(words[i]))
            return false;
    return padded_parse_count(magnitude(words[SIZE]), &count);
}

/* Whole numbers stay whole. */
static Text as_stated(Converter *converter, Text number) {
    Text digits = magnitude(number);
    text_take_digits(&digits);
    return digits.len ? converter_real(converter, number) : number;
}

void simulator_write_row(Simulator *simulator, Text run, const Text words[]) {
    Converter *converter = simulator->converter;
    double type = number_or_unknown(words[ITYPE]) - simulator->send_type;
    if (type != 0 && type != 1) {
        diag_error(converter_place(converter),
                   "expected itype %d for a send or the next for a receive, found %.*s; try "
                   "--send-type",
                   simulator->send_type, SHOWN(words[ITYPE]));
        return;
    }
    Buffer *buffer = output_buffer();
    size_t start = buffer->count;
    const Text fields[REQUEST_COLUMNS] = {
        [REQUEST_RUN] = run,
        [REQUEST_STEP] = converter_count(converter, words[STEP]),
        [REQUEST_RANK] = converter_count(converter, words[RANK]),
        [REQUEST_PEER] = converter_count(converter, words[OTHERRANK]),
        [REQUEST_OP] = type == 0 ? TEXT("send") : TEXT("recv"),
        [REQUEST_SUBTYPE] = converter_count(converter, words[ISUBTYPE]),
        [REQUEST_TAG] = converter_count(converter, words[TAG]),
        [REQUEST_BYTES] = converter_count(converter, magnitude(words[SIZE])),
        [REQUEST_POSTED] = as_stated(converter, words[INJTIC]),
        [REQUEST_DONE] = as_stated(converter, words[ENDTIC]),
    };
    for (size_t i = 0; i < REQUEST_COLUMNS; i++) {
        buffer_repeat(buffer, '\t', i > 0);
        buffer_add(buffer, fields[i]);
    }
    for (size_t i = 0; i < SIMULATOR_EXTRAS; i++)
        if (converter_wants(converter, simulator->extras[i]))
            *simulator->extras[i] = as_stated(converter, words[extras[i].word]);
    converter_end_record(converter, start);
}
