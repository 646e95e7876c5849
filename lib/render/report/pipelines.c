#include "render/report/pipelines.h"

#include "stream/name.h"

static void add_rows(Pipeline *pipeline, const Finding *finding) {
    pipeline_filter(pipeline,
                    text_is(finding->summary->metric, "self_s") ? "statsum" : "treemerge");
    for (size_t i = 0; i < finding->count + finding->unnamed; i++)
        pipeline_match(pipeline, finding->rows[i]->name);
}

static void add_comparison(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter) {
    pipeline_filter(pipeline, diagnosis->has_self ? "statsum" : "treemerge");
    pipeline_filter(pipeline, filter);
    pipeline_option(pipeline, "--stat", diagnosis->comparison.by_max ? "max" : NULL);
}

static void add_of_messages(Pipeline *pipeline, const char *filter) {
    if (pipeline->commands->origin->kind == KIND_REQUEST)
        pipeline_filter(pipeline, "msgmatch");
    pipeline_filter(pipeline, filter);
}

/* --table is for the numbers that only a table states. */
static void add_filters(Pipeline *pipeline, const Diagnosis *diagnosis, const Finding *finding) {
    switch (finding->topic) {
    case TOPIC_SCALING:
        add_comparison(pipeline, diagnosis, "statscale --fit --sort lost");
        break;
    case TOPIC_VERDICT:
        add_comparison(pipeline, diagnosis, "statgate");
        break;
    case TOPIC_LAYOUT:
        pipeline_filter(pipeline, "statlayout --table");
        pipeline_option(pipeline, "--days", pipeline->commands->days);
        break;
    case TOPIC_ROLES:
    case TOPIC_COMM:
        pipeline_rank_tool(pipeline, "rankbalance");
        break;
    case TOPIC_IMBALANCE:
        pipeline_rank_tool(pipeline, "rankbalance --regions --sort gain --top 10 --table");
        break;
    case TOPIC_SLOW_RANKS:
    case TOPIC_ODD_RANK:
        pipeline_rank_tool(pipeline, "rankoutliers");
        break;
    case TOPIC_THREADS:
        pipeline_filter(pipeline, "statsum --by thread");
        break;
    case TOPIC_MEMORY:
        pipeline_filter(pipeline, "statsum --by run --metric rss_mb");
        break;
    case TOPIC_BLAME:
        add_of_messages(pipeline, "msgblame --table");
        break;
    case TOPIC_LATENCY:
        add_of_messages(pipeline, "statsum");
        break;
    case TOPIC_UNMATCHED:
        pipeline_filter(pipeline, "msgmatch --unmatched");
        break;
    default:
        add_rows(pipeline, finding);
    }
}

static bool needs_extra_columns(const Diagnosis *diagnosis, Topic topic) {
    return topic == TOPIC_MEMORY ||
           (topic == TOPIC_LAYOUT && diagnosis_is_layout_only(diagnosis)) ||
           (topic == TOPIC_SLOW_RANKS && diagnosis->outliers.slow_groups.items[0].host.len);
}

static void keep_subject(Pipeline *pipeline, const Diagnosis *diagnosis) {
    if (diagnosis->comparison.runs.count > 1 && pipeline->commands->origin->is_converted)
        pipeline_keep_run(pipeline, diagnosis_run(diagnosis)->label);
}

void add_finding_pipeline(Buffer *out, const Commands *commands, const Diagnosis *diagnosis,
                          const Finding *finding) {
    Pipeline pipeline =
        pipeline_begin(commands, out, needs_extra_columns(diagnosis, finding->topic));
    if (finding->topic != TOPIC_SCALING && finding->topic != TOPIC_VERDICT)
        keep_subject(&pipeline, diagnosis);
    add_filters(&pipeline, diagnosis, finding);
    pipeline_end(&pipeline);
}

void add_map_pipeline(Buffer *out, const Commands *commands, const Diagnosis *diagnosis,
                      Text path) {
    Pipeline pipeline = pipeline_begin(commands, out, false);
    keep_subject(&pipeline, diagnosis);
    pipeline_rank_tool(&pipeline, "rankmap");
    pipeline_option(&pipeline, "--width", commands->width);
    if (path.len)
        pipeline_match(&pipeline, path_name(path));
    pipeline_end(&pipeline);
}
