#include "base/text.h"

#include "base/scan.h"

/* A bit for each byte from this offset on that is not blank. No byte outside the line is read. */
static inline uint64_t solid_bits(Text line, size_t offset) {
    size_t rest = line.len - offset;
    if (rest >= SCAN_BLOCK)
        return ~SCAN_ALL(scan_either, line.at + offset, ' ', '\t');
    if (rest == 0)
        return 0;
    if (line.len >= SCAN_BLOCK)
        return ~SCAN_ALL(scan_either, text_end(line) - SCAN_BLOCK, ' ', '\t') >>
               (SCAN_BLOCK - rest);
    char copy[SCAN_BLOCK] = "";
    memcpy(copy, line.at + offset, rest);
    return ~SCAN_ALL(scan_either, copy, ' ', '\t') & scan_within(rest);
}

size_t leading_spaces(Text line) {
    size_t count = 0;
    for (; count + SCAN_STEP <= line.len; count += SCAN_STEP) {
        uint64_t others = scan_byte(line.at + count, ' ') ^ scan_within(SCAN_STEP);
        if (others)
            return count + scan_first(others);
    }
    while (count < line.len && line.at[count] == ' ')
        count++;
    return count;
}

size_t words_from_left(Text line, Text words[], size_t wanted) {
    size_t started = 0;
    size_t ended = 0;
    for (size_t offset = 0; offset <= line.len && ended < wanted; offset += SCAN_BLOCK) {
        uint64_t solid = solid_bits(line, offset);
        uint64_t after_solid = solid << 1 | (started > ended);
        for (uint64_t starts = solid & ~after_solid; starts && started < wanted;
             starts &= starts - 1)
            words[started++].at = line.at + offset + scan_first(starts);
        for (uint64_t ends = ~solid & after_solid; ends && ended < wanted;
             ends &= ends - 1, ended++)
            words[ended] = text_between(words[ended].at, line.at + offset + scan_first(ends));
    }
    return ended;
}

/* Takes whole words off the end of the line, one block at a time. */
bool words_from_right(Text line, Text words[], size_t wanted, Text *before) {
    const Text whole = line;
    while (line.len) {
        size_t offset = line.len > SCAN_BLOCK ? line.len - SCAN_BLOCK : 0;
        uint64_t solid = solid_bits(whole, offset) & scan_within(line.len - offset);
        uint64_t starts = solid & ~(solid << 1 | (offset > 0));
        if (wanted && !starts && solid >> (SCAN_BLOCK - 1))
            return false;
        for (; starts && wanted; wanted--) {
            size_t start = scan_last(starts);
            words[wanted - 1] = (Text){line.at + offset + start, scan_last(solid) + 1 - start};
            solid &= (UINT64_C(1) << start) - 1;
            starts &= solid;
        }
        line.len = offset + (solid ? scan_last(solid) + 1 : 0);
        if (solid && !wanted)
            break;
    }
    *before = line;
    return wanted == 0;
}
