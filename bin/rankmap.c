#include "cli/ranks.h"
#include "render/tables/ranks.h"

static const Tool description = {
    .name = "rankmap",
    .operands = "[file ...]",
    .purpose = "Shows each rank's time at its place in the process grid.",
    .example = "drhook2tsv rundir | rankmap --match '*CONV*' | scatterdat --gnuplot | gnuplot",
    .has_table = true,
};

typedef struct {
    Matcher matcher;
    size_t role;  /* or NOT_FOUND */
    size_t width; /* or 0 */
} MapOptions;

static void write_map(RankTool *tool, const RunMatrix *run, const RankMap *map) {
    rank_tool_note(tool, run, map_caveats(map));
    if (cli_streams(&tool->cli, KIND_MAP))
        rank_map_write(tool->cli.out, map);
    else
        view_write(&tool->cli.view, map_table(map, shades_for(&tool->cli.view)));
}

static void map_role(RankTool *tool, const RunMatrix *run, size_t role, MapOptions *wanted) {
    bool *chosen = NULL;
    if (wanted->matcher.patterns.count) {
        chosen = memory_allocate(run->paths.keys.count, sizeof *chosen);
        for (size_t i = 0; i < run->paths.keys.count; i++)
            chosen[i] =
                matcher_matches(&wanted->matcher, path_name(run_path(run, i)), run_path(run, i));
    }
    RoleRegions regions = {0};
    role_regions_load(&regions, run, role);
    Grid grid = wanted->width ? (Grid){wanted->width, WIDTH_GIVEN} : guess_grid(&regions);
    RankMap map = rank_map(&regions, grid, chosen);
    if (chosen && map.regions == 0)
        diag_error(NOWHERE,
                   "--match finds no region on a first thread of role %zu of run '%.*s'; "
                   "rankbalance --regions lists them",
                   role, SHOWN(run->label));
    else
        write_map(tool, run, &map);
    ARRAY_FREE(map.points);
    role_regions_free(&regions);
    free(chosen);
}

int main(int argc, char **argv) {
    RankTool tool;
    MapOptions wanted = {.role = NOT_FOUND};

    const Option options[] = {
        {"match", "PATTERN", "map these regions' self time, not all work; repeatable",
         .matcher = &wanted.matcher},
        {"role", "N", "map this role, not the one with most ranks", .whole = &wanted.role},
        {"width", "N", "the ranks in a row of the process grid; else it is guessed",
         .count = &wanted.width},
        {0}};
    rank_tool_start(&tool, &description, options, argc, argv);
    cli_require(matcher_compile(&wanted.matcher));

    rank_tool_read(&tool, KIND_MAP);
    for (const RunMatrix *run; (run = rank_tool_next_run(&tool));) {
        size_t role = wanted.role == NOT_FOUND ? main_role(run) : wanted.role;
        if (role < run->roles.count)
            map_role(&tool, run, role, &wanted);
        else
            diag_error(NOWHERE,
                       "run '%.*s' has no role %zu, as its last is %zu; rankbalance lists them",
                       SHOWN(run->label), role, run->roles.count - 1);
    }
    matcher_free(&wanted.matcher);
    return rank_tool_finish(&tool);
}
