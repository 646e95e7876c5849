/* Dates as reports print them. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include "base/number.h"

/* The seconds since the year 0, or UNKNOWN. The text starts with one of these, with any marks
 * between the numbers: 2031-02-03 09:00:00, 20310203 090000, 02-03-2031 09:00:00, or
 * Mon Feb 3 09:00:00 2031. */
double date_seconds(Text text);

/* A model's calendar clock, which counts the seconds since its first stamp. All zeros has had none.
 */
typedef struct {
    bool has_started;
    double origin, midnight;
    char day[16]; /* of the last stamp */
} Clock;

/* The stamp is a date, or a year and its day as in 2031034:090000. */
double clock_read(Clock *clock, Text stamp);

#endif
