/* The fields of the next record: numbers and names as the stream has them, and the extra columns.
 */
#include "convert/job/state.h"
#include "convert/reader/report.h"

/* Room for a field, of which keep_field keeps what was used. */
static char *field_room(Report *report, size_t len) {
    RecordState *record = &report->job->record;
    record->has_fields = true;
    char *room = arena_allocate(&record->fields, len);
    record->fields.used -= len;
    return room;
}

static Padded keep_field(Report *report, const char *start, const char *end) {
    report->job->record.fields.used += (size_t)(end - start);
    return (Padded){text_between(start, end)};
}

static Text copy_field(Report *report, Text text) {
    report->job->record.has_fields = true;
    return arena_copy(&report->job->record.fields, text);
}

Padded report_unusual_real(Report *report, Text number) {
    Numeral numeral;
    if (!numeral_parse(number, &numeral))
        return PADDED_EMPTY;
    char *room = field_room(report, PRINT_MAX);
    return keep_field(report, room, put_numeral(room, &numeral));
}

Padded report_unusual_count(Report *report, Text number) {
    uint64_t count = 0;
    if (!number_parse_count(number, &count))
        return PADDED_EMPTY;
    char *room = field_room(report, PRINT_MAX);
    return keep_field(report, room, put_count(room, count));
}

Padded report_padded_computed(Report *report, double value) {
    char *room = field_room(report, PRINT_MAX);
    return keep_field(report, room, put_real(room, value, COMPUTED_PLACES));
}

Text report_real(Report *report, Text number) {
    return number.len <= SCAN_STEP && number_places(number)
               ? number
               : report_unusual_real(report, number).text;
}

Text report_count(Report *report, Text number) {
    bool plain =
        number.len <= SCAN_STEP && is_digits(number) && (number.at[0] != '0' || number.len == 1);
    return plain ? number : report_unusual_count(report, number).text;
}

Text report_number(Report *report, Text number) {
    Text digits = text_from(number, text_starts(number, TEXT("-")));
    if (digits.len < number.len && is_digits(digits) && is_number(number))
        return number;
    Text count = text_has(number, TEXT(".")) ? TEXT("") : report_count(report, number);
    return count.len ? count : report_real(report, number);
}

Text report_computed(Report *report, double value) {
    return report_padded_computed(report, value).text;
}

Text report_text(Report *report, Text raw) {
    Buffer *scratch = &report->job->record.scratch;
    scratch->count = 0;
    return raw.len ? copy_field(report, name_encode(scratch, raw)) : raw;
}

Text report_name(Report *report, Text raw) {
    return copy_field(report, name_from_report(&report->job->record.scratch, raw));
}

/* Extra columns */

size_t report_column_count(const Report *report) {
    return report->job->record.extras.count;
}

Text report_column_name(const Report *report, size_t index) {
    return report->job->record.extras.items[index].name;
}

void report_set(Report *report, Text column, Text field) {
    ExtraColumn *extra = job_find_column(report->job, column);
    if (!extra)
        return;
    buffer_set(&extra->field, field);
    extra->is_known = true;
}

void report_clear(Report *report, size_t index) {
    report->job->record.extras.items[index].field.count = 0;
}

void report_clear_all(Report *report) {
    for (size_t i = 0; i < report_column_count(report); i++)
        report_clear(report, i);
}

void report_offer_column(Report *report, Text column) {
    if (report->job->options->all_columns && !report->job->has_header)
        job_add_column(report->job, column);
}

void report_set_count(Report *report, Text column, double count) {
    char room[PRINT_MAX];
    report_set(report, column, text_between(room, put_fixed(room, count, 0)));
}

void report_restore_columns(Report *report, const Summary *row) {

    for (size_t i = 0; i < report_column_count(report); i++)
        report_set(report, report_column_name(report, i),
                   text_part(row->tail, '\t', BEFORE_EXTRAS + i));
}

void report_set_step(Report *report, double step, double model_time, bool has_calendar) {
    char room[PRINT_MAX];
    int places = has_calendar ? 1 : places_for_any_size(model_time);
    report_set_count(report, TEXT("step"), step);
    report_set(report, TEXT("model_time"), text_between(room, put_real(room, model_time, places)));
    report_set(report, TEXT("time_unit"),
               has_calendar && is_known(model_time) ? TEXT("s") : TEXT(""));
}

bool report_has_asked_columns(const Report *report) {
    const RecordState *record = &report->job->record;
    bool has = false;
    for (size_t i = 0; i < record->extras.count; i++)
        has |= !record->extras.items[i].is_default && !record->extras.items[i].is_of_summaries;
    return has;
}
