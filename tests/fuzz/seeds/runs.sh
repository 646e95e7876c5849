# shellcheck shell=sh
{ esmf2tsv -q --run a tests/data/small/esmf.txt; drhook2tsv -q --run b tests/data/small/drhook.txt; } |
    treemerge | seed summaries
drhook2tsv -q tests/data/small/drhook.txt | seed timers
esmf2tsv -q tests/data/esmf/nightly/day[1-46] | seed history
esmf2tsv -q tests/data/esmf/nightly/day? | statgate -q --each | seed trend
prof2tsv -q --all-columns tests/data/small/cime.txt | seed digest
sizes() {
    for ranks in 1 2 2:again 3 4; do
        seq "${ranks%:*}" | awk -v OFS='\t' -v run="$ranks" '{
            print run, $1 - 1, 0, 2, 1 + 8 / run, 1, "", "CPL:RUN_LOOP", "CPL:RUN_LOOP"
            print run, $1 - 1, 0, 2, 8 / run, 8 / run, "", "CPL:ATM_RUN", "CPL:RUN_LOOP;CPL:ATM_RUN"
            print run, $1 - 1, 0, 2, 1, 1, "", "f", "f" }'
    done
}
sizes | seed coupled
sizes | treemerge | seed sizes
sizes | treemerge | statscale -q --predict 8 | seed scaling
printf 'run\trank\tx\ty\tvalue\na\t0\t0\t0\t1.5\na\t1\t1\t0\t2\nb\t2\t0\t1\t3\n' | seed map
