#include "base/padded_number.h"
#include "formats/swift/swift.h"
#include "stream/record.h"

enum {
    STIC,
    ETIC,
    DTIC,
    STEP,
    RANK,
    OTHERRANK,
    TYPE,
    ITYPE,
    SUBTYPE,
    ISUBTYPE,
    ACTIVATION,
    TAG,
    SIZE,
    SUM
};

static bool parse_tick(Text word, int64_t *tick) {
    uint64_t count = 0;
    if (!number_parse_count(magnitude(word), &count) || count > INT64_MAX)
        return false;
    *tick = word.at[0] == '-' ? -(int64_t)count : (int64_t)count;
    return true;
}

static bool add_index(char **out, Text word) {
    Index index = 0;
    if (!number_parse_index(word, &index))
        return false;
    *out = put_count_field(*out, (uint64_t)index);
    return true;
}

static bool add_words(char **out, Text type, Text subtype) {
    enum { SUBTYPE_MAX = 40 };
    Buffer scratch = {0};
    subtype = name_from_report(&scratch, subtype);
    bool sound = subtype.len <= SUBTYPE_MAX && (text_is(type, "send") || text_is(type, "recv"));
    if (sound)
        *out = put_text(put_text(put_text(put_text(*out, TEXT("\t")), type), TEXT("\t")), subtype);
    ARRAY_FREE(scratch);
    return sound;
}

static bool parse_fields(const Text words[], RequestKey *key) {
    char *out = key->fields;
    uint64_t bytes = 0;
    if (!add_index(&out, words[STEP]) || !add_index(&out, words[RANK]) ||
        !add_index(&out, words[OTHERRANK]) || !add_words(&out, words[TYPE], words[SUBTYPE]) ||
        !add_index(&out, words[TAG]) || !number_parse_count(magnitude(words[SIZE]), &bytes))
        return false;
    key->len = (size_t)(put_count_field(out, bytes) - key->fields);
    return true;
}

bool swift_parse_words(const Text words[], SwiftRow *row) {
    int64_t since = 0;
    int64_t unused = 0;
    if (!parse_tick(words[STIC], &row->now) || !parse_tick(words[DTIC], &since) ||
        (since < 0 ? row->now > INT64_MAX + since : row->now < since - INT64_MAX))
        return false;
    row->key.posted = row->now - since;
    row->is_activation = text_is(words[ACTIVATION], "1");
    return (row->is_activation || text_is(words[ACTIVATION], "0")) &&
           parse_tick(words[ETIC], &unused) && parse_tick(words[ITYPE], &unused) &&
           parse_tick(words[ISUBTYPE], &unused) && parse_tick(words[SUM], &unused) &&
           parse_fields(words, &row->key);
}

/* The usual line */

/* Walks the words of a block, which end at single blanks. */
typedef struct {
    const char *block;
    uint64_t blanks;
    uint64_t flaws; /* bytes that are neither digits nor such blanks */
    size_t next;
} Cursor;

/* The numbers on either side of the names fit in three steps. Bits beyond them stop the walk. */
static inline Cursor cursor_at(const char *block, uint64_t end) {
    enum { REACH = 3 * SCAN_STEP };
    uint64_t blanks = end | scan_byte(block, ' ') | scan_byte(block + 16, ' ') << 16 |
                      scan_byte(block + 32, ' ') << 32;
    uint64_t digits = scan_range(block, '0', '9') | scan_range(block + 16, '0', '9') << 16 |
                      scan_range(block + 32, '0', '9') << 32;
    return (Cursor){block, blanks | ~scan_within(REACH), ~(digits | (blanks & digits << 1)), 0};
}

static inline Text next_word(Cursor *cursor) {
    size_t start = cursor->next;
    cursor->next = scan_first(cursor->blanks) + 1;
    cursor->blanks &= cursor->blanks - 1;
    return (Text){cursor->block + start, cursor->next - 1 - start};
}

static inline Text next_signed_word(Cursor *cursor) {
    size_t minus = cursor->block[cursor->next] == '-';
    cursor->flaws ^= (uint64_t)minus << cursor->next;
    cursor->next += minus;
    return next_word(cursor);
}

static inline bool took_numbers(const Cursor *cursor) {
    return !(cursor->flaws & ((UINT64_C(1) << cursor->next) - 1));
}

/* Whether the digits are few enough, and are as the stream would write their value. */
static inline bool is_copyable(Text digits, size_t most) {
    return digits.len <= most && ((digits.at[0] != '0') | (digits.len == 1));
}

static inline char *put_short_field(char *out, Text field) {
    *out = '\t';
    memcpy(out + 1, field.at, SCAN_STEP);
    return out + 1 + field.len;
}

/* Takes text such as "send 23 xv ", if its subtype is a plain word. */
static inline bool parse_usual_names(const char *type, Text *subtype) {
    static const char types[][8] = {"recv ", "send "};
    const char *start = type + TEXT("send 23 ").len;
    Lanes bytes = lanes_load(start);
    uint64_t letters =
        lanes_bits(lanes_or(lanes_between(bytes, 'a', 'z'), lanes_equal(bytes, '_')));
    *subtype = (Text){start, scan_first(~(letters | (scan_range(start, '0', '9') & ~UINT64_C(1))))};
    return memcmp(type, types[type[0] == 's'], TEXT("send ").len) == 0 && is_digit(type[5]) &&
           is_digit(type[6]) && type[7] == ' ' && subtype->len && start[subtype->len] == ' ';
}

bool swift_parse_usual_line(Padded padded, SwiftRow *row) {
    Text line = padded.text;
    if (line.len == 0)
        return false;
    Cursor front = cursor_at(line.at, 0);
    Text stic = next_word(&front);
    Text etic = next_word(&front);
    Text dtic = next_word(&front);
    Text step = next_word(&front);
    Text rank = next_word(&front);
    Text peer = next_word(&front);
    Text subtype;
    if (!took_numbers(&front) || front.next + SCAN_STEP > line.len ||
        !parse_usual_names(line.at + front.next, &subtype) ||
        ((stic.len - 1) | (etic.len - 1) | (dtic.len - 1)) >= SCAN_STEP ||
        !is_copyable(step, INDEX_DIGITS) || !is_copyable(rank, INDEX_DIGITS) ||
        !is_copyable(peer, INDEX_DIGITS))
        return false;
    row->now = (int64_t)padded_digits_value((Padded){stic});
    row->key.posted = row->now - (int64_t)padded_digits_value((Padded){dtic});
    char *out = put_short_field(put_short_field(row->key.fields, step), rank);
    out =
        put_short_field(put_short_field(out, peer), (Text){line.at + front.next, TEXT("send").len});
    out = put_short_field(out, subtype);

    const char *rest = text_end(subtype) + 1;
    size_t rest_len = (size_t)(text_end(line) - rest);
    if (rest_len >= 3 * (size_t)SCAN_STEP)
        return false;
    Cursor back = cursor_at(rest, UINT64_C(1) << rest_len);
    Text isubtype = next_word(&back);
    Text activation = next_word(&back);
    Text tag = next_word(&back);
    Text size = next_signed_word(&back);
    Text sum = next_signed_word(&back);
    if (!took_numbers(&back) || back.next != rest_len + 1 || activation.len != 1 ||
        activation.at[0] > '1' || !is_copyable(tag, INDEX_DIGITS) ||
        !is_copyable(size, SCAN_STEP) || (isubtype.len | sum.len) >= SCAN_STEP)
        return false;
    row->is_activation = activation.at[0] == '1';
    row->key.len = (size_t)(put_short_field(put_short_field(out, tag), size) - row->key.fields);
    return true;
}
