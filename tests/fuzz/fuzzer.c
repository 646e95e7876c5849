/* libFuzzer's entry. FUZZ_TARGET in the environment names a reader; each input goes through one of
 * that target's command lines, chosen by the input's length so that a finding is a plain file. */
#include "base/output.h"

#include "contain.h"

#include <getopt.h>
#include <setjmp.h>
#include <stdio.h>
#include <unistd.h>

typedef int Main(int argc, char **argv);

Main drhook2tsv_main, esmf2tsv_main, gptl2tsv_main, omegah2tsv_main, folded2tsv_main,
    mpilog2tsv_main, statsum_main, treemerge_main, treeinvert_main, treegrep_main, msgmatch_main,
    scatterdat_main, statdiff_main, statscale_main, tsv2folded_main;

typedef struct {
    const char *target;
    Main *main;
    char *arguments[7];
} Command;

static const Command commands[] = {
    {"drhook", drhook2tsv_main, {NULL}},
    {"drhook", drhook2tsv_main, {"--packed", "--column=size", "--column=program", "--column=mips"}},
    {"esmf", esmf2tsv_main, {"--column=call_min", "--column=pes"}},
    {"esmf", esmf2tsv_main, {"--per-rank"}},
    {"gptl", gptl2tsv_main, {NULL}},
    {"gptl",
     gptl2tsv_main,
     {"--column=shared", "--column=call_max", "--column=Recurse", "--column=on"}},
    {"omegah", omegah2tsv_main, {NULL}},
    {"omegah", omegah2tsv_main, {"--summary"}},
    {"folded", folded2tsv_main, {"--unit=us"}},
    {"swift", mpilog2tsv_main, {"--column=tsum"}},
    {"swift", mpilog2tsv_main, {"--hz=1e9"}},
    {"stream", statsum_main, {"--table"}},
    {"stream", statsum_main, {"--partial"}},
    {"stream",
     statsum_main,
     {"--by=rank,name", "--percentiles=50", "--absent=zero", "--sort=name"}},
    {"stream", treemerge_main, {"--table", "--top=3", "--per-thread=sum"}},
    {"stream", treemerge_main, {"--match=*a*", "--threshold=1"}},
    {"stream", treeinvert_main, {NULL}},
    {"stream", treegrep_main, {"--subtree", "-e", "*a*;*", "-e", "b"}},
    {"stream", msgmatch_main, {NULL}},
    {"stream", scatterdat_main, {"--gnuplot", "--bins=4"}},
    {"stream", statdiff_main, {"--table", "--fail-above=1"}},
    {"stream", statscale_main, {"--table"}},
    {"stream", tsv2folded_main, {NULL}},
};

static jmp_buf after_exit;
static ARRAY(void *) held;
static FILE *input_file;

void contained_exit(int status) {
    if (status < 0 || status > STATUS_CHECK_FAILED)
        abort();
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

static const Command *command_for(size_t size) {
    const char *target = getenv("FUZZ_TARGET");
    const Command *first = NULL;
    size_t count = 0;
    for (size_t i = 0; target && i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].target, target) == 0 && count++ == 0)
            first = &commands[i];
    if (!first)
        abort();
    return first + size % count;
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
    const Command *command = command_for(size);
    char *argv[COUNT_OF(command->arguments) + 1] = {"tool"};
    int argc = 1;
    for (; command->arguments[argc - 1]; argc++)
        argv[argc] = command->arguments[argc - 1];
    make_standard_input(data, size);
    optind = 0;
    if (setjmp(after_exit) == 0) {
        command->main(argc, argv);
        /* A tool that runs to its end has freed everything. */
        if (held.count)
            abort();
    }
    while (held.count)
        free(held.items[--held.count]);
    standard_output = (Output){0};
    return 0;
}
