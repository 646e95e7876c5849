/* Everything that goes to standard error, and the exit statuses. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE, STATUS_CHECK_FAILED } Status;

/* Either part may be missing: no file, or line 0. */
typedef struct {
    const char *file;
    uint64_t line;
} Place;

#define NOWHERE ((Place){0})

void diag_set_tool(const char *name);
const char *diag_tool(void);
void diag_silence_notes(void);

/* Damage that the tool works past. The first 20 are shown, and all are counted. */
void diag_error(Place place, const char *format, ...) PRINTF_LIKE(2);
uint64_t diag_error_count(void);

_Noreturn void diag_fail(Place place, const char *format, ...) PRINTF_LIKE(2);
_Noreturn void diag_usage(const char *format, ...) PRINTF_LIKE(1);

/* A check that the user asked for has failed. */
void diag_failed_check(const char *format, ...) PRINTF_LIKE(1);

/* Shown once for each kind of note, which is to say for each format string. */
void diag_note(Place place, const char *format, ...) PRINTF_LIKE(2);

/* Shown every time, for a caller that has made sure that it is news. */
void diag_note_again(Place place, const char *format, ...) PRINTF_LIKE(2);

/* A line that the next message, or diag_erase_transient, overwrites. */
void diag_transient(const char *format, ...) PRINTF_LIKE(1);
void diag_erase_transient(void);

/* Says how many errors were not shown, and returns the exit status. */
Status diag_finish(void);

#endif
