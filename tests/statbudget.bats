#!/usr/bin/env bats

load helpers
load support/ranks
load support/summaries

# A run of 100 s with every part. The halo within STASH is diagnostics, and reading at the start is
# start-up.
tree() {
    timers 'r|'{0,1}'|0|'{'1|100|2||UM_SHELL','1|10|4||UM_SHELL;init','1|6|6||UM_SHELL;init;read','1|3|3||UM_SHELL;finalize',\
'20|85|5||UM_SHELL;ATM_STEP','20|40|10||UM_SHELL;ATM_STEP;physics','20|30|30||UM_SHELL;ATM_STEP;physics;rain',\
'20|15|15||UM_SHELL;ATM_STEP;halo','2|5|5||UM_SHELL;ATM_STEP;write','20|20|12||UM_SHELL;ATM_STEP;STASH',\
'20|8|8||UM_SHELL;ATM_STEP;STASH;halo'}
}

PARTS=(run_s start_s loop_s end_s work_s comm_s io_s diag_s untimed_s)

@test "a tree's parts add up, from timers and from their summary alike" {
    for filter in cat treemerge; do
        tree | $filter | statbudget > out
        pick "${PARTS[@]}" < out | is '100.0|10.0|87.0|3.0|45.0|15.0|5.0|20.0|2.0'
        pick code ranks steps step_s name < out | is 'um|2|20|4.35|rain'
    done
}

@test "--regions shows what was assumed" {
    tree | statbudget --regions | treegrep -e halo -e read -e ATM_STEP | pick phase class meaning seconds pct name |
        is '|work|step|85.0|85.0|ATM_STEP' '|comm|comm|15.0|15.0|halo' '|diag|comm|8.0|8.0|halo' 'start|io|io|6.0|6.0|read'
}

@test "all time outside a named loop is start-up" {
    timers 'r|0|0|1|'{'100|30||main','70|10||main;time_loop','60|60||main;time_loop;solve'} | statbudget |
        pick start_s loop_s work_s untimed_s | is '30.0|70.0|60.0|10.0'
}

@test "a start that is called often is none, and an end in which ranks wait is communication" {
    timers 'r|0|0|'{'3|30|30||mesh_init','1|70|70||solve'} | statbudget | pick start_s loop_s work_s | is '||100.0'
    self_times '0|0.1|finalize' '1|40|finalize' '0|100|solve' '1|60.1|solve' | statbudget | pick end_s comm_s | is '|20.05'
}

@test "where times overlap, a class is its largest region, and work is unknown for maxima" {
    summaries 'r|4|100|4|4|'{'100|100|all','30|31|halo','20|21|mpi_wait','25|26|solve'} > in
    statbudget in | pick work_s comm_s untimed_s name | is '45.0|30.0|25.0|solve'
    statbudget --table in | reads 'communication at least 30%' 'untimed at least 25%'
    summaries 'r|4|100|4|4||'{'100|all','31|halo','26|solve'} | statbudget > out
    pick work_s comm_s < out | is '|31.0'
}

@test "the hot spot is not a region that may be mostly communication" {
    summaries 'r|4|100|4|4|'{'70|70|dynamics','60|60|halo','20|20|physics'} | statbudget | pick name | is physics
}

@test "on a stated single rank nothing is communication" {
    summaries 'r|1|100|1|1|'{'30|30|halo','70|70|solve'} | statbudget | pick comm_s work_s | is '|100.0'
}

@test "a name is matched bare, whole and in any case" {
    self_times '0|10|MPI_Init(int *, char ***) C [{a.c} {1,1}]' '0|20|  Time   Loop' '0|5|my init data' | statbudget --regions |
        pick meaning seconds | is 'loop|20.0' 'start|10.0' '|5.0'
}

@test "a user's rows go first, however the file was saved, and --comm and --work before them" {
    printf '\xef\xbb\xbfMy table\r\n\r\nCode\tmeaning\tpattern\tadvice\r\nmine\tmark\train\r\n# why\r\nmine\tdiag\t"RAIN"\t\r\n*\twork\twrite' > table
    tree | statbudget --meanings table | pick code io_s diag_s | is 'mine||50.0'
    tree | statbudget --meanings table --comm rain --work STASH | pick comm_s diag_s | is '45.0|'
    printf '*\tcomm\t~rain\n' > table
    tree | rankbalance --meanings table | pick comm_mean | is 53.0
}

@test "a faulty row is an error with its file and line" {
    for row in '*\twait\tx' '*\tcomm' 'mine\tcomm\tx' '*\tcomm\tx\tadvice\tmore' '* comm x'; do
        printf '*\twork\ty\n%b\n' "$row" > table
        for tool in statbudget rankbalance profreport; do
            tree | refuses 1 table:2: $tool --meanings table
        done
    done
    tree | exits 1 statbudget --meanings missing
}

@test "a user's advice stays text" {
    printf '*\twork\train\t<b>Less</b> \033[1m rain.\n' > table
    tree | profreport --meanings table --html | holds -F '&lt;b&gt;Less&lt;/b&gt; %1B[1m rain.'
}

@test "a bottom-up tree is refused" {
    tree | treeinvert | refuses 1 'bottom-up' statbudget
    tree | treeinvert | treemerge | refuses 1 'bottom-up' profreport
}

@test "real runs give their known budgets" {
    needs_samples
    for run in mpas/public/atmosphere-72 amrex/public/amrwind-2080 cime/public/cam-nudged; do
        prof2tsv -q "$SAMPLES/$run" | statbudget | pick steps run_s start_s loop_s
    done | rounded 1 | is '10|38.4|27.8|10.6' '100|235.0|9.2|225.8' '|644.3|209.5|434.6'
}

@test "each run keeps its own metric, also where its rows come in pieces" {
    summaries 'a|1|10|1|1|6|6|f' 'b|1|10|1|1|6|6|f' 'a|1|10|1|1|4|4|g' 'b|1|10|1|1|4|4|g' > in
    sed '/^b/s/incl_s/self_s/' in | statbudget | pick run | is a b
    sed '3s/incl_s/self_s/' in | refuses 1 'unlike metrics' statbudget
}
