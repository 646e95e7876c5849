/* Stands in for the calls that can fail, in a second build of the files that make them.
 *
 * FAULT in the environment names a kind of call and which of them fails, as in "alloc 3", "read 1",
 * "write 2" or "close 1". With DRIBBLE set, reads and writes move a few bytes, or are interrupted.
 * THREADS is the most threads that can be started.
 */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

void *faulty_calloc(size_t count, size_t size);
void *faulty_aligned_alloc(size_t alignment, size_t size);
void *faulty_realloc(void *memory, size_t size);
ssize_t faulty_read(int descriptor, void *bytes, size_t len);
ssize_t faulty_write(int descriptor, const void *bytes, size_t len);
int faulty_close(int descriptor);
int faulty_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*work)(void *), void *argument);

#ifdef FAULTY_THREADS
#define pthread_create faulty_pthread_create
#elif defined(FAULTY)
#define calloc faulty_calloc
#define aligned_alloc faulty_aligned_alloc
#define realloc faulty_realloc
#define read faulty_read
#define write faulty_write
#define close faulty_close
#endif

#endif
