/* NEMO's timing.output. Version 5.0 changed all of it; nemo4.c and nemo5.c show the two versions.
 */
#include "formats/formats.h"
#include "formats/nemo/versions.h"

static void read_nemo(Report *report) {
    Place banner = NOWHERE; /* that no table has followed yet */
    Text line;
    for (bool has_line = false; has_line || report_line(report, &line);) {
        has_line = false;
        if (nemo4_starts(line) || nemo5_starts(line)) {
            banner = NOWHERE;
            has_line = nemo4_starts(line) ? nemo4_read(report, &line) : nemo5_read(report, &line);
        } else if (nemo_is_banner(line)) {
            banner = report_place(report);
        }
    }
    if (banner.file)
        report_error_at(report, banner,
                        "expected NEMO's tables after this banner, found none; it writes them only "
                        "when a run ends normally");
}

static bool identifies(Text line) {
    return nemo_is_banner(line) || nemo4_starts(line) || nemo5_starts(line);
}

/* Rank 0's file has the summary and its own table, so all have one role, and it is read first. */
static const FileName file_names[] = {
    {"timing.output", .role = FILE_LOG},
    {"timing.output_#", FILE_LOG, 0, 1},
    {"timing_sas.output", FILE_LOG, 1, 0},
    {"timing_sas.output_#", FILE_LOG, 1, 1},
    {0},
};

static const Paste pastes[] = {
    {" 0\\.[0-9]{7}E[-+][0-9]{2}(" A_DECIMAL "){7}$", "Section  Elap. Time(s)  Elap. Time(%) ...",
     NULL},
    {"[0-9]s +\\( *[0-9.]+ %\\) +\\|", "Performance statistics for the ENTIRE simulation", NULL},
    {0}};

const Signature nemo_signature = {
    "nemo",
    "a NEMO timing report",
    .marks = "Timing Informations\nTotal timing (sum)\nElap. Time(s)\nDetailed timing for proc\n"
             "mesured by timing\nfor the ENTIRE simulation",
    .identifies = identifies,
    .columns =
        (const Column[]){NAMED_COLUMN("cpu"), NAMED_COLUMN("full"), NAMED_COLUMN("frequency"), {0}},
    .pastes = pastes,
};

const Format nemo_format = {&nemo_signature,          read_nemo,
                            .kind = KIND_SUMMARY,     .other_kind = KIND_TIMER,
                            .file_names = file_names, .facts = "rank_calls",
                            .has_few_writers = true};
