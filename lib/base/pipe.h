#ifndef BASE_PIPE_H
#define BASE_PIPE_H

/* Asks for a larger buffer if the descriptor is a pipe, which spares the tools at its ends most of
 * their waiting for each other. A refusal costs only speed. */
void pipe_widen(int descriptor);

#endif
