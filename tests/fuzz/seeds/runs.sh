# shellcheck shell=sh
{ esmf2tsv -q --run a tests/data/small/esmf.txt; drhook2tsv -q --run b tests/data/small/drhook.txt; } |
    treemerge | seed summaries
drhook2tsv -q tests/data/small/drhook.txt | seed timers
