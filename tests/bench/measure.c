/* measure ROUNDS COMMAND...: runs shell commands in turn, round after round, so that a change in
 * the machine's load hits them alike. Prints a line for each: its shortest time in seconds, and
 * the peak memory of its largest process in kB. */
#define _DEFAULT_SOURCE  /* NOLINT: the names that reveal wait4 */
#define _DARWIN_C_SOURCE /* NOLINT */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { COMMANDS_MAX = 16 };

typedef struct {
    double seconds;
    long kilobytes;
} Cost;

static double now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static Cost cost_of(const char *command) {
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "measure: failed: %s\n", command);
        exit(1);
    }
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return (Cost){now() - start, usage.ru_maxrss};
}

/* A quick command gets several tries in a round, as a slow one averages over as long. */
static void try_command(const char *command, Cost *best) {
    for (double end = now() + 0.5; now() < end;) {
        Cost cost = cost_of(command);
        if (best->seconds == 0 || cost.seconds < best->seconds)
            best->seconds = cost.seconds;
        if (cost.kilobytes > best->kilobytes)
            best->kilobytes = cost.kilobytes;
    }
}

int main(int argc, char **argv) {
    int count = argc - 2;
    if (count < 1 || count > COMMANDS_MAX) {
        fputs("usage: measure ROUNDS COMMAND...\n", stderr);
        return 2;
    }
    Cost best[COMMANDS_MAX] = {{0}};
    for (long rounds = strtol(argv[1], NULL, 10); rounds > 0; rounds--)
        for (int i = 0; i < count; i++)
            try_command(argv[2 + i], &best[i]);
    for (int i = 0; i < count; i++)
        printf("%.4f %ld\n", best[i].seconds, best[i].kilobytes);
    return 0;
}
