#include "cli/summarise.h"

static const Tool tool = {
    .name = "statsum",
    .operands = "[file ...]",
    .purpose = "Summarises self time by name across ranks, or any column by any others.",
    .example = "cat drhook.* | drhook2tsv | statsum --threshold 0.1",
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
    const char *keys = NULL;
    const char *percentiles = NULL;
    const Option options[] = {
        {"by", "COLUMNS", "group by these columns, parted by commas, not by name", .text = &keys},
        {"percentiles", "LIST", "add percentiles, such as 50,95", .text = &percentiles},
        {0}};
    summarise_start(&job, &tool, options, BY_NAME, argc, argv);
    if (keys) {
        job.grouping.by = BY_COLUMNS;
        job.grouping.keys = checked_keys(text_of(keys));
    }
    if (percentiles)
        job.grouping.percentiles = checked_percentiles(text_of(percentiles));
    return summarise(&job);
}
