#!/usr/bin/env bats

load helpers
load support/report
load support/summaries

LOOP='top;[drv] RunPhase1'

# esmf 'RANKS|MEAN|MAX|PATH BELOW THE LOOP'...: a loop of 100 s on 8 ranks, with a connector.
esmf() {
    local rows=() row
    for row in '8|1|2|[A-TO-B] RunPhase1' "$@"; do
        IFS='|' read -r ranks mean max path <<< "$row"
        rows+=("r|8|120|$ranks|8|$mean|$max|$LOOP;$path")
    done
    summaries 'r|8|120|8|8|120|120|top' "r|8|120|8|8|99|100|$LOOP" "${rows[@]}"
}

# on 'FIRST LAST' SECONDS NAME: GPTL's timers of a component, without a header.
on() {
    local rank
    # shellcheck disable=SC2086 # two numbers
    for rank in $(seq $1); do
        timers "r|$rank|0|1|$2|||CPL:RUN_LOOP${3:+;$3}" | sed 1d
    done
}

# The atmosphere on 0-3, which land and ice share in halves, the ocean on 4-5, and rank 6 unused.
gptl_timers() {
    timers
    { on '0 6' 100 && on '0 3' 60 CPL:ATM_RUN && on '0 1' 10 CPL:LND_RUN && on '2 3' 30 CPL:ICE_RUN &&
        on '4 5' 80 CPL:OCN_RUN; } | sort -s -n -k 2,2
}

@test "ESMF: one phase counts by its slowest rank, and several by their means" {
    esmf '6|70|73|[ATM] RunPhase1' '2|80|90|[OCN] RunPhase1' '6|4|9|[MED] prep' '6|2|9|[MED] post' \
        '6|0|0|[WAV] RunPhase1' '6|5|5|not a phase' | statlayout --days 73 | tr '\t' '|' |
        is 'run|name|first_rank|ranks|threads|busy_s|busy_pct|years_per_day|loop_s|cost' \
            'r|TOT||8||100.0|100.0|172.8|100.0|1.111111111' 'r|OCN||2||90.0|90.0|192.0|100.0|1.111111111' \
            'r|ATM||6||73.0|73.0|236.712328767|100.0|1.111111111' 'r|MED||6||6.0|6.0|2880.0|100.0|1.111111111'
}

@test "ESMF: the loop is the Run region with the most time in connectors" {
    { esmf '6|70|73|[ATM] RunPhase1' && summaries 'r|8|120|8|8|'{'19|19|top;[drv] Init 1','18|18|top;[drv] Init 1;[A-TO-B] IPD',\
'5|5|top;[x] Run 2','0.5|4|top;[x] Run 2;[A-TO-B] Run','1|1|top;[x] Run 2;[X] Run'} | sed 1d; } |
        statlayout | pick name busy_s | is 'TOT|100.0' 'ATM|73.0'
}

@test "ESMF: output ranks that wait inside a component do not count" {
    esmf '6|70|99|[ATM] RunPhase1' '4|50|55|[ATM] RunPhase1;[fcst] Run 1' '2|30|31|[ATM] RunPhase1;[write] Run 1' \
        '4|8|9|[ATM] RunPhase1;[fcst] Run 2' '2|70|75|[WAV] RunPhase1' '2|60|60|[WAV] RunPhase1;[inner] Run 1' > in
    statlayout in | pick name ranks busy_s | is 'TOT|8|100.0' 'WAV|2|75.0' 'ATM|6|58.0'
    statlayout --table in | holds 'The time of ATM is that of 4 of its ranks'
}

@test "GPTL: the coupler is CPL, and the ocean has two timers" {
    summaries 'r|8|200|'{'8|8|200|200|CPL:INIT','8|8|99|100|CPL:RUN_LOOP','8|8|5|7|CPL:RUN','6|6|50|60|CPL:ATM_RUN',\
'2|2|30|40|CPL:OCNT_RUN','2|2|0|0.1|CPL:OCN_RUN','0|0|||CPL:GLC_RUN','8|8|3|3|CPL:ATM_RUN_BARRIER'} |
        exits 0 statlayout
    pick name ranks busy_s loop_s cost < out | is 'TOT|8|100.0|100.0|' 'ATM|6|60.0|100.0|' 'OCN|2|40.0|100.0|' 'CPL|8|7.0|100.0|'
    is < err
}

# shared_ranks RANKS SECONDS: the table for an ocean of 80 s on 4 of 8 ranks, ice of 40 s on 2, and this land.
shared_ranks() {
    summaries 'r|8|100|'{'8|8|100|100|CPL:RUN_LOOP','4|4|80|80|CPL:OCN_RUN','2|2|40|40|CPL:ICE_RUN',"$1|$1|$2|$2|CPL:LND_RUN"} |
        statlayout --table
}

@test "the table says what the input lacks" {
    shared_ranks 2 10 > out
    holds -xF "OCN is the busiest component. It is busy for 80.0 s of the time loop's 100.0 s (80%)." out
    holds '^--days N adds' out
    holds '^The input has no first ranks' out
}

@test "the busiest component limits the run until others that take turns outlast it" {
    # The atmosphere and the ice take 60 s + 30 s.
    gptl_timers > in
    sed "s/${TAB}80$TAB/${TAB}91$TAB/" in | statlayout --table | holds '^OCN limits the run. It is busy for 91.0 s'
    sed "s/${TAB}80$TAB/${TAB}89$TAB/" in | statlayout --table | holds '^ATM and ICE limit the run'
}

@test "timers give first ranks, and the table shows who shares them" {
    gptl_timers | statlayout | pick name first_rank ranks | is 'TOT|0|7' 'OCN|4|2' 'ATM|0|4' 'ICE|2|2' 'LND|0|2'
    gptl_timers | statlayout --table --days 365 |
        is "ATM and ICE limit the run. They take turns, and are busy for 90.0 s of the time loop's 100.0 s" \
            '(90%); with 5% for the exchange, the model has 94.5 s (94%).' \
            'The run makes 864.0 simulated years a day, at 0.194 core hours a year on 7 cores.' \
            'r: 7 ranks' \
            'name  first rank  ranks  threads  busy s  of loop  years a day' \
            'TOT            0      7        1   100.0   100.0%       864.00' \
            'OCN            4      2        1    80.0    80.0%      1080.00' \
            'ATM            0      4        1    60.0    60.0%      1440.00' \
            'ICE            2      2        1    30.0    30.0%      2880.00' \
            'LND            0      2        1    10.0    10.0%      8640.00' \
            '' \
            'Idle time ranges from 100% of the loop, on rank 6, to 10%, on ranks 2-3.' \
            'ranks    idle  components' \
            '  0-1   30.0%  ATM and LND' \
            '  2-3   10.0%  ATM and ICE' \
            '  4-5   20.0%  OCN' \
            '    6  100.0%  none' \
            'Components that share ranks run in turn. Idle time includes the exchange of fields.'
}

@test "with some ranks' timers missing, the cost and the ranges are not given" {
    gptl_timers | awk '$2 != 1' | exits 0 statlayout --days 1 --table
    says 'lacks some of its ranks'
    holds 'nothing is known of the other ranks' out
    gptl_timers | awk '$2 != 1' | statlayout -q --days 1 | pick cost | uniq | is ''
}

@test "CIME's digest is taken as printed, with its days, first ranks and cost" {
    records 'run|metric|mean|max|ranks|threads|name|path|root_pe|stride|days|cost' \
        'r|incl_s|'{'|300|6||Init|Init||','|100|6||TOT|TOT||','5||4|1|CPL|CPL|0|1','|60|4|2|ATM|ATM|0|1',\
'|80|2|1|OCN|OCN|4|1','|0|4|1|WAV|WAV|0|1','90||||CPL COMM|CPL COMM||'}'|73|12.5' > in
    statlayout in | pick name first_rank threads busy_s years_per_day cost |
        is 'TOT|0||100.0|172.8|12.5' 'OCN|4|1|80.0|216.0|12.5' 'ATM|0|2|60.0|288.0|12.5' 'CPL|0|1|5.0|3456.0|12.5'
    refuses 2 'whose report states 73 days' statlayout --days 146 in
    cut -f 1-8 in | exits 0 statlayout --days 73
    says 'convert it again'
    pick first_rank cost < out | uniq | is '|'
}

@test "what is not a coupled run is an error that says what is needed" {
    drhook2tsv "$DATA/drhook/wall12" | refuses 1 'no time loop of a coupled model' statlayout
    esmf | refuses 1 'no component' statlayout
    timers | refuses 1 'found none' statlayout
    requests | refuses 1 'prof2tsv' statlayout
    esmf2tsv "$DATA/esmf/nightly/day1" | statsum | refuses 1 'incl_s' statlayout
    summaries 'r|8|9|8|8|9||CPL:RUN_LOOP' | refuses 1 'no time for its loop' statlayout
    refuses 2 '--days: expected' statlayout --days 0
    esmf2tsv -q "$DATA/esmf/nightly/day1" "$SMALL/esmf-summary.txt" | exits 1 statlayout
    pick name < out | is TOT ATM OCN MED
}

@test "NorESM's ESMF summary gives the figures of its digest" {
    needs_samples
    folder=$SAMPLES/cime/public/noresm3
    awk '/Run Time:.*mday/ && $4 > 0 { print ($1 == "CPL" ? "MED" : $1) "|" $4 "|" $8 }' "$folder"/cesm_timing.* > expected
    esmf2tsv -q "$folder"/*.summary.* | statlayout --days 1825 > out
    agree 0.01 expected <(pick name busy_s years_per_day < out)
    prof2tsv --all-columns "$folder"/cesm_timing.* > digest
    statlayout digest | pick name first_rank cost | sed -n 2p | is 'OCN|1536|3118.79'
    statlayout --table digest | fits_width
}

@test "in the slow run of the real history, the waves limit the run" {
    unpack esmf/public/ufs-history/runs.tar.xz
    esmf2tsv -q run11 | statlayout | pick name busy_s | sed -n 2,3p > actual
    cut -d'|' -f 1 actual | is WAV ATM
    agree 0.05 <(printf '%s\n' 'WAV|687.0' 'ATM|586.9') actual
}

# Proposals. The figures are those of a second implementation of the rules.

# proposed OPTION...: the first rank and the ranks of the large components, and the loop's time.
proposed() {
    statlayout -q --propose "$@" | pick name first_rank ranks busy_s | sort |
        awk -F'|' '$1 ~ /^(ATM|ICE|LND|OCN|WAV)$/ { printf "%s %d+%d, ", $1, $2, $3 } $1 == "TOT" { loop = $4 }
            END { printf "%.1f s\n", loop }'
}

@test "a proposal moves ranks to the chain, in blocks, and gives the settings and its error" {
    prof2tsv "$CASES/cime-which-ranks-to-move/input" > in
    proposed --block 16 < in | is 'ATM 0+592, ICE 272+320, LND 0+272, OCN 592+128, 777.6 s'
    statlayout --propose in | pick run | uniq | is '(proposed)'
    statlayout --propose --block 16 --table in | flowing
    says './xmlchange NTASKS_OCN=128,ROOTPE_OCN=592' "a model's estimate" 'at worst by 18%' 'Round each count'
}

@test "without a proposal the stream has only its header, and the table says why" {
    prof2tsv "$CASES/cime-which-ranks-to-move/input" > in
    statlayout --propose --ranks 16 in | wc -l | is 1
    statlayout --propose --ranks 16 --table in | holds 'too small to judge'
    prof2tsv "$CASES/cime-coupler-rise/input/nuopc.txt" | statlayout --propose --table | holds '^No layout is proposed'
    refuses 2 --propose statlayout --block 16 in
}

@test "an ensemble's cost is that of all its members, and a layout counts ESMF's threads" {
    esmf2tsv -q "$CASES/esmf-ensemble-layout/input" | statlayout --days 1 --table | flowing
    says 'slowest of 4 members' '648.9 core hours a year on 64 cores'
    prof2tsv -q --all-columns "$CASES/esmf-threaded-layout/ESMF_Profile.summary" | statlayout | pick name ranks threads | holds -x 'WAV|4|2'
}

@test "the proposals for real runs" {
    needs_samples
    prof2tsv -q "$SAMPLES/cime/public/cesm2-2017" | proposed --block 32 | holds '^ATM 0+864, ICE 736+128, LND 0+736, OCN 864+160, .*24095.5 s'
    prof2tsv -q --format cime "$SAMPLES/cime/public/noresm3" > in
    statlayout --propose --block 128 --table in | holds '^No better layout found'
    proposed --block 128 --ranks 3072 < in | is 'ATM 0+2304, ICE 0+1536, LND 1536+768, OCN 2304+768, 19564.6 s'
    prof2tsv -q "$RUNS"/gptl/e3sm-v2/{XS,L,S} | proposed --block 64 --ranks 3392 | holds '^ATM 0+2752, ICE 0+2688, .*OCN 2752+640, 838.5 s'
    prof2tsv -q "$RUNS"/esmf/ufs-wave/wav{80,40} | proposed --block 8 | is 'ATM 0+376, ICE 432+24, OCN 376+56, WAV 456+64, 554.9 s'
}
