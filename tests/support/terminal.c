/* terminal COMMAND: runs a shell command with a terminal for its output and its errors, and prints
 * what appeared there. script(1) does this, but with other options on every system. */
#define _XOPEN_SOURCE 700 /* NOLINT: the name that reveals posix_openpt */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static void run_on(int terminal, const char *command) {
    struct termios settings;
    tcgetattr(terminal, &settings);
    settings.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(terminal, TCSANOW, &settings);
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
    execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

int main(int argc, char **argv) {
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc != 2 || screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0) {
        perror("terminal");
        return 125;
    }
    int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    if (fork() == 0)
        run_on(terminal, argv[1]);
    close(terminal);
    char bytes[4096];
    for (ssize_t got; (got = read(screen, bytes, sizeof bytes)) > 0;)
        fwrite(bytes, 1, (size_t)got, stdout);
    int status = 0;
    wait(&status);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 125;
}
