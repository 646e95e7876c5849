/* Seeded numbers that are the same with every libc (SplitMix64). */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdint.h>

static uint64_t random_state;

static inline void random_seed(uint64_t seed) {
    random_state = seed << 32;
}

static inline uint64_t random_bits(void) {
    uint64_t bits = random_state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t random_below(uint64_t limit) {
    return random_bits() % limit;
}

/* From 0 up to 1. */
static inline double random_unit(void) {
    return (double)(random_bits() >> 11) * 0x1p-53;
}

#endif
