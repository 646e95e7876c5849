#!/usr/bin/env bash
# Each tool on an input and on one ten times as large, in each direction that can grow. Linear work
# takes about ten times as long, and quadratic work a hundred.
# shellcheck disable=SC2016 # awk programs and commands for another shell
set -euo pipefail

# make_inputs DIRECTION SIZE MAKER: the maker is a command that writes an input of size $n.
make_inputs() {
    direction="$1, from $2"
    n=$2 sh -c "$3" > small
    n=$(($2 * 10)) sh -c "$3" > large
}

# grow COMMAND...: each reads the input that is named in its place of @.
grow() {
    local command
    for command; do
        measure 1 "{ ${command//@/small}; } > /dev/null" "{ ${command//@/large}; } > /dev/null" | xargs |
            awk -v direction="$direction" -v command="${command// @/}" '{
                printf "%-32s %-40s %6.3f %6.3f %5.1f %6.1f %6.1f\n", direction, command, $1, $3, $3 / $1,
                    $2 / 1024, $4 / 1024 }'
        direction=
    done
}

# timers RUN RANK THREAD PATH: a maker of $n records, from awk expressions in i.
timers() {
    printf %s 'awk -v n=$n '\''BEGIN { for (i = 0; i < n; i++) { name = path = '"$4"'; sub(/.*;/, "", name)
        printf "%s\t%d\t%d\t1\t%d.5\t%d.25\t\t%s\t%s\n", '"$1, $2, $3"', i % 977, i % 977, name, path } }'\'
}

tree_tools=('statsum @' 'treemerge @' 'treeinvert @' 'tsv2folded @')

printf '%-32s %-40s %6s %6s %5s %6s %6s\n' direction work s '10x s' ratio MB '10x MB'
for ranks in 1000 10000; do
    make_inputs ranks $ranks 'generate drhook $n 40 2'
    grow 'drhook2tsv @ | statsum'
    make_inputs ranks $ranks 'generate esmf $n 40 5'
    grow 'esmf2tsv -q @ | treemerge'
done
grow 'esmf2tsv -q @ | treeinvert' 'esmf2tsv -q @ | tsv2folded' 'esmf2tsv -q @ | statsum --partial | statsum'
make_inputs ranks 10000 'generate gptl $n 40 5'
grow 'gptl2tsv @'

make_inputs names 20000 'generate drhook 1 $n 2'
grow 'drhook2tsv @'
for format in esmf gptl; do
    make_inputs names 20000 "generate $format 1 \$n 6"
    grow "${format}2tsv @"
done
make_inputs 'names, each on its rank' 20000 "$(timers '"r"' i 0 '"f" i')"
grow 'statsum --absent zero @' 'treegrep "*7*" @' 'scatterdat -q --series name @'
make_inputs 'children of one node' 20000 "$(timers '"r"' 0 0 '"main;f" i')"
grow "${tree_tools[@]}" 'statbudget -q @' 'profreport -q @' 'treemerge @ | treeinvert | treemerge --table'
make_inputs 'children of one node' 20000 'seq $n | sed "s/.*/main;f& 1/"'
grow 'folded2tsv --unit s @'
make_inputs 'children of one node' 20000 'echo TOP-DOWN:; echo main 9 1; seq $n | sed "s/.*/|  f& 0.1 1/"'
grow 'omegah2tsv -q @'
# A chain's paths, and so the stream, grow with the square of its depth. Here only the last is given.
make_inputs 'depth of 2000 paths' 50 'awk -v n=$n '\''BEGIN { for (k = 1; k < n; k++) p = p "a" k ";"
    for (i = 0; i < 2000; i++) printf "r\t%d\t0\t1\t1.0\t1.0\t\tf\t%sf\n", i, p }'\'
grow 'statsum @' 'treemerge @' 'tsv2folded @' 'treegrep --subtree f @'
make_inputs 'threads of one rank' 20000 "$(timers '"r"' 0 i '"main;f"')"
grow "${tree_tools[@]}"
make_inputs runs 2000 "$(timers '"r" int(i / 2)' 0 0 '"f" i % 2')"
grow "${tree_tools[@]/tsv2folded/tsv2folded -q}" 'statsum @ | statdiff'
make_inputs 'runs under one label' 2000 'generate drhook 1 3 1 | awk -v n=$n "{ s = s \$0 \"\\n\" } END { while (n--) printf \"%s\", s }"'
grow 'drhook2tsv -q @'
make_inputs 'runs of 10000 regions' 10 'generate esmf 1 10000 4 | esmf2tsv | treemerge | awk -F"\t" -v OFS="\t" -v n=$n '\''
    NR > 1 { rows[NR] = $0 } END { for (k = 1; k <= n; k++) for (i = 2; i <= NR; i++) { $0 = rows[i]; $1 = "r" k; $12 = $22 = k; print } }'\'
grow 'statdiff -q @' 'statscale -q @' 'statscale -q --loop @' 'statgate -q --loop --any-size @' 'statbudget -q @' 'profreport -q @'

make_inputs requests 100000 'generate swift 10 $((n / 100)) 5'
grow 'mpilog2tsv @' 'mpilog2tsv @ | msgmatch -q' 'mpilog2tsv @ | statsum --percentiles 50'
make_inputs 'repeats of one key' 100000 'awk -v n=$n '\''BEGIN { for (i = 0; i < n; i++)
    printf "r\t1\t0\t1\tsend\tx\t1\t8\t%d\t%d\ts\nr\t1\t1\t0\trecv\tx\t1\t8\t%d\t%d\ts\n", i, i, i, i }'\'
grow 'msgmatch -q @' 'msgmatch -q @ | scatterdat --bins 100'

rm small large
mkdir small large
generate drhook 10000 5 1 small
generate drhook 100000 5 1 large
sync # or the timing competes with the writing of 110000 files
direction='files in a directory, from 10000'
grow 'drhook2tsv @ | statsum'
