#!/usr/bin/env bats
# The cpu.txt of GADGET, AREPO and GIZMO. The small reports are synthetic.

load helpers

@test "the real run gives its answers" {
    needs_runs
    prof2tsv -q "$RUNS/gadget/lcdm-gas" > out
    pick ranks run_s steps < out | uniq | is '40|9.02|261'
    pick path mean < out | grep -E '^total(|;treegrav;treeforce;treewalk|;sph;hydro|.*imbalance)\|' | cut -d '|' -f 2 |
        is 9.02 2.01 0.31 0.18 2.58 0.37
    prof2tsv -q --steps "$RUNS/gadget/lcdm-gas" | total 'bin .*' self_s 2 | is '262 9.02'
}

@test "GADGET-4 gives the last block's cumulative means, as a tree" {
    exits 0 prof2tsv "$SMALL/gadget.txt"
    is < err
    # On 8 ranks, each of whose parents is just its children.
    pick path mean self_s < out | is 'total|40.00|0.0' 'total;treegrav|32.00|0.0' 'total;treegrav;treewalk|20.00|160.0' \
        'total;treegrav;treeimbalance|12.00|96.0' 'total;i/o|2.00|16.0' 'total;misc|6.00|48.0'
    pick metric n ranks run_ranks run_s min max calls steps < out | uniq | is 'incl_s|8|8|8|40.0||||1'
}

@test "AREPO's columns are bound by their heading" {
    prof2tsv "$SMALL/gadget-arepo.txt" | pick mean | is 20.00 12.00 4.00 8.00
    prof2tsv "$SMALL/gadget-arepo-max.txt" | pick mean | is 50.00 30.00 10.00 20.00
    sed 's/max\( *\)cumulative/cumulative\1max/' "$SMALL/gadget-arepo-max.txt" | prof2tsv | pick mean | is 20.00 12.00 4.00 8.00
    sed /diff/d "$SMALL/gadget-arepo.txt" | prof2tsv | pick mean | is 20.00 12.00 4.00 8.00
}

@test "GIZMO's rows at the margin are parts of the total" {
    prof2tsv "$SMALL/gadget-gizmo.txt" | pick path mean | is 'total|30.00' 'total;tree+gravity|21.00' \
        'total;tree+gravity;treewalk|12.00' 'total;tree+gravity;treeimbal|9.00' 'total;domain|6.00' 'total;misc|3.00'
}

@test "GADGET-2's 18 times get their names" {
    exits 0 prof2tsv "$SMALL/gadget-2.txt"
    is < err
    pick path mean < out | sed 's/^total;//; s/\.00$//' | is 'total|200' 'gravity|100' 'gravity;tree walk|50' 'gravity;tree build|10' \
        'gravity;tree comm|16' 'gravity;tree imbalance|24' 'hydro|60' 'hydro;hydro walk|28' 'hydro;hydro comm|14' \
        'hydro;hydro imbalance|17' 'hydro;ensure-neighbours|1' 'domain|12' 'potential|8' 'predict|6' 'timeline|4' 'snapshot|2' 'PM|5' 'Peano|3'
}

@test "a step is the rise of the cumulative total" {
    prof2tsv --steps "$SMALL/gadget.txt" | pick name step model_time self_s | is 'bin 20|0|0.125|10.0' 'bin 19|1|0.25|30.0'
    prof2tsv --steps "$SMALL/gadget-gizmo.txt" | pick name step self_s | is 'step|0|10.0' 'step|16|20.0'
    prof2tsv --steps "$SMALL/gadget-2.txt" | pick self_s | is 100.0 100.0
}

@test "after a restart the later block counts, and step 0 starts another run" {
    { cat "$SMALL/gadget.txt" && sed '1,9d; s/40.00/41.00/' "$SMALL/gadget.txt"; } > cpu.txt
    exits 0 prof2tsv cpu.txt
    says ':19: note: steps come again'
    pick run_s < out | uniq | is 41.0
    prof2tsv -q --steps cpu.txt | pick self_s | is 10.0 30.0 30.0
    cat "$SMALL"/gadget{,-gizmo}.txt | prof2tsv -q | pick run ranks run_s | uniq | is '.|8|40.0' '.:2|4|30.0'
}

@test "half a block is skipped, also with the next job fused to it" {
    head -n 14 "$SMALL/gadget.txt" | exits 0 prof2tsv
    says ':10: note: skipping half a block'
    pick run_s < out | uniq | is 10.0
    { head -n 13 "$SMALL/gadget.txt" && printf '    treewalk   15.' && cat "$SMALL/gadget-arepo.txt"; } | exits 0 prof2tsv
    pick run_s < out | uniq | is 10.0 20.0
    head -n 5 "$SMALL/gadget.txt" | exits 0 prof2tsv
    says 'the input ends with a row'
}

@test "a damaged row is an error, and its children keep their place" {
    for damage in 's/32.00/thirty/' 's/ *32.00.*//' 's/ *80.0%$//'; do
        sed "13$damage" "$SMALL/gadget.txt" | exits 1 prof2tsv
        says ':13: expected a name and its times'
        pick path self_s < out | sed -n 1,2p | is 'total|' 'total;treegrav;treewalk|160.0'
    done
    sed '3s/10.00  100.0%$/ten/' "$SMALL/gadget.txt" | exits 1 prof2tsv --steps
    says ':3: expected a number of seconds'
    pick step self_s < out | is '1|30.0'
}

@test "pasted rows are told which line they lack" {
    sed -n 3,8p "$SMALL/gadget.txt" | refuses 1 "(format gadget), but a line such as 'Step 1" prof2tsv
}

@test "the first finding is the waiting that the report names" {
    first_finding "$SMALL/gadget.txt" | is 'The mean rank waits for others for 30% of the run.'
    first_finding "$SMALL/gadget-gizmo.txt" | is 'The mean rank waits for others for 30% of the run.'
}
