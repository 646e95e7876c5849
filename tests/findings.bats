#!/usr/bin/env bats
# Each topic of profreport's findings: its threshold from both sides, its figures, its advice and its
# pipeline. Most runs take 100 s, so that seconds are percentages.

load helpers
load support/messages
load support/ranks
load support/report
load support/summaries

# finds_no TEXT: the run on standard input gets a report, in which no claim has the text.
finds_no() {
    profreport -q | claims | awk -v text="$1" 'index($0, text)' | is
}

# topics: the topics of the findings on the run on standard input.
topics() {
    profreport -q --tsv | pick topic | uniq
}

# reaches TOPIC COMMAND ABOVE BELOW: the command makes a run from a number of seconds. The topic is a
# finding with the first number, and none with the second.
reaches() {
    "$2" "$3" | topics | holds -x "$1"
    "$2" "$4" | topics | awk -v topic="$1" '$0 == topic' | is
}

# part SECONDS: two ranks with that time in $NAME, and the rest of 100 s in twenty pieces of work.
part() {
    self_times {0,1}"|$1|$NAME" {0,1}"|$(awk "BEGIN { print (100 - $1) / 20 }")|work"{1..20}
}

@test "the hot spot is a finding from 10%, and is named with the way down to it" {
    NAME=solve reaches hotspot part 10.1 9.9
    timers 'r|0|0|1|'{'70|30||solve','40|40||solve;dot','30|30||physics'} | finds 'dot is the hot spot, with 40% of the run.' \
        'solve takes 70.0 s, and within it dot 40.0 s. Besides, physics takes 30.0 s.' 'Start here when you tune'
    shown_by 'statbudget --table in'
    timers 'r|0|0|1|'{'70|36||solve','34|34||solve;dot','30|30||physics'} | finds 'solve is the hot spot, with 70% of the run.'
}

@test "with no other finding, the run is sound" {
    NAME=solve part 5 | topics | is sound
    timers 'r|0|0|50|100|100||timestep' | finds 'Nothing stands out in what was timed.' 'A step takes 2.00 s'
}

@test "start-up and end are a finding from 25%" {
    NAME=init reaches startup part 25.1 24.9
    timers 'r|0|0|'{'1|20|5||init','1|15|15||init;grid','1|10|10||finalize','7|70|70||timestep'} |
        finds 'Start-up and end take 30% of the run.' 'init takes 20.0 s, and within it grid 15.0 s. finalize takes 10.0 s.' \
            '7 steps of 10.0 s' 'gains up to 30.0 s' 'matters at full length'
    shown_by 'statbudget --table in'
}

@test "untimed time is a finding from 25%" {
    NAME=main reaches untimed part 25.1 24.9
    finds 'No timer of its own covers at least 250.0 s, or 25% of the run.' 'within Total runtime' 'clock_grain' < "$CASES/untimed-share/input"
}

@test "input and output, and diagnostics, are findings from 10%" {
    NAME='write' reaches io part 10.1 9.9
    self_times '0|'{'50|solve','14|write a','12|write b','10|read c','8|write d','6|read e'} |
        finds 'Input and output take 50.0 s, or 50% of the run.' 'write a takes 14.0 s, write b 12.0 s and read c 10.0 s.' \
            'Read and write less, or less often'
    shown_by 'statbudget --table in'
    stash() { NAME=STASH part "$1" && self_times '1|0|UM_SHELL' | sed 1d; }
    reaches diag stash 10.1 9.9
    stash 20 | finds 'Diagnostics take 20.0 s, or 20% of the run.' 'Fewer STASH requests'
}

@test "an I/O server's writing is no fault" {
    model ranks=4 servers=1 | topics | awk '/io$/' | is
}

# Communication

@test "communication is a finding from 10%" {
    NAME=halo reaches comm part 10.1 9.9
    NAME=halo part 20 | finds 'Communication and waiting take 20.0 s, or 20% of the run.' 'halo takes 20.0 s' 'cannot tell transfer from waiting'
    shown_by 'statbudget --table in'
}

# halos SHORTEST: 20 s in 100 calls on each of two ranks.
halos() {
    records 'run|rank|calls|self_s|name|path|call_min|call_max' 'r|'{0,1}'|100|'{'80|solve|solve|0.8|0.8',"20|halo|halo|$1|0.3"}
}

@test "fewer messages are advised only where most of communication is transfer" {
    halos 0.101 | finds 'Communication and waiting take 20.0 s, or 20% of the run.' 'fewer, larger messages'
    halos 0.099 | profreport | awk '/messages/' | is
    halos 0.1 | rankbalance --table | reads 'at least 10.0 s of the communication is transfer'
}

@test "a wait that mirrors uneven work is named from 2%" {
    self_times {0..3}'|'{'80|solve','4.2|mpi_wait','15.8|halo'} {4..7}'|'{'84.2|solve','15.8|halo'} |
        finds 'Communication and waiting take 17.9 s, or 18% of the run.' 'time in mpi_wait may be a wait for uneven work, such as solve'
    self_times {0..3}'|'{'80|solve','3.8|mpi_wait','16.2|halo'} {4..7}'|'{'83.8|solve','16.2|halo'} | profreport | awk '/uneven work/' | is
}

@test "the group of ranks that waits most is named" {
    self_times '0|'{'80|air','20|halo'} '1|'{'60|sea','40|halo'} {2,3}'|'{'50|ice','50|halo'} |
        finds 'Communication and waiting take 40.0 s, or 40% of the run.' 'ranks 2-3 lose most to it'
}

@test "a model's own name for its halos is known, and is not offered for tuning" {
    profreport -q --tsv "$CASES/nemo-lbc-lnk-is-halo/input" | pick order topic seconds name | sed -n 1,2p |
        is '1|comm|400.0|lbc_lnk' '2|hotspot|260.0|tra_adv'
}

@test "a solver is a finding from 100 iterations a solve" {
    solver() { timers 'r|0|0|'{'2|90|||KSPSolve',"$1|50|||PCApply",'1|100|||Main Stage'}; }
    reaches iterations solver 200 199
    solver 400 | finds 'The linear solver takes 200 iterations a solve.' '90% of the run' -pc_type
}

# Imbalance

# uneven SECONDS: of two ranks, the busier is that much above the mean, and the other waits.
uneven() {
    self_times '0|100|solve' '0|0|mpi_wait' "1|$(awk "BEGIN { print 100 - 2 * $1 }")|solve" "1|$(awk "BEGIN { print 2 * $1 }")|mpi_wait"
}

@test "imbalance is a finding from 5%, and goes before the wait that it causes" {
    reaches imbalance uneven 5.1 4.9
    uneven 30 | topics | is imbalance hotspot comm
    uneven 30 | finds 'solve is uneven across the ranks.' 'Perfect balance gains 30.0 s' 'Share the work more evenly'
    shown_by 'rankbalance --regions --sort stdev --top 20 --table in'
}

@test "the gain is a range, which ends at the waiting or at the sum of the regions' excesses" {
    # The excesses are 15 s and 10 s, and the busiest rank is 5 s above the mean.
    self_times '0|'{'45|a','15|b','20|halo'} '1|'{'15|a','35|b','30|halo'} > in
    rankbalance in | pick work_max gain_max_s | is '60.0|25.0'
    profreport --tsv in | pick topic gain_min_s gain_max_s name | sed -n 1,2p | is 'imbalance|5.0|25.0|'{a,b}
    self_times '0|'{'45|a','15|b','7|halo'} '1|'{'15|a','35|b','17|halo'} > in
    rankbalance in | pick gain_max_s | is 12.0
    rankbalance --regions in | pick name gain_s gain_max_s | is 'a|-5.0|12.0' 'b|-10.0|10.0' 'halo||'
}

@test "imbalance is left out if another finding accounts for most of it" {
    # The most is (12 + 36.4) / 2 and then (12 + 35.6) / 2, of which the writer's 12 s are about half.
    writer() { self_times "0|$1|solve" '0|12|write' '1|60|solve'; }
    reaches imbalance writer 96.4 95.6
}

@test "imbalance is that of the group that loses most to it" {
    self_times {0..2}'|100|air' '3|100|sea' '4|80|sea' | finds 'sea is uneven across the ranks 3-4.' 'gains 10.0 s'
}

@test "in a summary, a region is uneven from 5% above its mean, but only as far as ranks waited" {
    summed() { uneven "$1" | statsum; }
    reaches imbalance summed 5.1 4.9
    summed 10 | finds 'solve is uneven across the ranks.' '100.0 s on rank 0, against a mean of 90.0 s' 'gains up to 10.0 s'
    shown_by 'statsum --match solve in'
    self_times '0|'{'60|a','39|b','1|halo'} '1|'{'39|a','60|b','1|halo'} | statsum | topics | is hotspot
}

@test "in a summary, a region that is short on few ranks may be a wait, and is not offered for tuning" {
    self_times '0|'{'5|fixer','20|solve'} {1..7}'|'{'60|fixer','20|solve'} | statsum |
        finds 'Most ranks may be waiting for a few in fixer.' 'Do not tune it'
    profreport --tsv in | pick topic name | is 'imbalance|fixer' 'hotspot|solve'
}

@test "PETSc's ratios and shares show imbalance" {
    finds 'MatLUFactorNum is uneven across the ranks.' '180.0 s on the slowest rank' 'about 100.0 s' 'about 72.0 s' < "$CASES/petsc-imbalance/input"
}

# Slow and odd ranks

@test "ranks are slow from 3% longer" {
    slower() { self_times {0..5}'|30|'{a,b,c} {6,7}"|$1|"{a,b,c}; }
    reaches slow_ranks slower 30.96 30.84
    slower 33 | finds 'Ranks 6-7 are slow.' 'They take 10% longer' 'gains up to 9.00 s' 'check the binding'
    shown_by 'rankoutliers in'
}

@test "small probes do not outvote the large ones" {
    self_times {0..6}'|30|'{a,b,c} '7|36|'{a,b,c} {0..7}'|1|'{d,e,f,g} | rankoutliers -q | pick rank ratio | is '7|1.2'
}

@test "of two blocks of ranks, the slower is named" {
    self_times {0..7}'|30|'{a,b,c} {8..15}'|39|'{a,b,c} | finds 'Ranks 8-15 are slow.' '30% longer' 'slow node'
    self_times {0..7}'|30|'{a,b,c} {8..15}'|'{'57|a','30|b','30|c'} | finds_no slow
}

@test "slow ranks that recur point to their binding" {
    self_times {0,1,2,3,4,5,8,9,10,11,12,13,16,17,18,19,20,21}'|30|'{a,b,c} {6,7,14,15,22,23}'|33|'{a,b,c} |
        finds '6 ranks are slow, and most so ranks 6-7.' '2 in every 8' 'not a bad node'
}

@test "an odd rank is a finding from 1%" {
    odd() { self_times {0..7}'|99.9|solve' "7|$1|extra"; }
    reaches odd_rank odd 1.1 0.9
    odd 8 | finds 'Rank 7 stands out in extra.' '8.00 s more there' 'sharing it gains up to 7.00 s, and dropping it 8.00 s'
    shown_by 'rankoutliers in'
}

@test "one rank's writing is a finding from 1%, if that rank has 95% of the region's time" {
    lone() { self_times {0,1}'|99|solve' "0|$1|halo" "1|$1|write"; }
    reaches serial_io lone 1.1 0.9
    lone 4 | finds 'Rank 1 alone reads or writes in write.' 'write takes 4.00 s on that rank' 'parallel I/O or I/O servers'
    shown_by 'treemerge --match write in'
    shared() { self_times {0,1}'|90|solve' '0|9.5|write' "1|$1|write"; }
    reaches serial_io shared 0.4 0.6
}

# Short calls, threads and memory

@test "short calls are a finding from 5%, and under 2 microseconds" {
    tiny() { timers 'r|0|0|'{'1|95|95||solve',"3400000|$1|$1||tiny"}; }
    reaches short_calls tiny 5.1 4.9
    reaches short_calls tiny 6.7 6.9
    timers 'r|0|0|'{'1|40|40||solve','30300000|60|60||tiny'} |
        finds "Some regions are called so often that much of their time is the profiler's." 'tiny takes 60.0 s at 1.98 us a call' 'Take those out'
    shown_by 'statsum --match tiny in'
    finds_no 'hot spot' < in
}

@test "the profiler's own estimate of its cost is quoted, and bounds the short calls" {
    costly() { records 'run|rank|calls|self_s|name|path|overhead_pct' 'r|0|'{'1|40|solve|solve','60000000|60|tiny|tiny'}"|$1"; }
    reaches short_calls costly 5.1 4.9
    costly 7 | profreport | reads 'gains up to 7.00 s' 'own cost at 7.0%'
}

@test "threads may be idle under half of the busiest one's time" {
    timers 'r|0|'{'0|1|100|100','1|1|49|49'}'||solve' | finds 'Threads may be idle.' \
        'Thread 0 is in timed regions for 100.0 s, and thread 1 for only 49.0 s' 'fewer threads and more ranks'
    shown_by 'statsum --by thread in'
    timers 'r|0|'{'0|1|100|100','1|1|51|51','2|1|1|1'}'||solve' | finds_no Threads
}

# megabytes USUAL LAST: four ranks.
megabytes() {
    records 'run|rank|self_s|name|path|rss_mb' 'r|'{0..2}"|100|solve|solve|$1" "r|3|100|solve|solve|$2"
}

@test "a rank's memory is a finding from twice the mean" {
    # The means are (900 + 904) / 4 = 451 and (900 + 896) / 4 = 449.
    megabytes 300 904 | finds 'Rank 3 needs far more memory than the others.' \
        '904 MB, against a mean of 451 MB' 'whole fields gathered there'
    shown_by 'statsum --by run --metric rss_mb in'
    megabytes 300 896 | finds_no memory
}

@test "a rank's memory must also be 256 MB above the mean" {
    # 444 - 186 = 258, and 440 - 185 = 255.
    megabytes 100 444 | finds 'Rank 3 needs far more memory than the others.'
    megabytes 100 440 | finds_no memory
}

# Coupled models

# coupled 'RANK|SECONDS|NAME'...: what runs in a time loop of 100 s on four ranks.
coupled() {
    self_times "$@" | awk -F'\t' -v OFS='\t' 'NR == 1 { print; next }
        !seen[$2]++ { print "r", $2, 0, 1, 100, 0, "", "CPL:RUN_LOOP", "CPL:RUN_LOOP" }
        { $9 = "CPL:RUN_LOOP;" $9; print }'
}

@test "the layout comes first unless no rank is idle for 10% of the loop" {
    coupled {0..2}'|95|CPL:ATM_RUN' '3|89.9|CPL:OCN_RUN' | finds 'ATM limits the run.' "95.0 s of the time loop's 100.0 s" \
        'No other layout on these ranks is estimated to gain 5%: tune ATM'
    shown_by 'statlayout --table in'
    topics < in | sed -n 1p | is layout
    coupled {0..2}'|95|CPL:ATM_RUN' '3|90.1|CPL:OCN_RUN' | topics | sed -n 1p | is hotspot
}

@test "components that take turns limit the run together, from 85% of the loop" {
    # The model adds 5% to 81 s and to 80.9 s.
    coupled {0..2}'|'{'64|CPL:ATM_RUN','17|CPL:LND_RUN'} '3|50|CPL:OCN_RUN' | finds 'ATM and LND limit the run.' 'busy for 81.0 s'
    coupled {0..2}'|'{'63.9|CPL:ATM_RUN','17|CPL:LND_RUN'} '3|50|CPL:OCN_RUN' |
        finds 'Waiting between the components limits the run.' 'The longest chain, ATM and LND, is busy for 80.9 s' 'Look at the coupling'
}

@test "without first ranks, the busiest component gets more ranks unless it has all" {
    summaries 'r|4|100|'{'4|4|100|100|CPL:RUN_LOOP','3|3|90|90|CPL:ATM_RUN','1|1|50|50|CPL:OCN_RUN'} |
        finds 'ATM is the busiest component.' 'give it some of those'
    summaries 'r|4|100|'{'4|4|100|100|CPL:RUN_LOOP','4|4|90|90|CPL:ATM_RUN','1|1|5|5|CPL:OCN_RUN'} |
        finds 'ATM is the busiest component.' '(90%). statlayout'
}

# Several runs

# nights SOLVE HALO: three runs of 70 s and 30 s, and then this one.
nights() {
    timers {a,b,c}'|0|0|1|'{'70|70||solve','30|30||halo'} 'd|0|0|1|'{"$1|$1||solve","$2|$2||halo"}
}

@test "the last run is slower from 5%, and should then be run again" {
    nights 65 40.1 | finds 'The last run is 5% slower than those before it.' '105.1 s, against 100.0 s, the median of 3 runs' \
        'up to 5.00 s is taken for noise' 'Most of the rise is in halo, from 30.0 s to 40.1 s' 'Run it again to rule out a bad node'
    shown_by 'statsum in | statgate --loop --table'
    nights 70 34.9 | finds 'The last run is about as fast as those before it.' 'noise. statsum'
}

@test "the last run is faster from 5%, and then gets no advice" {
    nights 60 34.9 | finds 'The last run is 5% faster than those before it.' 'fall is in solve, from 70.0 s to 60.0 s. statsum'
    nights 65.1 30 | finds 'The last run is about as fast as those before it.'
}

# sizes SECONDS [NAME]: 100 s on one rank, and this on four.
sizes() {
    timers 'big|'{0..3}"|0|1|$1|$1||${2:-solve}" "small|0|0|1|100|100||${2:-solve}"
}

@test "a region loses when it takes longer than perfect scaling gives" {
    sizes 26 | finds 'The run is 96% efficient on 4 ranks.' 'goes from 100.0 s to 26.0 s' \
        'solve loses the most: it takes 26.0 s on the largest size, where perfect scaling gives 25.0 s' 'assumes one problem'
    shown_by 'statsum in | statscale --loop --sort lost --table'
    flowing < report
    says 'big Read' 'largest of 2 runs'
    sizes 25 | finds 'The run is 100% efficient on 4 ranks.' 'core hours). This assumes'
}

@test "scaling that is far from perfect is not taken for that of one problem" {
    sizes 299 | finds 'The run is 8% efficient on 4 ranks.' 'a doubling gains nothing'
    sizes 301 | finds 'The runs do not seem to be of one problem, so name those that are.'
    sizes 17 | finds 'The run is 147% efficient on 4 ranks.'
    sizes 16 | finds 'The runs do not seem to be of one problem, so name those that are.'
}

@test "a coupled model's scaling is that of its time loop" {
    # 100 / (2 x 60) = 83%.
    summaries 'a|2|190|2|2|'{'100|100|CPL:RUN_LOOP','90|90|CPL:INIT'} 'b|4|150|4|4|'{'60|60|CPL:RUN_LOOP','90|90|CPL:INIT'} |
        finds 'The time loop is 83% efficient on 4 ranks.' 'from 100.0 s to 60.0 s'
}

@test "runs are compared if the regions that they share hold half of their time" {
    timers 'a|0|0|1|50|50||'{f,g} 'b|0|0|1|100|100||f' | finds 'The last run is about as fast as the one before it.'
    timers 'a|0|0|1|50|50||'{f,g,h} 'b|0|0|1|100|100||f' > in
    finds_no 'last run' < in
    profreport in | flowing
    says 'too little in common'
}

# Messages

@test "a sender is blamed from twice the mean wait of the others" {
    # 2.1 / 4.1 = 51%, and 1.9 / 3.9 = 49%.
    messages '1 1 0 0 2.1' '2 2 0 0 1' '3 3 0 0 1' | finds 'Rank 1 keeps the others waiting most.' \
        'causes 51% of the 4.10 s that receivers waited for 3 senders' 'what it does before it sends'
    shown_by 'msgblame --table in'
    messages '1 1 0 0 1.9' '2 2 0 0 1' '3 3 0 0 1' | finds 'No one rank keeps the others waiting.' '49% of the 3.90 s' 'senders. msgblame'
}

@test "nobody is blamed if no message is late" {
    messages '1 1 0 5 5' | finds_no waiting
}

# sent SUBTYPE TAG SECONDS: the requests of a message with that latency.
sent() {
    printf '%s\n' "r|1|0|1|send|$1|$2|8|0|0|s" "r|1|1|0|recv|$1|$2|8|0|$3|s"
}

@test "the subtype with most latency in all is a finding if there are two" {
    requests "$(sent many 1 2 && sent many 2 4 && sent long 3 5)" | finds 'Messages of subtype many add up to the most latency.' \
        'These 2 take 3.00 s on average, and at most 4.00 s'
    shown_by 'msgmatch in | statsum'
    requests "$(sent many 1 2 && sent many 2 4)" | finds_no latency
}

@test "requests without a partner are a finding from the first" {
    requests "$(sent x 1 2)" 'r|1|0|1|send|x|2|8|0|0|s' | finds '1 request has no partner.' 'logs of all ranks and steps'
    shown_by 'msgmatch --unmatched in'
    requests "$(sent x 1 2)" 'r|1|0|1|'{send,recv}'|x|2|8|0|0|s' | finds '2 requests have no partner.'
    requests "$(sent x 1 2)" | finds_no partner
}
