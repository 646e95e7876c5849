/* Looks at many bytes at once. A result has bit i set where byte i qualifies.
 *
 * These functions read SCAN_STEP or SCAN_BLOCK bytes whatever the text's length. Give them only
 * bytes within a text, or the bytes of a Padded one (see padded.h).
 *
 * SSE2 is part of every x86-64 processor. Elsewhere, or with -DSCAN_PORTABLE, the same is done
 * in 64-bit words. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SCAN_STEP = 16, SCAN_BLOCK = 64, SCAN_PADDING = 64 };

/* Forces a function inline. It is for the few that gcc -O2 would otherwise call at a measured cost,
 * which a comment beside each gives. */
#ifdef __GNUC__
#define HOT static inline __attribute__((always_inline))
#else
#define HOT static inline
#endif

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (unsigned char)(byte))

/* Eight bytes with the first one lowest, on any processor. */
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static inline uint64_t scan_load(const char *at) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
    return word;
}

static inline void scan_store(char *at, uint64_t word) {
    memcpy(at, &word, sizeof word);
}
#else
static inline uint64_t scan_load(const char *at) {
    uint64_t word = 0;
    for (int i = 0; i < 8; i++)
        word |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return word;
}

static inline void scan_store(char *at, uint64_t word) {
    for (int i = 0; i < 8; i++)
        at[i] = (char)(word >> 8 * i);
}
#endif

/* SCAN_STEP bytes, or the result of a test on each of them. Bytes to look for are ASCII. */
#if defined(__SSE2__) && !defined(SCAN_PORTABLE)
#include <emmintrin.h>

typedef __m128i Lanes;

static inline Lanes lanes_load(const char *at) {
    return _mm_loadu_si128((const __m128i *)at);
}

static inline Lanes lanes_equal(Lanes bytes, char byte) {
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte));
}

static inline Lanes lanes_same(Lanes a, Lanes b) {
    return _mm_cmpeq_epi8(a, b);
}

/* Moves the range to the bottom of the signed bytes, so that one comparison does. */
static inline Lanes lanes_between(Lanes bytes, char low, char high) {
    Lanes moved = _mm_add_epi8(bytes, _mm_set1_epi8((char)(0x80 - low)));
    return _mm_cmpgt_epi8(_mm_set1_epi8((char)(0x81 + high - low)), moved);
}

static inline Lanes lanes_or(Lanes a, Lanes b) {
    return _mm_or_si128(a, b);
}

static inline uint64_t lanes_bits(Lanes results) {
    return (uint32_t)_mm_movemask_epi8(results);
}
#else
typedef struct {
    uint64_t first, second;
} Lanes;

static inline Lanes lanes_load(const char *at) {
    return (Lanes){scan_load(at), scan_load(at + 8)};
}

/* The result is a byte's top bit, which the sums set without carrying into the next. */
static inline uint64_t word_between(uint64_t word, char low, char high) {
    uint64_t ascii = word & EACH_BYTE(0x7f);
    return (ascii + EACH_BYTE(0x80 - low)) & ~(ascii + EACH_BYTE(0x7f - high)) & ~word;
}

static inline Lanes lanes_between(Lanes bytes, char low, char high) {
    return (Lanes){word_between(bytes.first, low, high), word_between(bytes.second, low, high)};
}

static inline Lanes lanes_equal(Lanes bytes, char byte) {
    return lanes_between(bytes, byte, byte);
}

static inline Lanes lanes_same(Lanes a, Lanes b) {
    return lanes_equal((Lanes){a.first ^ b.first, a.second ^ b.second}, 0);
}

static inline Lanes lanes_or(Lanes a, Lanes b) {
    return (Lanes){a.first | b.first, a.second | b.second};
}

static inline uint64_t word_bits(uint64_t results) {
    return (results & EACH_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56;
}

static inline uint64_t lanes_bits(Lanes results) {
    return word_bits(results.first) | word_bits(results.second) << 8;
}
#endif

/* The bits for SCAN_BLOCK bytes, from a function that gives those for SCAN_STEP. */
#define SCAN_ALL(step, at, ...)                                                                    \
    (step(at, __VA_ARGS__) | step((at) + 16, __VA_ARGS__) << 16 |                                  \
     step((at) + 32, __VA_ARGS__) << 32 | step((at) + 48, __VA_ARGS__) << 48)

static inline uint64_t scan_range(const char *at, char low, char high) {
    return lanes_bits(lanes_between(lanes_load(at), low, high));
}

static inline uint64_t scan_byte(const char *at, char byte) {
    return lanes_bits(lanes_equal(lanes_load(at), byte));
}

static inline uint64_t scan_either(const char *at, char a, char b) {
    return lanes_bits(lanes_or(lanes_equal(lanes_load(at), a), lanes_equal(lanes_load(at), b)));
}

/* The bits of the first `len` bytes of a block. */
static inline uint64_t scan_within(size_t len) {
    return len < SCAN_BLOCK ? (UINT64_C(1) << len) - 1 : UINT64_MAX;
}

/* The lowest set bit; there must be one. */
static inline size_t scan_first(uint64_t bits) {
#if defined(__GNUC__) && !defined(SCAN_PORTABLE)
    return (size_t)__builtin_ctzll(bits);
#else
    size_t index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

/* The highest set bit; there must be one. */
static inline size_t scan_last(uint64_t bits) {
#if defined(__GNUC__) && !defined(SCAN_PORTABLE)
    return (size_t)(63 ^ __builtin_clzll(bits));
#else
    size_t index = 63;
    while (!(bits >> index))
        index--;
    return index;
#endif
}

/* A block that should hold only plain numbers, such as 12 and 0.5, and separators. */
typedef struct {
    uint64_t separators, points;
    uint64_t flaws; /* other bytes, points without a digit on each side, and second points */
} NumberBlock;

static inline NumberBlock scan_numbers(const char *at, char separator) {
    uint64_t digits = SCAN_ALL(scan_range, at, '0', '9');
    uint64_t points = SCAN_ALL(scan_byte, at, '.');
    uint64_t separators = SCAN_ALL(scan_byte, at, separator);
    uint64_t after_fractions = digits + (points << 1);
    uint64_t sound_points = points & digits << 1 & digits >> 1 & ~after_fractions;
    return (NumberBlock){separators, points, ~(digits | separators | sound_points)};
}

#endif
