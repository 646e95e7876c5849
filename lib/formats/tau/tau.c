/*  3 templated_functions_MULTI_TIME
 *  # Name Calls Subrs Excl Incl ProfileCalls # <metadata>...</metadata>
 *  ".TAU application" 1 4 250 8250 0 GROUP="TAU_DEFAULT"
 *  "advect  " 4 0 8000 8000 0 GROUP="TAU_USER"
 *  ".TAU application => advect  " 4 0 8000 8000 0 GROUP="TAU_CALLPATH|TAU_USER"
 *  0 aggregates
 *
 * This is one thread's profile. Only its file's name, profile.RANK.CONTEXT.THREAD, says whose. */
#include "formats/formats.h"
#include "formats/tau/rows.h"

/* What thread 0 says for all the threads of its rank. */
typedef struct {
    Text wall, host;
    uint64_t first_profile; /* in this run of the rank, or 0 */
} TauRank;

typedef struct {
    TauRows rows;
    Buffer host, program;

    /* Of the files read so far from one directory. */
    Buffer directory;
    IdMap rank_numbers;
    IdMap threads; /* each with its rank's first profile */
    ARRAY(TauRank) ranks;
    Arena texts;
} Tau;

/* Each metric has a folder if there are several. These are all the clocks, the best first. */
enum { FIRST_CPU_CLOCK = 12 };
#define CLOCK(metric, choice)                                                                      \
    { "MULTI__" metric "/profile.#.?.?", FILE_RANK, choice, 0 }
static const FileName file_names[] = {
    {"profile.#.?.?", .role = FILE_RANK},
    CLOCK("TIME", 1),
    CLOCK("BGL_TIMERS", 2),
    CLOCK("BGP_TIMERS", 3),
    CLOCK("BGQ_TIMERS", 4),
    CLOCK("CLOCK_GET_TIME", 5),
    CLOCK("CRAY_TIMERS", 6),
    CLOCK("GET_TIME_OF_DAY", 7),
    CLOCK("LINUX_TIMERS", 8),
    CLOCK("PAPI_TIME", 9),
    CLOCK("P_WALL_CLOCK_TIME", 10),
    CLOCK("TAUGPU_TIME", 11),
    CLOCK("CPU_TIME", FIRST_CPU_CLOCK),
    CLOCK("PAPI_VIRTUAL_TIME", FIRST_CPU_CLOCK + 1),
    CLOCK("P_VIRTUAL_TIME", FIRST_CPU_CLOCK + 2),
    {0},
};

/* The first line */

static bool parse_title(Text line, uint64_t *rows, Text *metric) {
    *metric = text_trim(line);
    if (!number_parse_count(text_take_digits(metric), rows) ||
        !text_skip(metric, TEXT(" templated_functions")))
        return false;
    if (metric->len == 0)
        *metric = TEXT("_MULTI_TIME");
    return text_is(*metric, "_hw_counters") || text_skip(metric, TEXT("_MULTI_"));
}

static bool identifies(Text line) {
    uint64_t rows = 0;
    Text metric;
    return parse_title(line, &rows, &metric);
}

static bool is_clock(Report *report, Text metric) {
    for (const FileName *known = file_names; known->pattern; known++) {
        Text folder = text_part(text_of(known->pattern), '/', 0);
        if (!text_skip(&folder, TEXT("MULTI__")) || !text_equal(folder, metric))
            continue;
        if (known->choice >= FIRST_CPU_CLOCK)
            diag_note(report_place(report), "the times are CPU time (%.*s), not wall time",
                      SHOWN(metric));
        return true;
    }
    text_skip(&metric, TEXT("_"));
    report_error(report, "expected times, found counts of %.*s; name a folder such as MULTI__TIME",
                 SHOWN(metric));
    return false;
}

/* Whose profile it is */

typedef struct {
    Index rank, thread;
    bool is_mean;
} Owner;

/* Snapshots are named dump or dump__DATE__. */
static Owner owner_of(Text name) {
    Index numbers[3];
    for (size_t i = COUNT_OF(numbers); i-- > 0;) {
        Text digits = text_last_part(name, '.');
        name.len -= digits.len;
        if (!is_digits(digits) || !number_parse_index(digits, &numbers[i]) ||
            !text_drop_suffix(&name, TEXT(".")))
            return (Owner){.rank = NO_INDEX};
    }
    if (text_is_among(name, TEXT("profile dump")) || text_starts(name, TEXT("dump__")))
        return (Owner){.rank = numbers[0], .thread = numbers[2]};
    return (Owner){.rank = NO_INDEX, .is_mean = text_is(name, "mean")};
}

static void forget_ranks(Tau *tau) {
    idmap_free(&tau->threads);
    idmap_free(&tau->rank_numbers);
    ARRAY_FREE(tau->ranks);
    arena_free(&tau->texts);
}

/* Sets `continues` for a further thread of a rank. A thread that comes again is of another run. */
static TauRank *find_rank(Tau *tau, Report *report, Owner owner, bool *continues) {
    Text directory = report_directory(report);
    if (!text_equal(directory, buffer_text(&tau->directory))) {
        buffer_set(&tau->directory, directory);
        forget_ranks(tau);
    }
    size_t index = idmap_intern(&tau->rank_numbers, (uint64_t)owner.rank);
    ARRAY_REACH(tau->ranks, index, (TauRank){0});
    TauRank *rank = &tau->ranks.items[index];
    uint64_t thread = (uint64_t)owner.thread;
    *continues = rank->first_profile &&
                 idmap_find(&tau->threads, key_of_pair(rank->first_profile, thread)) == NOT_FOUND;
    if (!*continues)
        *rank = (TauRank){TEXT(""), TEXT(""), tau->rows.profile};
    idmap_intern(&tau->threads, key_of_pair(rank->first_profile, thread));
    return rank;
}

static void write_profile(Tau *tau, Report *report, Owner owner, Place start) {
    RankHeading heading = {.rank = owner.rank, .program = buffer_text(&tau->program)};
    TauRank own = {tau_rows_lifetime(&tau->rows), buffer_text(&tau->host), 0};
    TauRank *rank = &own;
    if (report_prefix_rank(report) != NO_INDEX)
        heading.rank = owner.rank = report_prefix_rank(report);
    if (owner.rank != NO_INDEX)
        rank = find_rank(tau, report, owner, &heading.continues);
    else
        diag_note(start, "only a name such as profile.3.0.1 gives the rank and the thread, so each "
                         "profile is taken for thread 0 of a rank of its own");
    if (owner.rank != NO_INDEX && owner.thread == 0)
        *rank = (TauRank){arena_copy(&tau->texts, own.wall), arena_copy(&tau->texts, own.host),
                          rank->first_profile};
    else if (owner.thread > 0 && !rank->wall.len && own.wall.len)
        diag_note(start, "wall_s is unknown for a thread that comes before its rank's thread 0");
    heading.wall = rank->wall;
    report_begin_rank(report, heading);
    report_set(report, TEXT("host"), report_text(report, own.host.len ? own.host : rank->host));
    tau_rows_write(&tau->rows, owner.thread, start);
}

/* The rows */

static char take_character(Text *text) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {
        {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
    for (size_t i = 0; i < COUNT_OF(entities); i++)
        if (text_skip(text, text_of(entities[i].name)))
            return entities[i].character;
    char character = text->at[0];
    *text = text_from(*text, 1);
    return character;
}

/* Puts the decoded value of an attribute of the XML on the second line into the buffer, which is
 * left empty if there is none. */
static void take_attribute(Buffer *value, Text line, Text attribute) {
    value->count = 0;
    if (!text_skip_past(&line, attribute))
        return;
    bool is_literal = text_skip(&line, TEXT("<![CDATA["));
    size_t len = text_find(line, is_literal ? TEXT("]]>") : TEXT("</value>"));
    line = text_head(line, len == NOT_FOUND ? 0 : len);
    if (is_literal)
        buffer_set(value, line);
    while (!is_literal && line.len)
        buffer_add_byte(value, take_character(&line));
}

static void take_headings(Tau *tau, Report *report, Text line) {
    if (report_column_count(report))
        take_attribute(&tau->host, line, TEXT(">Hostname</name><value>"));
    if (tau->program.count == 0 && tau->rows.profile == 1)
        take_attribute(&tau->program, line, TEXT(">Executable</name><value>"));
}

static bool ends_rows(Text line) {
    return text_take_digits(&line).len && text_is(text_trim(line), "aggregates");
}

static bool is_past_rows(Text line) {
    return ends_rows(line) || identifies(line) || text_ends(text_trim(line), TEXT(" userevents"));
}

/* Reads up to the line that ends the rows. If that is the title of another profile, it returns
 * true with that line. User events come later, and look like rows. */
static bool read_rows(Tau *tau, Report *report, unsigned long long stated, Padded *line) {
    unsigned long long start = report_place(report).line;
    unsigned long long rows = 0;
    bool has_line = false;
    while ((has_line = report_padded_line(report, line))) {
        bool is_quoted = text_starts(line->text, TEXT("\""));
        if (is_quoted && rows < stated) {
            rows++;
            report_row_follows(report);
            if (!tau_rows_take(&tau->rows, *line))
                report_bad_row(report, "a quoted name and five numbers", line->text);
        } else if (is_quoted || is_past_rows(line->text)) {
            break;
        } else if (rows == 0 && text_starts(line->text, TEXT("# Name Calls Subrs Excl Incl"))) {
            take_headings(tau, report, line->text);
        } else {
            report_other_line(report, line->text, LIKE_TEXT, "a row");
        }
    }
    if (rows < stated)
        report_error(report,
                     "expected the %llu rows that line %llu states, found %llu; rows are lost",
                     stated, start, rows);
    else if (!has_line || !ends_rows(line->text))
        report_error(report, "expected 'N aggregates' after the %llu rows that line %llu states",
                     stated, start);
    report_close_table(report);
    return has_line && identifies(line->text);
}

static void release(void *memory) {
    Tau *tau = memory;
    tau_rows_free(&tau->rows);
    forget_ranks(tau);
    ARRAY_FREE(tau->host);
    ARRAY_FREE(tau->program);
    ARRAY_FREE(tau->directory);
}

static void read_tau(Report *report) {
    Tau *tau = report_memory(report, sizeof *tau, release);
    Owner owner = owner_of(report_file_name(report));
    Padded line = PADDED_EMPTY;
    for (bool has_title = false; has_title || report_padded_line(report, &line);) {
        uint64_t stated = 0;
        Text metric;
        has_title = false;
        if (!parse_title(line.text, &stated, &metric))
            continue;
        if (owner.is_mean) {
            report_error(report, "expected a thread's profile, found TAU's mean over the ranks");
        } else if (is_clock(report, metric) && report_accepts(report, KIND_TIMER)) {
            Place start = report_place(report);
            tau->host.count = 0;
            tau_rows_begin(&tau->rows, report);
            has_title = read_rows(tau, report, stated, &line);
            write_profile(tau, report, owner, start);
        }
    }
}

static const Paste pastes[] = {
    {"^\".*\"(" A_NUMBER "){5} GROUP=\"", "12 templated_functions_MULTI_TIME", NULL}, {0}};

const Signature tau_signature = {
    "tau",
    "a TAU profile",
    .marks = " templated_functions",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("host"),
                                COUNT_COLUMN("subrs", COMBINE_SUM),
                                TEXT_COLUMN("group"),
                                COUNT_COLUMN("throttled", COMBINE_MAX),
                                {0}},
    .pastes = pastes,
};

const Format tau_format = {&tau_signature, read_tau, .kind = KIND_TIMER, .is_tree = true,
                           .file_names = file_names};
