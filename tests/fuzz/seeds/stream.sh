# shellcheck shell=sh
drhook2tsv -q tests/data/small/drhook.txt | seed timers
drhook2tsv -q tests/data/small/drhook.txt | statsum --partial | seed part
drhook2tsv -q tests/data/small/drhook.txt | treemerge --partial | seed tree-part
{ esmf2tsv -q --run a tests/data/small/esmf.txt; drhook2tsv -q --run b tests/data/small/drhook.txt; } |
    treemerge | seed summaries
mpilog2tsv -q tests/data/small/swift.txt | seed requests
mpilog2tsv -q tests/data/small/swift.txt | msgmatch -q | seed messages
