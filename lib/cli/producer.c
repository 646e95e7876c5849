#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/any_input.h"

enum { READ_END, WRITE_END };

bool producer_start(Producer *producer) {
    int records[2] = {-1, -1};
    int answers[2] = {-1, -1};
    /* A launcher may have left this ignored, and the child's status would then be lost. */
    signal(SIGCHLD, SIG_DFL);
    pid_t child = pipe(records) == 0 && pipe(answers) == 0 ? fork() : -1;
    int error = errno;
    int kept = child == 0 ? WRITE_END : READ_END;
    close(records[!kept]);
    close(answers[!kept]);
    *producer = (Producer){child, records[kept], answers[kept]};
    if (child < 0) {
        close(producer->records);
        close(producer->answers);
        diag_fail(NOWHERE, "cannot start a second process: %s", strerror(error));
    }
    if (child > 0) {
        pipe_widen(producer->records);
        /* The child shows the progress. */
        input_set_observer(NULL);
    } else if (dup2(producer->records, STDOUT_FILENO) < 0 || close(producer->records) != 0) {
        diag_fail(NOWHERE, "cannot write to a pipe: %s", strerror(errno));
    }
    return child == 0;
}

void producer_exit(const Producer *producer, Text answer) {
    int status = cli_finish();
    close(STDOUT_FILENO);
    exit(write(producer->answers, answer.at, answer.len) < 0 ? STATUS_BAD_INPUT : status);
}

Status producer_wait(Producer *producer, Buffer *answer) {
    int status = 0;
    for (ssize_t got; (got = read(producer->answers, buffer_room(answer, BUFSIZ), BUFSIZ)) > 0;)
        answer->count += (size_t)got;
    while (waitpid(producer->child, &status, 0) < 0)
        if (errno != EINTR)
            diag_fail(NOWHERE, "cannot wait for the second process: %s", strerror(errno));
    close(producer->answers);
    producer->child = 0;
    if (WIFSIGNALED(status))
        diag_error(NOWHERE, "the process that reads the input was killed: %s",
                   strsignal(WTERMSIG(status)));
    return WIFEXITED(status) && WEXITSTATUS(status) == 0 ? STATUS_DONE : STATUS_BAD_INPUT;
}
