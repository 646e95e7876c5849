/* Looks at many bytes at once. A result has bit i set where byte i qualifies.
 *
 * These functions read past the end of a text, so they take only padded text: text followed by
 * SCAN_PADDING readable bytes. All text in an Input, a Buffer or an Arena is padded.
 *
 * SSE2 is part of every x86-64 processor. Elsewhere, or with -DSCAN_PORTABLE, the same is done
 * in 64-bit words. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SCAN_STEP = 16, SCAN_BLOCK = 64, SCAN_PADDING = 64 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (unsigned char)(byte))

/* Eight bytes with the first one lowest, on any processor. Compilers make one load of it. */
static inline uint64_t scan_load(const char *at) {
    const unsigned char *b = (const unsigned char *)at;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static inline void scan_store(char *at, uint64_t word) {
    const unsigned char bytes[8] = {(unsigned char)word,         (unsigned char)(word >> 8),
                                    (unsigned char)(word >> 16), (unsigned char)(word >> 24),
                                    (unsigned char)(word >> 32), (unsigned char)(word >> 40),
                                    (unsigned char)(word >> 48), (unsigned char)(word >> 56)};
    memcpy(at, bytes, sizeof bytes);
}

static inline uint32_t scan_word_range(uint64_t word, char low, char high) {
    uint64_t ascii = word & EACH_BYTE(0x7f);
    uint64_t from_low = ascii + EACH_BYTE(0x80 - low);
    uint64_t past_high = ascii + EACH_BYTE(0x7f - high);
    uint64_t top_bits = from_low & ~past_high & ~word & EACH_BYTE(0x80);
    return (uint32_t)(top_bits * UINT64_C(0x0002040810204081) >> 56);
}

static inline uint32_t scan_range_portable(const char *at, char low, char high) {
    return scan_word_range(scan_load(at), low, high) | scan_word_range(scan_load(at + 8), low, high)
                                                           << 8;
}

#if defined(__SSE2__) && !defined(SCAN_PORTABLE)
#include <emmintrin.h>

/* Which of SCAN_STEP bytes lie between two ASCII bytes, both included. */
static inline uint32_t scan_range(const char *at, char low, char high) {
    __m128i above = _mm_sub_epi8(_mm_loadu_si128((const __m128i *)at), _mm_set1_epi8(low));
    __m128i capped = _mm_min_epu8(above, _mm_set1_epi8((char)(high - low)));
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(above, capped));
}

/* Which of SCAN_STEP bytes are one of two ASCII bytes. */
static inline uint32_t scan_either(const char *at, char a, char b) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)at);
    return (uint32_t)_mm_movemask_epi8(_mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(a)),
                                                    _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b))));
}
#else
static inline uint32_t scan_range(const char *at, char low, char high) {
    return scan_range_portable(at, low, high);
}

static inline uint32_t scan_either(const char *at, char a, char b) {
    return scan_range_portable(at, a, a) | scan_range_portable(at, b, b);
}
#endif

/* scan_either for SCAN_BLOCK bytes. */
static inline uint64_t scan_block(const char *at, char a, char b) {
    return (uint64_t)scan_either(at, a, b) | (uint64_t)scan_either(at + 16, a, b) << 16 |
           (uint64_t)scan_either(at + 32, a, b) << 32 | (uint64_t)scan_either(at + 48, a, b) << 48;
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

#endif
