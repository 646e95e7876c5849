#include "cli/cli.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "stepeta",
    .operands = "[file ...]",
    .purpose = "Gives a run's rate and the time that it has left, from the steps so far.",
    .example = "prof2tsv --steps rundir | stepeta --until 48h --wall-limit 6h",
    .has_table = true,
};

/* The value of an option, or unknown if it was not given. */
static double duration_of(const char *option, const char *value, bool *has_unit) {
    static const char units[] = "smhd";
    static const double seconds[] = {1, 60, 3600, SECONDS_A_DAY};
    Text text = text_of(value ? value : "");
    const char *unit = text.len ? strchr(units, text.at[text.len - 1]) : NULL;
    double number = number_or_unknown(text_head(text, text.len - (unit != NULL)));
    if (value && !(number >= 0))
        cli_refuse("%s: expected a number, or a time such as 90m, 48h or 30d, found '%s'", option,
                   value);
    *has_unit = unit != NULL;
    return number * (unit ? seconds[unit - units] : 1);
}

/* The seconds of Slurm's [D-]HH:MM:SS, or unknown if the value is not of that form. */
static double slurm_seconds(const char *value) {
    Text rest = text_of(value ? value : "");
    if (text_count(rest, ':') != 2)
        return UNKNOWN;
    double seconds = 0;
    if (text_has(rest, TEXT("-"))) {
        seconds = SECONDS_A_DAY * number_or_unknown(text_part(rest, '-', 0));
        text_skip_past(&rest, TEXT("-"));
    }
    for (size_t i = 0; i < 3; i++)
        seconds += is_digits(text_part(rest, ':', i))
                       ? number_or_unknown(text_part(rest, ':', i)) * pow(60, 2 - (double)i)
                       : UNKNOWN;
    return seconds;
}

static Goal read_goal(Cli *cli, int argc, char **argv) {
    const char *until = NULL;
    const char *limit = NULL;
    size_t last_step = NOT_FOUND;
    const Option options[] = {
        {"until", "T", "the model time at the end; with a calendar also 90m, 48h or 30d",
         .text = &until},
        {"last-step", "N", "the number of the run's last step", .whole = &last_step},
        {"wall-limit", "DURATION", "exit with status 3 if the run will take longer",
         .text = &limit},
        {0}};
    *cli = cli_parse(&tool, options, argc, argv);
    if (until && last_step != NOT_FOUND)
        cli_refuse("--until and --last-step exclude each other");
    if (limit && !until && last_step == NOT_FOUND)
        cli_refuse("--wall-limit needs the run's end; give --until or --last-step");
    Goal goal = {.last_step = last_step == NOT_FOUND ? UNKNOWN : (double)last_step};
    goal.wall_limit = slurm_seconds(limit);
    if (!is_known(goal.wall_limit))
        goal.wall_limit = duration_of("--wall-limit", limit, &(bool){false});
    goal.until = duration_of("--until", until, &goal.needs_calendar);
    return goal;
}

int main(int argc, char **argv) {
    Cli cli;
    Goal goal = read_goal(&cli, argc, argv);
    StepRuns runs = {.keeps_ends = true};
    step_runs_read(&runs, cli_open(&cli));
    cli_show_remarks();
    for (size_t i = 0; i < runs.runs.count; i++) {
        Pace pace;
        if (!pace_of(&pace, &runs.runs.items[i], goal, cli.remarks))
            cli_pass_over(cli.remarks);
        else if (cli_streams(&cli, KIND_PACE))
            pace_write(cli.out, &pace);
        else
            view_write(&cli.view, pace_table(&pace));
    }
    step_runs_free(&runs);
    return cli_finish();
}
