#!/usr/bin/env bats
# A report as a whole, and that its pipelines bear it out. Each topic is in findings.bats, and the
# page in page.bats.
# shellcheck disable=SC2016 # the reports quote shell commands

load helpers
load support/ranks
load support/report
load support/summaries

@test "a balanced run has only its largest regions to report" {
    self_times {0..15}'|'{'6.0|solve','3.0|physics','0.5|halo'} > in
    profreport in > report
    claims < report | is 'solve is the hot spot, with 63% of the run.'
    flowing < report
    says '3 regions on 16 ranks. The run takes 9.50 s' 'work 95%, communication 5%'
}

@test "--tsv gives the findings in their order, with a row for each name" {
    # Work is 10 s but for 22 s on the last rank: a mean of 13 s, and 9 s more there.
    self_times {0..2}'|'{'10.0|solve','14.0|mpi_wait'} '3|'{'22.0|solve','2.0|mpi_wait'} > in
    profreport --tsv in | tr '\t' '|' | is 'run|order|topic|seconds|pct|gain_min_s|gain_max_s|name' \
        'r|1|imbalance|9.0|37.5|9.0|9.0|solve' 'r|2|comm|11.0|45.833333333|||mpi_wait' 'r|3|hotspot|13.0|54.166666667|||solve'
    profreport --tsv --no-header in | grep -c . | is 3
    pipelines_hold in
}

@test "a slow node and a writer are named, and not reported again as imbalance or odd ranks" {
    model slow='[4-7]' node=4 writer=0 > in
    profreport in | holds 'Ranks 4-7 on node1 are slow.'
    profreport --tsv in | pick topic | sort -u | is comm hotspot serial_io slow_ranks
    pipelines_hold in
}

@test "a rank is not said to write alone when others are missing" {
    model ranks=8 writer=0 | awk '$2 != 3' | profreport | flowing
    says 'Ranks are missing, from rank 3 on'
    run ! says 'alone'
}

@test "there are at most seven findings, and those without a stake go first" {
    timers 'r|'{0..7}'|0|'{'1|30|30||init','9|12|12||write','9|12|12||halo','9|12|12||STASH','1|0|0||UM_SHELL','9|12|12||solve',\
'9000000|12|12||tiny'} 'r|7|0|1|'{'5|5||extra','5|5||history'} 'r|7|1|1|1|1||solve' | profreport --tsv | pick order topic | uniq > found
    grep -c . found | is 7
    run ! grep threads found
}

@test "--comm and --work change the findings, and pass on to the pipelines" {
    self_times {0..3}'|'{"3.0|it's idle",'7.0|halo'} > in
    profreport --comm "it's *" --work halo in > report
    claims < report | is 'halo is the hot spot, with 70% of the run.' 'Communication and waiting take 3.00 s, or 30% of the run.'
    holds -F "statbudget --table --comm 'it'\\''s *' --work halo in" report
    pipelines_hold --comm "it's *" --work halo in
    exits 0 profreport --comm nothing in
    says '--comm matches no region'
}

@test "a coupled run gives its layout, and with --days its speed" {
    timers 'r|'{0..2}'|0|1|'{'100.0|5.0||CPL:RUN_LOOP','95.0|95.0||CPL:RUN_LOOP;CPL:ATM_RUN'} \
        'r|3|0|1|'{'100.0|60.0||CPL:RUN_LOOP','40.0|40.0||CPL:RUN_LOOP;CPL:OCN_RUN'} > in
    profreport --days 365 in | flowing
    says 'ATM limits the run. It is busy for 95.0 s' '3 60.0% OCN' '864.0 simulated years a day' '--days 365 in'
    pipelines_hold --days 365 in
    awk '$2 != 1' in | profreport | flowing
    run ! says 'limits the run'
}

@test "CIME's digest is read before other summaries, and its pipeline says so" {
    mkdir case
    cp "$SMALL/cime.txt" case/cesm_timing.toy.1
    cp "$SMALL/esmf-summary.txt" case/ESMF_Profile.summary
    profreport -q case | flowing
    says '(cime)' 'simulated years a day' 'prof2tsv --format cime case | statlayout'
    pipelines_hold case
    profreport -q --format esmf case | holds 'prof2tsv --format esmf case |'
}

@test "message logs give the same report as their requests and their messages" {
    ln -s "$DATA/swift/hydro3-2019" logs
    mpilog2tsv -q logs > requests
    msgmatch -q requests > messages
    profreport -q logs | claims > expected
    holds 'keeps the others waiting most' expected
    for input in logs requests messages; do
        profreport -q $input | claims | diff - expected
        pipelines_hold $input
    done
    sed 2d requests > fewer
    profreport fewer | claims | tail -n 1 | is '1 request has no partner.'
    pipelines_hold fewer
    requests 'r|1|0|1|send|x|1|8|1|2|s' | refuses 1 'no requests that match' profreport
}

@test "every format's report has pipelines that hold" {
    for report in $(small_reports); do
        if profreport -q "$report" | holds '^1\. '; then
            pipelines_hold "$report"
        else
            profreport -q "$report" | holds 'Nothing stands out'
        fi
    done
    pipelines_hold "$DATA/drhook/wall12"
    pipelines_hold --summary "$DATA/gptl/cime-12r-2t"
    pipelines_hold "$DATA"/esmf/nightly/day*
}

@test "standard input may be reports or a stream, in pieces too" {
    cat "$DATA"/drhook/wall12/drhook.* > piped
    pipelines_hold
    holds -x ' *prof2tsv | statbudget --table' report
    claims < report > expected
    profreport <(cat piped) | claims | diff - expected
    drhook2tsv piped > stream
    { printf '\357\273\277A title\r\n\nru' && sleep 0.1 && tail -c +3 stream; } | profreport -q | claims | diff - expected
    tail -n +2 stream | profreport | claims | diff - expected
    mv stream piped
    pipelines_hold -
    holds -x ' *statbudget --table' report
}

@test "operands are quoted" {
    for name in "it's \$(here)" -dash $'new\nline'; do
        cp -R -- "$DATA/drhook/wall12" "$name"
        pipelines_hold -- "$name"
    done
    cp -R "$DATA/drhook/wall12" 'a run'
    pipelines_hold 'a run'/drhook.prof.{1..4}
    holds -F "'a run/drhook.prof.4' |" report
    (cd 'a run' && profreport . | sed -n 1p | holds '/a run$')
}

@test "names stay text in the commands and in Markdown" {
    odd_names > in
    pipelines_hold in
    grep -v 'b>x\|a|b' in > fewer
    pipelines_hold fewer
    profreport --markdown in > report
    holds -xF '## \<i\>run\</i\>' report
    holds -F '**\<b\>x\</b\> is ' report
    holds -F '| a\|b |' report
    holds -F '| \&amp; |' report
    awk '/```/ { fenced = !fenced; next } !fenced' report | sed 's/\\.//g; s/&nbsp;//g' | { ! grep '[<&`]'; }
}

@test "damage is said at the top, in every form, and the status is 1" {
    cp -R "$DATA/drhook/wall12" run
    head -c -40 "$DATA/drhook/wall12/drhook.prof.3" > run/drhook.prof.3
    for form in '' --markdown --html; do
        exits 1 profreport $form run
        says drhook.prof.3
        sed '1,/<body>/d' out > body
        [ "$form" = --html ] || cp out body
        sed -n 1p body | holds 'Some input was damaged'
        holds 'RADIATION' out
    done
    exits 1 profreport "$DATA/drhook/wall12" missing
    holds '^Warning' out
    profreport "$DATA/drhook/wall12" | { ! grep damaged; }
}

@test "what is no timing is refused with one message" {
    echo 'some log' | refuses 1 'expected a timing report' profreport
    timers | refuses 1 'no records' profreport
    model | rankbalance | refuses 1 'expected timers, summaries, requests or messages' profreport
    model | statsum --metric calls | refuses 1 "found 'calls'" profreport
    refuses 2 'exclude each other' profreport --html --markdown
    refuses 2 'exclude each other' profreport --summary --per-rank
}

@test "the real runs' reports say what is known of them" {
    needs_samples
    mkdir um ufs
    tar -C um -xf "$SAMPLES/drhook/public/um-504/run.tar.xz"
    pipelines_hold um
    profreport --tsv um | pick topic | uniq | sed -n 1,3p | is diag short_calls imbalance
    holds 'Perfect balance gains 428.9 to 1455.2 s' report
    profreport --html um | holds '<figcaption>.*GLUE_CONV_6A<'
    tar -C ufs -xf "$SAMPLES/esmf/public/ufs-bmark-480/tables-480.tar.gz"
    pipelines_hold ufs
    pipelines_hold "$SAMPLES/cime/public/noresm3"
    flowing < report
    says '15.76 simulated years a day' 'ATM, ICE, CPL, ROF and GLC limit the run' 'This is from an ESMF profile'
}

@test "every public sample's report has pipelines that hold" {
    needs_samples
    for sample in "$SAMPLES"/*/public/*/; do
        case $sample in
        */um-504/ | */ufs-history/ | */scream-scaling/) ;; # archives
        */readme-excerpt/) exits 1 profreport "$sample" ;;
        *) pipelines_hold "$sample" ;;
        esac
    done
}

@test "of several runs, a finding's pipeline shows the run that is described" {
    profreport "$DATA/esmf/nightly" | grep -F '| statlayout' | sh > shown
    grep -c 'limits the run' shown | is 1
    holds '^TOT .* 108.0 ' shown
}

@test "a report beside the first gives what that one cannot" {
    needs_samples
    profreport -q --tsv "$SAMPLES/petsc/public/warpx-gpu" | pick topic name | sed -n 1p | is 'hotspot|MatLUFactorNum'
    profreport -q --tsv "$SAMPLES/amrex/public/warpx-region" | pick topic name | sed -n 1p | holds GatherAndPush
    profreport -q "$RUNS/nemo/amm7" | flowing
    says 'Waiting lbc_lnk takes 219.2 s and Waiting global 15.5 s'
}

@test "a summary beside a few ranks' reports gives the layout of all" {
    pipelines_hold "$CASES/few-ranks-hide-summary/n256"
    flowing < report
    says 'from the reports of 4 of 256' 'ATM limits the run' 'This is from the summary of all ranks'
}
