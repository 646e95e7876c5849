/* Lets a tool run many times in one process: its exit returns to the fuzzer, which then frees what
 * the tool still held. */
#ifndef TESTS_CONTAIN_H
#define TESTS_CONTAIN_H

#include <stddef.h>

_Noreturn void contained_exit(int status);
void *contained_calloc(size_t count, size_t size);
void *contained_realloc(void *memory, size_t size);
void contained_free(void *memory);
int contained_close(int descriptor);

#ifdef CONTAINED
#include <stdlib.h>
#include <unistd.h>

#define exit contained_exit
#define atexit(function) (void)(function)
#define calloc contained_calloc
#define realloc contained_realloc
#define free contained_free
#define close contained_close
#define fork() (-1) /* a child would return into a second fuzzer */
#endif

#endif
