/* Lets a tool run many times in one process: its exit returns to the fuzzer, which then frees what
 * the tool still held. */
#ifndef TESTS_CONTAIN_H
#define TESTS_CONTAIN_H

#include <regex.h>
#include <stddef.h>

_Noreturn void contained_exit(int status);
void *contained_calloc(size_t count, size_t size);
void *contained_aligned_alloc(size_t alignment, size_t size);
void *contained_realloc(void *memory, size_t size);
void contained_free(void *memory);
int contained_close(int descriptor);
int contained_regcomp(regex_t *regex, const char *source, int flags);
void contained_regfree(regex_t *regex);

#ifdef CONTAINED
#include <stdlib.h>
#include <unistd.h>

#define exit contained_exit
#define atexit(function) (void)(function)
#define calloc contained_calloc
#define aligned_alloc contained_aligned_alloc
#define realloc contained_realloc
#define free contained_free
#define close contained_close
#define fork() (-1) /* a child would return into a second fuzzer */
#define regcomp contained_regcomp
#define regfree contained_regfree
#endif

#endif
