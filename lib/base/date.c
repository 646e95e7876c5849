#include "base/date.h"

enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, DATE_PARTS };

/* From 1 to 12, or 0 if the text's second word is no month. */
static int month_in_words(Text text) {
    text_take_word(&text);
    Text word = text_take_word(&text);
    size_t at = text_find(TEXT("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"), word);
    return word.len == 3 && at % 4 == 0 ? (int)at / 4 + 1 : 0;
}

/* Counting years from March puts the leap day last. */
static double days_of(int64_t year, int64_t month, int64_t day) {
    year += 400 - (month <= 2);
    int64_t days =
        365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day;
    return (double)days;
}

double date_seconds(Text text) {
    int month = month_in_words(text);
    Text digits[DATE_PARTS] = {{0}};
    int64_t n[DATE_PARTS] = {0};
    for (size_t count = 0; text.len && count < DATE_PARTS; text = text_from(text, 1)) {
        digits[count] = text_take_digits(&text);
        if (digits[count].len) {
            n[count] = number_leading_index(digits[count]);
            count++;
        }
    }
    if (month && digits[4].len == 4)
        return 86400 * days_of(n[4], month, n[0]) + (double)(3600 * n[1] + 60 * n[2] + n[3]);
    if (digits[0].len == 8 && digits[1].len == 6) {
        int64_t seconds = n[1] / 10000 * 3600 + n[1] / 100 % 100 * 60 + n[1] % 100;
        return 86400 * days_of(n[0] / 10000, n[0] / 100 % 100, n[0] % 100) + (double)seconds;
    }
    double time = (double)(3600 * n[HOUR] + 60 * n[MINUTE] + n[SECOND]);
    if (digits[YEAR].len == 4 && digits[DAY].len)
        return 86400 * days_of(n[YEAR], n[MONTH], n[DAY]) + time;
    return digits[2].len == 4 ? 86400 * days_of(n[2], n[0], n[1]) + time : UNKNOWN;
}

static double pair_at(const char *digits) {
    return is_digit(digits[0]) && is_digit(digits[1]) ? 10 * (digits[0] - '0') + digits[1] - '0'
                                                      : UNKNOWN;
}

/* Most stamps are of the same day as the one before, which spares reading the date. */
double clock_read(Clock *clock, Text stamp) {
    size_t stride = stamp.len > 3 && stamp.at[stamp.len - 3] == ':' ? 3 : 2;
    size_t time_len = 2 * stride + 2;
    if (stamp.len <= time_len || stamp.len - time_len >= sizeof clock->day)
        return UNKNOWN;
    Text day = text_head(stamp, stamp.len - time_len);
    if (!text_is(day, clock->day)) {
        *put_text(clock->day, day) = '\0';
        Index ordinal = day.len == 8 ? number_leading_index(day) : NO_INDEX;
        clock->midnight =
            ordinal > 0 ? 86400 * days_of(ordinal / 1000, 1, ordinal % 1000) : date_seconds(day);
    }
    const char *time = text_end(day);
    double seconds = clock->midnight + 3600 * pair_at(time) + 60 * pair_at(time + stride) +
                     pair_at(time + 2 * stride);
    if (!clock->has_started)
        clock->origin = seconds;
    clock->has_started = is_known(clock->origin);
    return seconds - clock->origin;
}
