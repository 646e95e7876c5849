#!/usr/bin/env bats
# rankbalance, and what the rank tools share: classes, roles, and input that they cannot judge.

load helpers
load support/ranks

RANK_TOOLS=(rankbalance rankoutliers rankmap)

# class_of NAME...: comm or work for each, in order.
class_of() {
    local name
    for name; do
        self_times "0|1|$name" | rankbalance -q --regions | pick class
    done
}

@test "work and communication are summed on each rank before any maximum" {
    # Work is 8 and 4, and the ranks take 10 and 9. Each region's own excess would add up to 4.
    self_times '0|7|a' '0|1|b' '0|2|mpi_wait' '1|1|a' '1|3|b' '1|5|mpi_wait' | rankbalance | tr '\t' '|' |
        is 'run|role|ranks|rank_list|work_mean|work_max|max_rank|comm_mean|span_s|load_balance|comm_eff|parallel_eff|name|gain_max_s' \
            'r|0|2|0-1|6.0|8.0|0|3.5|10.0|75.0|80.0|60.0|a|3.5'
}

@test "only a rank's first thread counts, known or not, and a repeated path adds up" {
    timers 'r|0|2|1|9|9||a' 'r|0|1|1|2|2||a' 'r|0|2|1|9|9||b' 'r|0|1|1|3|3||a' 'r|1||1|1|1||a' 'r|1||1|2|2||a' |
        rankbalance -q --regions | pick path mean gain_s | is 'a|4.0|1.0'
}

@test "times come back with the digits that they had" {
    self_times '0|86399.123456|a' '1|0.000000123|a' | rankmap -q | pick value | is 86399.123456 0.000000123
}

@test "communication is told by whole words, in any case" {
    class_of MPI_Allreduce halo_update 'Message passing' 'm:SWAP_BOUNDS_MV' global_sum GLOBAL_2D_SUMS \
        gather_pack_field scatter_field '>MPL-TRLTOM_COMMS(807)' TRGTOL SLCOMM2A mpgatherbc a:bndry_exchangeV \
        VecScatterEnd SFBcastOpBegin FillBoundary_nowait 'ibcast()' '[ATM-TO-MED] RunPhase1' 'x%3Bwait' | uniq | is comm
    class_of SINGLE_SCATTERING LS_PPNC_GATHER shallow_conv common async global_a_b_sum global swap \
        TRATOL '[ATM] A-TO-B' PIOc_sync ncmpi_wait_all acc_wait omp_barrier 'OpenMP sync' | uniq | is work
}

@test "callees of communication are communication, but a root with children is not" {
    self_times '0|1|mpi_main' '0|2|mpi_main;solve' '0|3|mpi_main;halo' '0|4|mpi_main;halo;pack' '0|5|mpi_init' |
        rankbalance -q --regions | pick name class | is mpi_init\|comm pack\|comm halo\|comm solve\|work mpi_main\|work
}

@test "--comm adds and --work exempts, with callees, and --work wins" {
    self_times '0|5|m;swap' '0|4|m;swap;copy' '0|3|m;swap;pack' '0|2|m;halo' '0|1|m;idle' > in
    rankbalance -q --regions --work 'm;halo' --comm 'sw*' --work pack --comm idle in | pick name class |
        is swap\|comm copy\|comm pack\|work halo\|work idle\|comm
    exits 0 rankbalance --comm sw in
    says '--comm matches no region'
}

@test "a role without communication gets a warning" {
    for tool in "${RANK_TOOLS[@]}"; do
        self_times {0,1}'|99.1|a' | exits 0 "$tool"
        says 'waits are probably hidden'
    done
    self_times '0|99|a' '0|1|halo' '1|99|a' '1|1|halo' | exits 0 rankbalance
    is < err
    self_times {0,1}'|9|a' | rankbalance -q --table | reads 'may include the waits' 'only upper bounds'
}

@test "I/O servers are a role of their own, and a writer rank is not" {
    model servers=4 writer=0 | rankbalance | pick role ranks rank_list name | is '0|64|0-63|step1' '1|4|64-67|serve_output'
}

@test "roles may interleave, and count from the lowest rank in any order of input" {
    model ranks=7 roles=3 shuffle=1 | rankbalance | pick role rank_list | is '0|0,3,6' '1|1,4' '2|2,5'
    for tool in "${RANK_TOOLS[@]}" 'rankbalance --regions'; do
        $tool -q <(model servers=9 writer=3 slow=7 width=8) | cmp - <(model servers=9 writer=3 slow=7 width=8 shuffle=1 | $tool -q)
    done
}

@test "half of the work must be shared, both ways" {
    self_times '0|5|a' '0|5|b' '1|1|a' '2|4.9|a' '2|5|c' '3|1|halo' '4|1|a' '4|1|d' '5|2|mpi' |
        rankbalance -q | pick rank_list load_balance | rounded 1 | is '0-1,4|43.3' '2|100.0' '3,5|'
}

@test "roles and gains of random runs equal those of their definitions" {
    for seed in 1 2 3 4 5 6; do
        awk -v seed=$seed 'BEGIN { srand(seed); print "run\trank\tthread\tcalls\tincl_s\tself_s\twall_s\tname\tpath"
            for (rank = 0; rank < 60; rank++) for (k = 0; k < 1 + seed; k++) {
                name = rand() < 0.2 ? "mpi" : "f" int(rand() * rand() * 25 * seed)
                print "r\t" rank "\t0\t1\t\t" int(rand() * 5) "\t\t" name "\t" name } }' > in
        rankbalance -q --regions in | pick role path gain_s | grep -v mpi | rounded 6 | sort > ours
        awk -f "$SUPPORT/balance.awk" in | sed 's/|-0.000000$/|0.000000/' | sort | diff - ours
        [ "$(cut -d '|' -f 1 ours | uniq | wc -l)" -gt 5 ]
    done
}

@test "a gain is negative where a region makes up for another" {
    self_times '0|7|a' '0|1|b' '1|1|a' '1|3|b' '1|2|c' '1|5|halo' | rankbalance --regions | pick name class mean stdev gain_s |
        rounded 3 | is 'a|work|4.000|4.243|-1.000' 'halo|comm|2.500|3.536|' 'b|work|2.000|1.414|-1.000' 'c|work|1.000|1.414|-1.000'
}

@test "--sort and --top choose among each role's regions" {
    model servers=2 width=8 > in
    rankbalance --regions --top 2 in | pick role name | is 0\|step1 0\|mpi_wait 1\|mpi_recv 1\|serve_output
    for key in gain gain_s; do
        rankbalance --regions --sort $key --top 1 in | pick name | sed -n 1p | is convection
    done
    rankbalance --regions --sort stdev --top 2 in | pick name | sed -n 1,2p | sort | is convection mpi_wait
    rankbalance --regions --sort name --top 1 in | pick name | is convection main
    refuses 2 'add --regions' rankbalance --top 1 in
    refuses 2 '--sort: expected' rankbalance --regions --sort max in
}

@test "a wait is set against the work that it mirrors, on 8 ranks or more" {
    model width=8 noise=0 | rankbalance --regions | pick name against against_r | grep -v '||' | rounded 4 |
        is 'mpi_wait|convection|-1.0000'
    model ranks=7 width=8 noise=0 | rankbalance --regions | pick against | uniq | is ''
    model noise=0 | rankbalance --regions | pick against | uniq | is ''
}

@test "little time is lost from a parallel efficiency of 90%" {
    self_times {0,1}'|'{'90.1|a','9.9|halo'} | rankbalance --table |
        reads 'r: little time is lost' 'counts as work, and so goes unseen' 'Next: statsum shows the work itself'
    self_times {0,1}'|'{'89.9|a','10.1|halo'} | rankbalance --table | reads 'r: communication costs more than imbalance.' \
        '100.0 s, the mean rank works for 89.9 s (90%)' '10.1% halo' 'Next: rankbalance --regions lists the waits'
}

@test "the verdict names the larger of imbalance and communication" {
    # The busier rank communicates for 20 s. The other works for 40.2 s less, and then 39.8 s.
    self_times '0|'{'80|a','20|halo'} '1|'{'39.8|a','60.2|halo'} | rankbalance --table |
        reads 'r: imbalance costs more than communication.' 'balance gains 20.1 s' \
            'waits for 40.1 s' '--sort gain shows what to balance'
    self_times '0|'{'80|a','20|halo'} '1|'{'40.2|a','59.8|halo'} | rankbalance --table |
        reads 'r: communication costs more than imbalance.' 'imbalance that moves from rank to rank'
}

@test "waits may be hidden under 1% of communication" {
    self_times {0,1}'|'{'99.1|a','0.9|halo'} | rankbalance -q --table | reads 'may include the waits' '--sort stdev'
    self_times {0,1}'|'{'98.9|a','1.1|halo'} | rankbalance --table | reads 'little time is lost'
}

@test "each role has its own verdict, and one that waits may have too many ranks" {
    self_times {0,1}'|'{'95|a','5|halo'} {2,3}'|'{'30|b','70|halo'} {4,5}'|100|halo' | rankbalance --table |
        reads 'the 6 ranks have 3 roles' 'Role 0 (2 ranks): little time is lost' \
            'Role 1 (2 ranks): communication costs more than imbalance; balance gains 0 s' \
            'Role 2 (2 ranks): all the time is communication' 'a role with much of it may have too many ranks'
}

@test "the work is even up to an imbalance of 0.5%" {
    self_times '0|100|a' '1|99.2|a' | rankbalance -q --regions --table | reads 'the work is even' 'gains 0.400 s'
    self_times '0|100|a' '1|98.8|a' | rankbalance -q --regions --table | reads 'r: perfect balance gains 0.600 s'
}

@test "a region is the cause of imbalance from a quarter of it" {
    # The ranks differ by 20 s, of which 5.2 s and then 4.8 s are in a.
    self_times '0|15.2|a' '0|13.7|'{b..e} '1|10|'{a..e} | rankbalance -q --regions --table |
        reads 'gains 10.0 s. Balancing a alone gains 2.60 s.'
    self_times '0|14.8|a' '0|13.8|'{b..e} '1|10|'{a..e} | rankbalance -q --regions --table |
        reads 'gains 10.0 s. No one region is the cause: at best, balancing a alone gains 2.40 s.'
}

@test "a wait is said to be for some work from a correlation of -0.7" {
    # The wait mirrors the work's 1 s, and varies by q besides: r = -1 / sqrt(1 + q^2), for q = 1 and 1.05.
    self_times {0..3}'|11|a' {4..7}'|9|a' {0,1}'|3|halo' {2..5}'|5|halo' {6,7}'|7|halo' | sort -s -n -k 2,2 |
        rankbalance --regions --table | reads 'may wait for a (r = -0.71)'
    self_times {0..3}'|11|a' {4..7}'|9|a' {0,1}'|2.95|halo' {2,3}'|5.05|halo' {4,5}'|4.95|halo' {6,7}'|7.05|halo' |
        sort -s -n -k 2,2 | rankbalance --regions | pick against | is '' ''
}

@test "the table of regions judges each role apart" {
    model servers=2 width=8 | rankbalance --regions --table | reads 'may wait for convection' 'in role 1, the work is even'
}

@test "a pattern of --work that matches nothing gets a note" {
    self_times {0,1}'|'{'9|a','1|halo'} | exits 0 rankbalance --work hal
    says '--work matches no region'
}

@test "a screen holds a run of many roles" {
    model ranks=900 roles=30 > in
    terminal 'rankbalance in' | reads 'have 30 roles' '0,30,60,90,120,150,...' 'more rows; --table shows all'
    terminal 'rankbalance --regions in' | reads '24 more roles'
}

@test "summaries, and timers without self times or without time, are refused with what is needed" {
    for tool in "${RANK_TOOLS[@]}"; do
        model | statsum | refuses 1 "found summaries; each rank's own times are needed" "$tool"
        model | cut -f 1-5,7- | refuses 1 "no column 'self_s'" "$tool"
        timers 'r|0|0|1|2|2||a' 'r|1|0|1|2|||a' | refuses 1 "rank 1 has no self time for 'a'" "$tool"
        self_times {0,1}'|0.0|a' | refuses 1 'all its self times are 0' "$tool"
        timers | exits 0 "$tool"
        says 'no records'
        grep -c . out | is 1
    done
}

@test "each run is judged alone, and one that cannot be does not cost the others" {
    timers 'a|0|0|1|1|1||x' 'b|0|0|1|1|||x' 'c|1|0|1|1|6||y' 'a|1|0|1|1|3||x' 'c|0|0|1|1|2||y' | exits 1 rankbalance
    says "run 'b' cannot be judged"
    pick run work_mean max_rank < out | is 'a|2.0|1' 'c|4.0|1'
}

@test "one rank has times but no efficiencies" {
    self_times '0|3|a' '0|1|halo' > in
    exits 0 rankbalance in
    says 'only one rank'
    pick work_max comm_mean load_balance comm_eff parallel_eff < out | is '3.0|1.0|||'
    rankbalance -q --regions in | pick gain_s | is '' ''
    rankbalance -q --table in | reads 'one rank cannot show balance'
}

@test "missing ranks and negative times are noted" {
    for tool in "${RANK_TOOLS[@]}"; do
        model | awk '$2 != 5 && $2 != 9' | exits 0 "$tool"
        says 'rank 5 and 1 more are missing'
    done
    self_times '0|-1|a' '0|2|b' '2147483647|2|b' | exits 0 rankbalance
    says 'negative self times'
    pick rank_list work_mean < out | is '0,2147483647|2.0'
}

@test "the Unified Model on 504 ranks" {
    needs_samples
    real_run um | rankbalance > out
    pick rank_list work_mean work_max comm_mean span_s < out | rounded 1 | is '0-503|5769.6|6198.5|2620.0|8389.6'
    pick load_balance comm_eff parallel_eff < out | rounded 2 | is '93.08|73.88|68.77'
    real_run um | rankbalance --regions --sort gain > out
    pick name gain_s < out | sed -n 1p | rounded 1 | is 'ASAD_SPARSE_VARS:SPLINSLV2|31.4'
    # ASAD_PRLS mirrors this wait, but its spread is far too small to cause it.
    pick name against < out | grep ':GATHER_PACK_FIELD|' | awk '/ASAD_PRLS/' | is
}

@test "the coupled UFS has four roles" {
    needs_samples
    real_run ufs | rankbalance | pick rank_list | is 0-287 288-311 312-431 432-479
}

@test "among many roles, each rank joins the first whose first rank shares half of its regions" {
    awk -v OFS='\t' 'BEGIN {
        print "run", "rank", "thread", "calls", "incl_s", "self_s", "wall_s", "name", "path"
        for (rank = 0; rank < 1500; rank++) {
            for (i = 0; i < 8; i++) {
                do region = (seed = (seed + 1) * 16807 % 2147483647) % 60; while ((rank, region) in has)
                has[rank, own[i] = region]
                print "r", rank, 0, 1, 1, 1, "", "f" region, "f" region
            }
            for (role = 0; role < roles; role++) {
                for (i = shared = 0; i < 8; i++) shared += (first[role], own[i]) in has
                if (shared >= 4) break
            }
            if (role == roles) first[roles++] = rank
            size[role]++
        }
        for (role = 0; role < roles; role++) print size[role] > "expected"
    }' > in
    rankbalance -q in | pick ranks | diff expected -
    [ "$(wc -l < expected)" -gt 64 ]
}
