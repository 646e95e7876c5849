/* Everything that goes to standard error, and the exit statuses. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include <stdarg.h>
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
    unsigned long long line;
} Place;

#define NOWHERE ((Place){0})

/* Names the tool, which starts with no errors. */
void diag_set_tool(const char *name);
const char *diag_tool(void);
void diag_silence_notes(void);

/* While muted, errors and notes are neither shown nor counted. It is for a trial reading. */
void diag_mute(bool on);

/* Reports damage after which the tool goes on. The first 20 are shown, and all are counted. */
void diag_error(Place place, const char *format, ...) PRINTF_LIKE(2);
void diag_verror(Place place, const char *format, va_list arguments);

_Noreturn void diag_fail(Place place, const char *format, ...) PRINTF_LIKE(2);

/* Reports an option that cannot apply, and returns false. The caller passes that on, and the
 * command line's code ends the tool. */
bool diag_misuse(const char *format, ...) PRINTF_LIKE(1);

/* A check that the user asked for has failed. */
void diag_failed_check(const char *format, ...) PRINTF_LIKE(1);

/* Of the notes that have one wording, only the first is shown. */
void diag_note(Place place, const char *format, ...) PRINTF_LIKE(2);

/* The same for a note that is all in one string. */
void diag_note_once(Place place, const char *note);

/* Shown every time. The caller sees to it that the note does not repeat itself. */
void diag_note_again(Place place, const char *format, ...) PRINTF_LIKE(2);

/* A line that the next message, or diag_erase_transient, overwrites. */
void diag_transient(const char *format, ...) PRINTF_LIKE(1);
void diag_erase_transient(void);

/* Says how many errors were not shown, and returns the exit status. */
Status diag_finish(void);

/* Evaluates the call, in which `arguments` stands for those that follow the format. */
#define WITH_ARGUMENTS(format, call)                                                               \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        call;                                                                                      \
        va_end(arguments);                                                                         \
    } while (0)

#endif
