#include "base/diag.h"

#include "base/display.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { ERRORS_SHOWN = 20, NOTE_KINDS = 128, MESSAGE_MAX = 2048 };

static const char *tool = "proftsv";
static bool quiet, muted, transient_shown, check_failed, misused;
static uint64_t error_count;

void diag_set_tool(const char *name) {
    tool = name;
    error_count = 0;
    check_failed = misused = false;
}

const char *diag_tool(void) {
    return tool;
}

void diag_silence_notes(void) {
    quiet = true;
}

void diag_mute(bool on) {
    muted = on;
}

/* Allocates nothing, as it also reports the lack of memory, and writes once, so that the
 * messages of a pipeline's tools do not mingle. */
static void say(Place place, const char *label, const char *format, va_list arguments) {
    char line[24] = "";
    if (place.line)
        snprintf(line, sizeof line, ":%llu", place.line);
    char message[MESSAGE_MAX];
    snprintf(message, MESSAGE_MAX / 2, "%s%s%s%s", place.file ? place.file : "", line,
             place.file ? ": " : "", label);
    vsnprintf(message + strlen(message), MESSAGE_MAX / 2, format, arguments);
    for (char *tab = message; (tab = strchr(tab, '\t'));)
        *tab = ' ';

    char safe[DISPLAY_GROWTH * MESSAGE_MAX];
    size_t len = display_escape(safe, text_of(message));
    diag_erase_transient();
    fprintf(stderr, "%s: %.*s\n", tool, (int)len, safe);
}

#define SAY(place, label, format) WITH_ARGUMENTS(format, say(place, label, format, arguments))

void diag_verror(Place place, const char *format, va_list arguments) {
    if (!muted && ++error_count <= ERRORS_SHOWN)
        say(place, "", format, arguments);
}

void diag_error(Place place, const char *format, ...) {
    WITH_ARGUMENTS(format, diag_verror(place, format, arguments));
}

void diag_fail(Place place, const char *format, ...) {
    SAY(place, "", format);
    exit(STATUS_BAD_INPUT);
}

bool diag_misuse(const char *format, ...) {
    if (muted)
        return false;
    misused = true;
    SAY(NOWHERE, "", format);
    return false;
}

void diag_failed_check(const char *format, ...) {
    check_failed = true;
    SAY(NOWHERE, "", format);
}

static bool is_new_kind(const char *format) {
    static const char *kinds[NOTE_KINDS];
    size_t i = 0;
    while (i < NOTE_KINDS - 1 && kinds[i] && strcmp(kinds[i], format) != 0)
        i++;
    bool is_new = !kinds[i] || strcmp(kinds[i], format) != 0;
    kinds[i] = format;
    return is_new;
}

void diag_note(Place place, const char *format, ...) {
    if (!quiet && !muted && is_new_kind(format))
        SAY(place, "note: ", format);
}

void diag_note_once(Place place, const char *note) {
    if (!quiet && !muted && is_new_kind(note))
        diag_note_again(place, "%s", note);
}

void diag_note_again(Place place, const char *format, ...) {
    if (!quiet && !muted)
        SAY(place, "note: ", format);
}

void diag_transient(const char *format, ...) {
    if (quiet)
        return;
    char message[64];
    WITH_ARGUMENTS(format, vsnprintf(message, sizeof message, format, arguments));
    /* The cursor goes back, so that another tool's output overwrites the line too. */
    fprintf(stderr, "\r%s: %s\033[K\r", tool, message);
    transient_shown = true;
}

void diag_erase_transient(void) {
    if (transient_shown)
        fputs("\r\033[K", stderr);
    transient_shown = false;
}

Status diag_finish(void) {
    diag_erase_transient();
    if (error_count > ERRORS_SHOWN)
        fprintf(stderr, "%s: %" PRIu64 " more errors not shown\n", tool,
                error_count - ERRORS_SHOWN);
    if (misused)
        return STATUS_BAD_USAGE;
    if (error_count)
        return STATUS_BAD_INPUT;
    return check_failed ? STATUS_CHECK_FAILED : STATUS_DONE;
}
