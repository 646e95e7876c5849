#include "analysis/messages/requests.h"
#include "cli/cli.h"
#include "stream/record.h"

static const Tool tool = {
    .name = "msgmatch",
    .operands = "[file ...]",
    .purpose = "Pairs sends with receives, and writes the messages with their latency.",
    .example = "mpilog2tsv logs | msgmatch | statsum --by src,dst --metric bytes",
};

static Pairs write_pairs(const Cli *cli, const Requests *requests, bool unmatched) {
    Output *out = cli->out;
    Pairs pairs = {.requests = requests, .remarks = cli->remarks};
    if (unmatched)
        record_header(out, KIND_REQUEST, buffer_text(&requests->extra_names));
    else
        message_write_header(out, buffer_text(&requests->extra_names));
    for (Message message; pairs_next(&pairs, &message);) {
        bool paired = message.has_send && message.has_receive;
        if (paired && !unmatched)
            message_write(out, &message);
        else if (!paired && unmatched)
            message_write_request(out, &message);
    }
    cli_show_remarks();
    return pairs;
}

static void report(Pairs counts, bool strict) {
    diag_note(NOWHERE, "%zu pairs, %zu unmatched sends, %zu unmatched receives", counts.pairs,
              counts.lone_sends, counts.lone_receives);
    if (counts.negative_latencies)
        diag_note(NOWHERE, "%zu latencies are negative, as the ranks' clocks agree only roughly",
                  counts.negative_latencies);
    if (strict && counts.lone_sends + counts.lone_receives > 0)
        diag_failed_check("--strict: some requests have no partner; --unmatched lists them");
}

int main(int argc, char **argv) {
    bool unmatched = false;
    bool strict = false;

    const Option options[] = {
        {"unmatched", NULL, "write the requests that have no partner instead", .flag = &unmatched},
        {"strict", NULL, "exit with status 3 if any request has no partner", .flag = &strict},
        {0}};
    Cli cli = cli_parse(&tool, options, argc, argv);

    Requests requests = {0};
    requests_read(&requests, cli_open(&cli));
    cli_show_remarks();
    match_requests(&requests);
    report(write_pairs(&cli, &requests, unmatched), strict);
    requests_free(&requests);
    return cli_finish();
}
