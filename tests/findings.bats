#!/usr/bin/env bats
# Each topic of profreport's findings: its threshold from both sides, its figures, its advice and its
# pipeline. Most runs take 100 s, so that seconds are percentages.

load helpers
load support/messages
load support/ranks
load support/report
load support/summaries

# finds CLAIM TEXT...: the run on standard input has a finding with that claim, and the texts in it.
finds() {
    cat > in
    profreport -q in > report
    awk -v claim="$1" '/^$/ { is_it = 0 } /^[1-7]\. / { is_it = substr($0, 4) == claim } is_it' report > found
    [ -s found ] || { echo "expected '$1' in:" && cat report && return 1; }
    flowing < found
    says "${@:2}"
}

# shown_by PIPELINE: that finding ends with the pipeline, which gives its figures.
shown_by() {
    sed -n 's/^      //p' found | is "$1"
    pipelines_hold in
}

# finds_no TEXT: the run on standard input gets a report, in which no claim has the text.
finds_no() {
    profreport -q | claims | awk -v text="$1" 'index($0, text)' | is
}

# The largest regions

@test "the largest work is a finding from 1% of the run" {
    self_times '0|98.9|halo' '0|1.1|solve' | finds 'solve is the largest region of work.' \
        'It takes 1.10 s (1.1%). Start here when you tune the code itself.'
    shown_by 'statsum --match solve in'
    self_times '0|99.1|halo' '0|0.9|solve' | finds_no largest
}

@test "the next largest are named from 1% of the run" {
    self_times '0|'{'98|solve','1.1|a','0.9|b'} | finds 'solve is the largest region.' 'Next, a takes 1.10 s (1.1%).'
}

@test "a largest region with callees needs more timers" {
    timers 'r|0|0|1|'{'100|70||solve','30|30||solve;dot'} | finds 'solve is the largest region.' \
        '70.0 s (70.0%) outside its timed callees' 'more timers inside it'
}

@test "a largest region at the start may not matter in a full run" {
    self_times '0|70|init' '0|30|solve' | finds 'init is the largest region.' 'check that it still matters'
}

APART='is the largest region of work, apart from those that span most of the run.'

@test "without self times, the largest work is a finding from 10%" {
    timers 'r|0|0|1|'{'100||100|main','10.1||100|main;solve'} | finds "solve $APART" '10.1 s with its callees'
    shown_by 'treemerge --match solve in'
    timers 'r|0|0|1|'{'100||100|main','9.9||100|main;solve'} | finds_no largest
}

@test "without self times, regions that hold 80% are passed over" {
    timers 'r|0|0|1|'{'100||100|main','80.1||100|main;loop','60||100|main;loop;solve'} | finds "solve $APART"
    timers 'r|0|0|1|'{'100||100|main','79.9||100|main;loop','60||100|main;loop;solve'} | finds "loop $APART"
}

# Communication

@test "communication is a finding from 10%" {
    self_times {0,1}'|'{'89.9|solve','10.1|halo'} | finds 'Communication takes 10% of the time.' \
        '10.1 s of 100.0 s sending or waiting, most in halo' 'fewer, larger messages, overlap them with work, or use fewer ranks'
    shown_by 'rankbalance in'
    self_times {0,1}'|'{'90.1|solve','9.9|halo'} | finds_no Communication
}

@test "a wait that mirrors uneven work is named from 2%" {
    # Half of the ranks wait, so the means are 2.1 s and 1.9 s.
    self_times {0..3}'|'{'80|solve','4.2|mpi_wait','15.8|halo'} {4..7}'|'{'84.2|solve','15.8|halo'} |
        finds 'Communication takes 18% of the time.' 'fewer, larger messages, or fewer ranks' \
            'time in mpi_wait may be a wait for uneven work, such as solve'
    self_times {0..3}'|'{'80|solve','3.8|mpi_wait','16.2|halo'} {4..7}'|'{'83.8|solve','16.2|halo'} |
        finds 'Communication takes 18% of the time.' 'overlap them with work'
}

@test "faster messages are not advised for a wait at the start" {
    self_times {0,1}'|'{'80|solve','20|mpi_init'} > run
    finds 'Communication takes 20% of the time.' 'faster messages will not help' < run
    statsum run | finds 'Communication takes at least 20% of the time.' 'faster messages will not help'
}

@test "in a summary, communication is a finding from 10%" {
    self_times {0,1}'|'{'89.9|solve','10.1|halo'} | statsum | finds 'Communication takes at least 10% of the time.' \
        'halo takes 10.1 s (10.1%)' 'check the balance of the work before it; then use fewer, larger messages, or fewer ranks'
    shown_by 'statsum --match halo in'
    self_times {0,1}'|'{'90.1|solve','9.9|halo'} | statsum | finds_no Communication
}

@test "a group of ranks is a finding when it waits for 10% of its time" {
    self_times {0..2}'|100|air' '3|89.9|sea' '3|10.1|mpi_wait' | finds 'The ranks form 2 groups, and rank 3 waits most.' \
        '10.1 s of 100.0 s on rank 3 (mainly running sea)' 'from the groups that wait to the one that they wait for'
    shown_by 'rankbalance in'
    self_times {0..2}'|100|air' '3|90.1|sea' '3|9.9|mpi_wait' | finds_no groups
}

@test "a group's wait must be 2% of the time of all ranks" {
    # It is one rank in ten.
    self_times {0..8}'|100|air' '9|79|sea' '9|21|mpi_wait' | finds 'The ranks form 2 groups, and rank 9 waits most.'
    self_times {0..8}'|100|air' '9|81|sea' '9|19|mpi_wait' | finds_no groups
}

@test "the three groups that wait most are named in order" {
    self_times '0|'{'80|air','20|halo'} '1|'{'60|sea','40|halo'} {2,3}'|'{'50|ice','50|halo'} '4|'{'70|land','30|halo'} |
        finds 'The ranks form 4 groups, and ranks 2-3 wait most.' \
            '(mainly running ice), 40.0 s on rank 1 (mainly running sea) and 30.0 s on rank 4 (mainly running land).'
}

# Imbalance

@test "imbalance is a finding from 3%" {
    # Of two ranks, the busier is half of their difference above the mean.
    self_times '0|100|solve' '1|93.8|solve' '1|6.2|mpi_wait' | finds 'Imbalance costs 3.10 s.' \
        'Balancing solve gains 3.10 s' "Share that region's work more evenly"
    shown_by 'rankbalance --regions --sort gain --top 10 --table in'
    self_times '0|100|solve' '1|94.2|solve' '1|5.8|mpi_wait' | finds_no Imbalance
}

@test "a region is the cause of imbalance if it gains half of the cost" {
    # The ranks differ by 20 s, of which 10.2 s and then 9.8 s are in a.
    self_times '0|'{'30.2|a','24.9|b','24.9|c'} '1|20|'{a,b,c} | finds 'Imbalance costs 10.0 s.' 'Balancing a gains 5.10 s'
    self_times '0|'{'29.8|a','25.1|b','25.1|c'} '1|20|'{a,b,c} | finds 'Imbalance costs 10.0 s.' \
        'No one region is the cause: at best, balancing a gains 4.90 s' 'the busiest ranks get less of the domain'
}

@test "imbalance is left out if another finding accounts for three quarters of it" {
    # The writer's 12 s are 74% of (12 + 20.4) / 2, and 76% of (12 + 19.6) / 2.
    self_times '0|80.4|solve' '0|12|write' '1|60|solve' | finds 'Imbalance costs 16.2 s.'
    self_times '0|79.6|solve' '0|12|write' '1|60|solve' | finds_no Imbalance
}

@test "imbalance is that of the group that loses most to it" {
    self_times {0..2}'|100|air' '3|100|sea' '4|80|sea' | finds 'Imbalance costs 10.0 s on ranks 3-4.' 'Balancing sea'
}

@test "in a summary, a region is uneven from 5% above its mean" {
    # The means are 94.9 s and 95.1 s.
    self_times '0|89.8|solve' '0|10.2|halo' '1|100|solve' | statsum | finds 'solve is uneven across the ranks.' \
        '100.0 s on rank 1, against a mean of 94.9 s' 'gains at most the difference'
    shown_by 'statsum --match solve in'
    holds 'A summary cannot show' report
    self_times '0|90.2|solve' '0|9.8|halo' '1|100|solve' | statsum | finds_no uneven
}

# Slow and odd ranks

@test "neighbours that take over 3% longer point to their node" {
    # 3 x 0.96 s are 3.2% of 90 s.
    self_times {0..5}'|30|'{a,b,c} {6,7}'|30.96|'{a,b,c} | finds 'Ranks 6-7 are slow.' \
        'They take 3% longer' 'costs up to 2.88 s' 'Suspect the node: run again without it'
    shown_by 'rankoutliers in'
    self_times {0..5}'|30|'{a,b,c} {6,7}'|30.84|'{a,b,c} | finds_no slow
}

@test "slow ranks that are alone point to their binding" {
    self_times {0..6}'|30|'{a,b,c} '7|33|'{a,b,c} | finds 'Rank 7 is slow.' 'It takes 10% longer' 'bound to cores'
    self_times '0|33|'{a,b,c} {1..5}'|30|'{a,b,c} {6,7}'|36|'{a,b,c} |
        finds '3 ranks are slow, and most so ranks 6-7.' 'They take 20% longer' 'up to 18.0 s' 'bound to cores'
}

@test "an odd rank is a finding from 1%" {
    self_times {0..7}'|98.9|solve' '7|1.1|extra' | finds 'Rank 7 stands out in extra.' \
        '1.10 s more there than the median rank' 'work that few other ranks have'
    shown_by 'rankoutliers in'
    self_times {0..7}'|99.1|solve' '7|0.9|extra' | finds_no 'stands out'
}

# Input and output

@test "input and output are a finding from 5%" {
    self_times {0,1}'|'{'94.9|solve','5.1|write'} | finds 'Input and output take at least 5% of the time.' \
        'write takes 5.10 s (5.1%)' 'Read and write less, or less often; or use parallel I/O'
    shown_by 'statsum --match write in'
    self_times {0,1}'|'{'95.1|solve','4.9|write'} | finds_no output
}

@test "one rank's writing is a finding from 1%" {
    self_times '0|'{'98.9|solve','1.1|halo'} '1|'{'98.9|solve','1.1|write'} | finds 'Rank 1 alone does the writing.' \
        '1.10 s in write, while the other ranks probably wait' 'Use I/O servers or parallel I/O, or write less often'
    shown_by 'statsum --match write in'
    self_times '0|'{'99.1|solve','0.9|halo'} '1|'{'99.1|solve','0.9|write'} | finds_no alone
}

@test "one rank's reading is a finding from 1%, and I/O servers are no cure for it" {
    self_times '0|'{'98.9|solve','1.1|halo'} '1|'{'98.9|solve','1.1|read'} | finds 'Rank 1 alone does the input and output.' \
        '1.10 s in read' 'Share it among the ranks with parallel I/O, or do less of it'
    shown_by 'statsum --match read in'
    self_times '0|'{'99.1|solve','0.9|halo'} '1|'{'99.1|solve','0.9|read'} | finds_no alone
}

@test "a rank writes alone if it has 95% of the region's time" {
    self_times '0|'{'90|solve','9.6|write'} '1|'{'90|solve','0.4|write'} | finds 'Rank 0 alone does the writing.'
    self_times '0|'{'90|solve','9.4|write'} '1|'{'90|solve','0.6|write'} | finds_no alone
}

@test "a writer's other regions are named from a tenth of those before" {
    # 2.1 s are over a tenth of 20 s, and 2 s under a tenth of 22.1 s.
    self_times '0|'{'70|solve','20|write','2.1|history','2|output'} '1|70|solve' |
        finds 'Rank 0 alone does the writing.' 'It spends 20.0 s in write and 2.10 s in history, while'
}

@test "a rank does only some of the writing if all ranks do more" {
    self_times '0|'{'80|solve','10|history','10|write'} '1|'{'80|solve','10|history'} |
        finds 'Rank 0 alone does some of the writing.'
}

# Short calls, threads and memory

SHORT="called so often that their time is largely the profiler's."

@test "short calls are a finding from 5%" {
    timers 'r|0|0|'{'1|94.9|94.9||solve','3400000|5.1|5.1||tiny'} | finds "Some regions are $SHORT" \
        'tiny takes 5.10 s (5.1%) at 1.50 us a call' 'Take the timers out of these, and measure again'
    shown_by 'statsum --match tiny in'
    timers 'r|0|0|'{'1|95.1|95.1||solve','3400000|4.9|4.9||tiny'} | finds_no often
}

@test "a call is short under 2 microseconds, and its region is then not one to tune" {
    # 60 s are 30 million calls of 2 microseconds.
    timers 'r|0|0|'{'1|40|40||solve','30300000|60|60||tiny'} | finds "The top regions are $SHORT" '1.98 us a call'
    finds_no 'is the largest' < in
    timers 'r|0|0|'{'1|40|40||solve','29700000|60|60||tiny'} | finds_no often
}

@test "the short calls that are named must be a quarter of them all" {
    # Three are named, of 11 and then of 13.
    timers 'r|0|0|1|78|78||solve' 'r|0|0|2000000|2|2||tiny'{1..11} | finds "Some regions are $SHORT"
    timers 'r|0|0|1|74|74||solve' 'r|0|0|2000000|2|2||tiny'{1..13} | finds_no often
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

@test "moving ranks is advised when some are idle for 10% of the loop" {
    coupled {0..2}'|95|CPL:ATM_RUN' '3|89.9|CPL:OCN_RUN' | finds 'ATM limits the run.' "95.0 s of the time loop's 100.0 s" \
        'Rank 3 (OCN) is idle for 10.1%' 'from the idle components to the busy ones'
    shown_by 'statlayout --table in'
    coupled {0..2}'|95|CPL:ATM_RUN' '3|90.1|CPL:OCN_RUN' | finds 'ATM limits the run.' 'Moving ranks would gain little'
}

@test "a component limits the run alone if it has 80% of its ranks' busy time" {
    # That is 72 s of 90 s.
    coupled {0..2}'|'{'73|CPL:ATM_RUN','17|CPL:LND_RUN'} '3|50|CPL:OCN_RUN' | finds 'ATM limits the run.'
    coupled {0..2}'|'{'71|CPL:ATM_RUN','19|CPL:LND_RUN'} '3|50|CPL:OCN_RUN' |
        finds 'The components on ranks 0-2 limit the run.' 'ATM and LND take turns there, and leave idle 10.0%'
}

@test "the layout leaves the moving of ranks to a finding on groups that wait" {
    coupled {0..2}'|95|CPL:ATM_RUN' '3|50|CPL:OCN_RUN' '3|50|mpi_wait' | finds 'ATM limits the run.' 'faster only if this does'
}

@test "without first ranks, the busiest component gets more ranks unless it has all" {
    summaries 'r|4|100|'{'4|4|100|100|CPL:RUN_LOOP','3|3|90|90|CPL:ATM_RUN','1|1|50|50|CPL:OCN_RUN'} |
        finds 'ATM is the busiest component.' 'give it some of those'
    summaries 'r|4|100|'{'4|4|100|100|CPL:RUN_LOOP','4|4|90|90|CPL:ATM_RUN','1|1|5|5|CPL:OCN_RUN'} |
        finds 'ATM is the busiest component.' 'Moving ranks would gain little'
}

# Several runs

# nights SOLVE HALO: three runs of 70 s and 30 s, and then this one.
nights() {
    timers {a,b,c}'|0|0|1|'{'70|70||solve','30|30||halo'} 'd|0|0|1|'{"$1|$1||solve","$2|$2||halo"}
}

@test "the last run is slower from 5%, and should then be run again" {
    nights 65 40.1 | finds 'The last run is 5% slower than those before it.' '105.1 s, against a median of 100.0 s' \
        'up to 5.00 s is taken for noise' 'largest rise is in halo, by 10.1 s' 'Run it again to rule out a bad node'
    shown_by 'statsum in | statgate'
    nights 70 34.9 | finds 'The last run is about as fast as those before it.' 'noise. statsum'
}

@test "the last run is faster from 5%, and then gets no advice" {
    nights 60 34.9 | finds 'The last run is 5% faster than those before it.' 'largest fall is in solve, by 10.0 s. statsum'
    nights 65.1 30 | finds 'The last run is about as fast as those before it.'
}

# sizes SECONDS [NAME]: 100 s on one rank, and this on four.
sizes() {
    timers 'big|'{0..3}"|0|1|$1|$1||${2:-solve}" "small|0|0|1|100|100||${2:-solve}"
}

@test "a region loses when it takes longer than perfect scaling gives" {
    sizes 26 | finds 'solve loses the most as ranks are added.' '100.0 s on 1 rank and 26.0 s on 4 ranks, which is 1.00 s more' \
        'if not, give statscale --weak or --per'
    shown_by 'statsum in | statscale --fit --sort lost'
    flowing < report
    says 'big Read' 'largest of 2 runs'
    sizes 25 | finds 'No region is known to scale less than perfectly.'
}

@test "a run that more ranks make slower is called so" {
    sizes 101 | finds 'The run on most ranks takes longer than that on fewest.' 'which is 76.0 s more'
    sizes 99 | finds 'solve loses the most as ranks are added.'
}

@test "a coupled model's scaling is that of its time loop" {
    # The start-up loses 45 s, and the loop only 10 s: 100 / (2 x 60) = 83%.
    summaries 'a|2|190|2|2|'{'100|100|CPL:RUN_LOOP','90|90|CPL:INIT'} 'b|4|150|4|4|'{'60|60|CPL:RUN_LOOP','90|90|CPL:INIT'} |
        finds 'The time loop scales with an efficiency of 83%.' 'which is 10.0 s more'
}

@test "runs are compared if the last has half of the regions of the others" {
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
