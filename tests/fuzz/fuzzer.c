/* libFuzzer's entry. FUZZ_COMMANDS in the environment has a command on each line, with blanks
 * between its words. Each input goes through one of them, chosen by the input's length so that a
 * finding is a plain file. The Makefile defines TOOLS as X(statsum) X(treemerge) and so on. */
#include "base/output.h"

#include "contain.h"

#include <getopt.h>
#include <setjmp.h>
#include <stdio.h>
#include <unistd.h>

typedef int Main(int argc, char **argv);

#ifndef TOOLS
#define TOOLS X(statsum)
#endif

#define X(name) Main name##_main;
TOOLS
#undef X

#define X(name) {#name, name##_main},
static const struct {
    const char *name;
    Main *main;
} tools[] = {TOOLS};

enum { ARGUMENTS_MAX = 16, COMMAND_MAX = 256 };

static jmp_buf after_exit;
static ARRAY(void *) held;
static FILE *input_file;
static regex_t *held_regex; /* no command has more than one */

void contained_exit(int status) {
    if (status < 0 || status > STATUS_CHECK_FAILED)
        abort();
    if (held_regex)
        contained_regfree(held_regex);
    longjmp(after_exit, 1);
}

static void *hold(void *memory) {
    if (held.count == held.capacity) {
        held.capacity = 2 * held.capacity + 1;
        held.items = realloc(held.items, held.capacity * sizeof *held.items);
    }
    if (!held.items)
        abort();
    return held.items[held.count++] = memory;
}

static void let_go(const void *memory) {
    for (size_t i = held.count; memory && i-- > 0;) {
        if (held.items[i] == memory) {
            held.items[i] = held.items[--held.count];
            return;
        }
    }
}

void *contained_calloc(size_t count, size_t size) {
    return hold(calloc(count, size));
}

void *contained_aligned_alloc(size_t alignment, size_t size) {
    return hold(aligned_alloc(alignment, size));
}

void *contained_realloc(void *memory, size_t size) {
    let_go(memory);
    return hold(realloc(memory, size));
}

void contained_free(void *memory) {
    let_go(memory);
    free(memory);
}

int contained_close(int descriptor) {
    return descriptor == STDOUT_FILENO ? 0 : close(descriptor);
}

int contained_regcomp(regex_t *regex, const char *source, int flags) {
    int error = regcomp(regex, source, flags);
    held_regex = error ? NULL : regex;
    return error;
}

void contained_regfree(regex_t *regex) {
    held_regex = NULL;
    regfree(regex);
}

/* Makes the words of a command, in `room`, and returns their number. */
static int command_for(size_t size, char room[], char *words[]) {
    const char *list = getenv("FUZZ_COMMANDS");
    if (!list)
        abort();
    Text command = text_part(text_of(list), '\n', size % (text_count(text_of(list), '\n') + 1));
    *put_text(room, text_head(command, COMMAND_MAX - 1)) = '\0';
    int count = 0;
    for (char *word = strtok(room, " "); word && count < ARGUMENTS_MAX; word = strtok(NULL, " "))
        words[count++] = word;
    return count;
}

static Main *main_of(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(tools); i++)
        if (strcmp(tools[i].name, name) == 0)
            return tools[i].main;
    abort();
}

static void make_standard_input(const uint8_t *data, size_t size) {
    if (!input_file && (!(input_file = tmpfile()) || dup2(fileno(input_file), STDIN_FILENO) < 0))
        abort();
    if (ftruncate(STDIN_FILENO, 0) != 0 || pwrite(STDIN_FILENO, data, size, 0) != (ssize_t)size ||
        lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char room[COMMAND_MAX];
    char *argv[ARGUMENTS_MAX + 1] = {0};
    int argc = command_for(size, room, argv);
    make_standard_input(data, size);
    optind = 0;
    if (setjmp(after_exit) == 0) {
        main_of(argv[0])(argc, argv);
        /* A tool that runs to its end has freed everything. */
        if (held.count)
            abort();
    }
    while (held.count)
        free(held.items[--held.count]);
    return 0;
}
