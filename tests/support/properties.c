/* properties NAME: checks a part of lib against libc or a naive loop, on seeded random cases. */
#include "analysis/statistics/moments.h"
#include "base/decimal.h"
#include "base/intern.h"
#include "base/padded_number.h"
#include "base/print.h"
#include "base/text.h"
#include "stream/name.h"

#include "random.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CASES = 50000, ROOM = 400 };

static char text[ROOM + SCAN_PADDING];

static void check(bool holds, const char *what) {
    if (!holds) {
        printf("%s: '%s'\n", what, text);
        exit(1);
    }
}

/* What follows the text is random too, as it must not count. An empty alphabet is any byte. */
static Text random_text(Text alphabet, size_t longest) {
    size_t len = random_below(longest + 1);
    for (size_t i = 0; i < len + SCAN_PADDING; i++)
        text[i] =
            (char)(alphabet.len ? alphabet.at[random_below(alphabet.len)] : (char)random_bits());
    return (Text){text, len};
}

static void scanning(void) {
    random_text(random_below(2) ? TEXT("") : TEXT("0123456789..\t\t/:"), 0);
    char low = (char)random_below(0x40);
    char high = (char)(low + (char)random_below(0x3f));
    uint64_t range = SCAN_ALL(scan_range, text, low, high);
    uint64_t either = SCAN_ALL(scan_either, text, low, high);
    NumberBlock block = scan_numbers(text, '\t');
    bool flawless = true;
    for (size_t i = 0, points = 0; i < SCAN_BLOCK - 1; i++) {
        check((range >> i & 1) == (text[i] >= low && text[i] <= high), "scan_range");
        check((either >> i & 1) == (text[i] == low || text[i] == high), "scan_either");
        points = text[i] == '\t' ? 0 : points + (text[i] == '.');
        bool sound = text[i] == '.'
                         ? i && is_digit(text[i - 1]) && is_digit(text[i + 1]) && points == 1
                         : is_digit(text[i]) || text[i] == '\t';
        check(!flawless || (block.flaws >> i & 1) == !sound, "scan_numbers");
        flawless &= sound;
    }
    uint64_t bits = random_bits() >> random_below(64) | 1;
    check(bits >> scan_last(bits) == 1 && scan_first(bits << 7) == 7, "scan_first, scan_last");
}

static void words(void) {
    Text line = random_text(random_below(2) ? TEXT("ab \t") : TEXT("a                  "), 300);
    Text expected[ROOM];
    size_t count = 0;
    for (Text rest = line; (expected[count] = text_take_word(&rest)).len > 0;)
        count++;
    size_t wanted = 1 + random_below(20);
    Text found[WORDS_MAX];
    size_t taken = words_from_left(line, found, wanted);
    check(taken == (count < wanted ? count : wanted), "how many words from the left");
    check(memcmp(found, expected, taken * sizeof *found) == 0, "words from the left");
    Text before;
    check(words_from_right(line, found, wanted, &before) == (count >= wanted), "enough words");
    if (count >= wanted) {
        check(memcmp(found, expected + count - wanted, wanted * sizeof *found) == 0,
              "from the right");
        check(text_equal(before, text_trim_end(text_between(line.at, found[0].at))), "text before");
    }
}

static void encoding(void) {
    Text raw = random_text(random_below(2) ? TEXT("") : TEXT("abcdefghijklmnop0 %;#-\"\\"),
                           1U << random_below(8));
    Buffer encoded = {0};
    Buffer decoded = {0};
    Text name = name_encode(&encoded, raw);
    check(text_equal(name_decode(&decoded, name), raw) || text_equal(raw, TEXT("\0")),
          "round trip");
    check(name.len && !is_unsafe_first(name.at[0]), "first byte");
    for (size_t i = 0; i < name.len; i++)
        check(!is_control(name.at[i]) && !strchr(";\"\\", name.at[i]),
              "a byte that must be encoded");
    check(!name_is_plain((Padded){raw}) || text_equal(name, raw), "name_is_plain");
    ARRAY_FREE(encoded);
    ARRAY_FREE(decoded);
}

static void parsing(void) {
    Text number =
        random_text(random_below(4) ? TEXT("0123456789.") : TEXT("01234567890123456789.e-+"), 22);
    double value = 0;
    double padded_value = 0;
    bool parsed = number_parse(number, &value);
    check(padded_parse((Padded){number}, &padded_value) == parsed &&
              padded_is_number((Padded){number}) == parsed,
          "two ways");
    uint64_t count = 0;
    bool is_count = padded_parse_count((Padded){number}, &count);
    text[number.len] = '\0';
    char *end = NULL;
    double expected = strtod(text, &end);
    bool whole_text = number.len && *end == '\0';
    check(!parsed || (whole_text && value == expected && padded_value == expected),
          "against strtod");
    check(parsed || !whole_text || strchr(text, 'e'), "a number was refused");
    if (number.len && number.len < 20 && strspn(text, "0123456789") == number.len)
        check(is_count && count == strtoull(text, NULL, 10), "against strtoull");
    Numeral numeral;
    char fixed[PRINT_MAX];
    if (numeral_parse(number, &numeral)) {
        *put_numeral(fixed, &numeral) = '\0';
        check(strtod(fixed, NULL) == expected && !strchr(fixed, 'e') && strchr(fixed, '.'),
              "put_numeral");
    }
}

static void printing(void) {
    char ours[PRINT_MAX];
    uint64_t count = random_bits() >> random_below(64);
    snprintf(text, ROOM, "%" PRIu64, count);
    check(text_is(text_between(ours, put_count(ours, count)), text), "put_count");

    /* Short decimals are where the ties are. */
    double value = (double)count / powers_of_ten[random_below(20)];
    int places = (int)random_below(13);
    snprintf(text, ROOM, "%.*f", places, value);
    check(text_is(text_between(ours, put_fixed(ours, value, places)), text), "put_fixed");
    char *end = put_fixed(ours, -value, places);
    check(text_is(text_between(ours + (strtod(text, NULL) != 0), end), text),
          "a minus, but not before 0");
    check(fabs(as_printed(value) - value) <= fmax(5.1e-10, 6e-15 * value), "as_printed");
}

static void decimals(void) {
    int64_t units[2];
    int places[2];
    Decimal parsed[2];
    for (size_t i = 0; i < 2; i++) {
        units[i] = (int64_t)(random_bits() >> (24 + random_below(40))) * (random_below(4) ? 1 : -1);
        places[i] = (int)random_below(7);
        int len =
            snprintf(text, ROOM, "%.*f", places[i], (double)units[i] / powers_of_ten[places[i]]);
        char ours[PRINT_MAX];
        check(decimal_parse((Padded){{text, (size_t)len}}, &parsed[i]), "decimal_parse");
        check(text_is(text_between(ours, put_decimal(ours, parsed[i])), text), "put_decimal");
        units[i] *= (int64_t)powers_of_ten[6 - places[i]];
    }
    Decimal difference;
    check(decimal_subtract(parsed[0], parsed[1], &difference) &&
              difference.units * (int64_t)powers_of_ten[6 - difference.places] ==
                  units[0] - units[1],
          "decimal_subtract");
    check(decimal_compare(parsed[0], parsed[1]) == ORDER(units[0], units[1]), "decimal_compare");
}

/* Whole numbers about a large offset, for which the deviation is known exactly. */
static void moments(void) {
    Moments halves[2] = {{0}};
    double offset = powers_of_ten[random_below(12)];
    int64_t n = 2 + (int64_t)random_below(40);
    int64_t sum = 0;
    int64_t squares = 0;
    for (int64_t i = 0; i < n; i++) {
        int64_t x = (int64_t)random_below(10);
        sum += x;
        squares += x * x;
        moments_add(&halves[random_below(2)], (Sample){offset + (double)x, (Index)i, 0});
    }
    moments_merge(&halves[0], &halves[1]);
    double stdev = sqrt((double)(n * squares - sum * sum) / (double)(n * (n - 1)));
    snprintf(text, ROOM, "%g, %" PRId64 " samples", offset, n);
    check(moments_sum(&halves[0]) == offset * (double)n + (double)sum, "the sum");
    check(fabs(moments_stdev(&halves[0]) - stdev) < 1e-8, "the deviation");
}

static void interning(void) {
    static Dict dict;
    if (dict.keys.count == 300)
        dict_clear(&dict);
    Text key = random_text(TEXT("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"), 150);
    size_t expected = 0;
    while (expected < dict.keys.count && !text_equal(dict.keys.items[expected], key))
        expected++;
    check((random_below(2) ? dict_intern(&dict, key) : dict_intern_padded(&dict, (Padded){key})) ==
              expected,
          "the index");
    check(dict_find(&dict, key) == expected, "dict_find");
}

/* A copy that is followed by a page which cannot be read. */
static Text before_guard(Text original) {
    static char *guard;
    if (!guard) {
        size_t page = (size_t)sysconf(_SC_PAGESIZE);
        char *pages = aligned_alloc(page, 2 * page);
        check(pages && mprotect(pages + page, page, PROT_NONE) == 0, "a guard page");
        guard = pages + page;
    }
    return (Text){memcpy(guard - original.len, original.at, original.len), original.len};
}

/* The ordinary functions give on unpadded text what they give on padded text. */
static void bounds(void) {
    Text padded = random_text(random_below(2) ? TEXT("0123456789.") : TEXT("abcdefghi 1;%\""),
                              1U << random_below(8));
    Text bare = before_guard(padded);
    Buffer a = {0};
    Buffer b = {0};
    Dict dict = {0};
    Text parts[4];
    Text before;
    double value = 0;
    check(text_equal(name_from_report(&a, bare), name_from_report(&b, padded)), "name_from_report");
    check(text_equal(name_decode(&a, bare), name_decode(&b, padded)), "name_decode");
    check(path_recursion(bare) == path_recursion(padded), "path_recursion");
    check(path_ends_in(bare, path_name(bare)), "path_ends_in");
    check(number_parse(bare, &value) == number_parse(padded, &value), "number_parse");
    check(number_places(bare) == number_places(padded), "number_places");
    check(leading_spaces(bare) == leading_spaces(padded), "leading_spaces");
    check(words_from_left(bare, parts, 4) == words_from_left(padded, parts, 4), "words_from_left");
    check(words_from_right(bare, parts, 4, &before) == words_from_right(padded, parts, 4, &before),
          "words_from_right");
    check(text_find(bare, TEXT("a 1")) == text_find(padded, TEXT("a 1")), "text_find");
    check(dict_intern(&dict, bare) == dict_find(&dict, padded), "dict_intern");
    dict_free(&dict);
    ARRAY_FREE(a);
    ARRAY_FREE(b);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*check_one)(void);
    } properties[] = {{"scanning", scanning}, {"words", words},         {"encoding", encoding},
                      {"parsing", parsing},   {"printing", printing},   {"decimals", decimals},
                      {"moments", moments},   {"interning", interning}, {"bounds", bounds}};
    for (size_t i = 0; argc == 2 && i < COUNT_OF(properties); i++) {
        if (strcmp(argv[1], properties[i].name) == 0) {
            for (int k = 0; k < CASES; k++)
                properties[i].check_one();
            return 0;
        }
    }
    fputs("usage: properties NAME\n", stderr);
    return 2;
}
