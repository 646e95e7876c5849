#include "convert/files/search.h"

#include "convert/lines/lines.h"

/* A mark of 7 bytes or more holds one of the groups, wherever in the line it starts. */
enum { GROUP = 4, MARK_MIN = 2 * GROUP - 1, HASH_BITS = 14 };

static size_t hash_group(const char *at) {
    uint32_t bytes = 0;
    memcpy(&bytes, at, GROUP);
    return bytes * UINT32_C(0x9e3779b1) >> (32 - HASH_BITS);
}

static void add_mark(Search *search, Text mark, size_t format) {
    if (mark.len < MARK_MIN)
        abort();
    for (size_t offset = 0; offset < GROUP; offset++) {
        uint16_t *first = &search->firsts[hash_group(mark.at + offset)];
        ARRAY_PUSH(search->entries, (MarkEntry){mark, (uint8_t)offset, (uint8_t)format, *first});
        *first = (uint16_t)search->entries.count;
    }
}

static void build(Search *search) {
    search->firsts = memory_allocate((size_t)1 << HASH_BITS, sizeof *search->firsts);
    for (size_t format = 0; search->signatures[format]; format++) {
        size_t position = 0;
        for (Text mark; signature_next_mark(search->signatures[format], &position, &mark);)
            add_mark(search, mark, format);
    }
}

FormatSet search_marks(Search *search, Text line) {
    if (!search->firsts)
        build(search);
    FormatSet found = 0;
    for (size_t at = 0; at + GROUP <= line.len; at += GROUP) {
        for (size_t next = search->firsts[hash_group(line.at + at)]; next;) {
            const MarkEntry *entry = &search->entries.items[next - 1];
            if (at >= entry->offset &&
                text_starts(text_from(line, at - entry->offset), entry->mark))
                found |= (FormatSet)1 << entry->format;
            next = entry->next;
        }
    }
    return found;
}

FormatSet search_identify(const Search *search, FormatSet candidates, Text line) {
    Prefix prefix;
    bool prefixed = candidates && prefix_parse(line, &prefix);
    FormatSet identified = 0;
    for (size_t format = 0; format < FORMATS_MAX && candidates >> format; format++) {
        const Signature *signature = search->signatures[format];
        if ((candidates >> format & 1) &&
            (signature_identifies(signature, line) ||
             (prefixed && signature_identifies(signature, text_from(line, prefix.len)))))
            identified |= (FormatSet)1 << format;
    }
    return identified;
}

void search_free(Search *search) {
    free(search->firsts);
    search->firsts = NULL;
    ARRAY_FREE(search->entries);
}
