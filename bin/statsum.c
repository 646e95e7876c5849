#include "cli/summarise.h"

enum { KEY_BY = TOOL_KEYS, KEY_PERCENTILES };

static const Option options[] = {
    {KEY_BY, "by", "COLUMNS", "group by these columns, parted by commas, not by name"},
    {KEY_PERCENTILES, "percentiles", "LIST", "add percentiles, such as 50,95"},
    {0},
};

static const Tool tool = {
    .name = "statsum",
    .operands = "[file ...]",
    .purpose = "Summarises self time by name across ranks, or any column by any others.",
    .example = "cat drhook.* | drhook2tsv | statsum --threshold 0.1",
    .options = options,
    .has_table = true,
};

static Text checked_keys(Text list) {
    Parts keys = parts_of(list, ',');
    for (Text key; parts_next(&keys, &key);)
        if (key.len == 0)
            cli_refuse("--by: expected columns parted by commas, found '%.*s'", SHOWN(list));
    return list;
}

static Text checked_percentiles(Text list) {
    Parts percentiles = parts_of(list, ',');
    for (Text word; parts_next(&percentiles, &word);)
        if (!(number_or_unknown(word) >= 0 && number_or_unknown(word) <= 100))
            cli_refuse("--percentiles: expected numbers from 0 to 100, found '%.*s'", SHOWN(word));
    return list;
}

int main(int argc, char **argv) {
    Summarising job;
    summarise_start(&job, &tool, BY_NAME, argc, argv);
    for (int key; (key = summarise_next_option(&job)) != CLI_END;) {
        if (key == KEY_BY) {
            job.grouping.by = BY_COLUMNS;
            job.grouping.keys = checked_keys(text_of(optarg));
        } else {
            job.grouping.percentiles = checked_percentiles(text_of(optarg));
        }
    }
    return summarise(&job);
}
