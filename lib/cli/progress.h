#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* If standard error is a terminal, shows how much has been read once that has taken a second. */
void progress_start(void);

#endif
