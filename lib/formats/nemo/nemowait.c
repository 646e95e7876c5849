/*  Computing       time :  500.000000                    on MPI rank :        1
 *  Waiting lbc_lnk time :  200.000000 (26.7 %)           on MPI rank :        1
 *  Waiting  global time :   50.000000 ( 6.7 %)           on MPI rank :        1
 *  Total           time :  750.000000 (SYPD:     9.000 ) on MPI rank :        1
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { COMPUTING, HALOS, SUMS, TOTAL };

typedef struct {
    Buffer seconds[TOTAL];
    size_t count; /* of the rank's lines so far */
    Index rank;
} Waiting;

static void write_rank(Reading *reading, Text wall) {
    static const char *const names[TOTAL] = {"Computing", "Waiting lbc_lnk", "Waiting global"};
    const Waiting *waiting = reading->own;
    Report *report = reading->report;
    if (!report_accepts(report, KIND_TIMER))
        return;
    report_begin_rank(report, (RankHeading){waiting->rank - 1, .wall = wall});
    for (size_t i = 0; i < TOTAL; i++) {
        Text name = text_of(names[i]);
        report_write_timer(report, &(Timer){0, TEXT(""), TEXT(""),
                                            report_real(report, buffer_text(&waiting->seconds[i])),
                                            name, name});
    }
}

static void take_line(Reading *reading, size_t place) {
    Waiting *waiting = reading->own;
    Text seconds = caught_word(reading, "seconds");
    bool fits = waiting->count == place && (place == COMPUTING || waiting->rank == reading->rank);
    if (!(is_number(seconds) || is_no_number(seconds)) || reading->rank < 1 ||
        (!fits && (waiting->count || !report_errors(reading->report)))) {
        report_bad_row(reading->report, "a rank's four lines of seconds, in order", reading->line);
        fits = place == COMPUTING && is_number(seconds) && reading->rank > 0;
    }
    waiting->rank = reading->rank;
    waiting->count = fits ? (place + 1) % (TOTAL + 1) : 0;
    if (fits && place == TOTAL)
        write_rank(reading, seconds);
    else if (fits)
        buffer_set(&waiting->seconds[place], seconds);
}

static void take_any(Reading *reading) {
    Text line = text_trim(reading->line);
    size_t wait = text_has(line, TEXT("lbc_lnk")) ? HALOS : SUMS;
    size_t other = line.at[0] == 'C' ? COMPUTING : TOTAL;
    take_line(reading, line.at[0] == 'W' ? wait : other);
}

static void end_file(Reading *reading) {
    Waiting *waiting = reading->own;
    if (waiting->count)
        report_error(reading->report, "the last rank lacks its line Total; the report was cut");
    for (size_t i = 0; i < TOTAL; i++)
        ARRAY_FREE(waiting->seconds[i]);
}

static Action *const actions[] = {NULL, take_any};

static const LineRule rules[] = {
    {"Computing  time :{seconds}*on MPI rank :{rank}", LINE_SIGN, .action = 1},
    {"Waiting * time :{seconds}*on MPI rank :{rank}", LINE_OTHER, .action = 1},
    {"Total  time :{seconds}*on MPI rank :{rank}", LINE_OTHER, .action = 1},
    {0},
};

static const FileName file_names[] = {{"timing.output", .role = FILE_LOG}, {0}};

const Signature nemowait_signature = {"nemowait", "NEMO's report of each rank's waiting",
                                      .rules = rules};

const Format nemowait_format = {
    &nemowait_signature,
    read_described,
    &(const Description){.actions = actions, .end_file = end_file, .own_size = sizeof(Waiting)},
    .kind = KIND_TIMER,
    .precedence = PRECEDENCE_ASKED,
    .file_names = file_names};
