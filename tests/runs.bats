#!/usr/bin/env bats
# How converters label runs, number ranks and choose the kind of the stream.

load helpers

@test "the label is --run, else the directory, else the program, else a dot" {
    mkdir 'my run'
    cp "$SMALL/drhook.txt" 'my run/drhook.prof.1'
    cp "$SMALL/drhook.txt" here
    drhook2tsv --run '=a;b' 'my run' | pick run | uniq | is '%3Da%3Bb'
    drhook2tsv 'my run//' | pick run | uniq | is 'my run'
    drhook2tsv 'my run/drhook.prof.1' | pick run | uniq | is 'my run'
    drhook2tsv here | pick run | uniq | is toy
    esmf2tsv - < "$SMALL/esmf.txt" | pick run | uniq | is .
}

@test "a summary that has been renamed is labelled by its path" {
    mkdir case
    cp "$SMALL/esmf-summary.txt" case/cesm.ESMF_Profile.summary.1
    cp "$SMALL/esmf-summary.txt" case/ESMF_Profile.summary
    esmf2tsv case | pick run | uniq | is case case/cesm.ESMF_Profile.summary.1
}

@test "a rank or a summary that comes again starts another run" {
    cat "$SMALL"/{drhook,drhook,drhook}.txt | exits 0 drhook2tsv
    pick run rank < out | uniq | is 'toy|'{0,1} 'toy:2|'{0,1} 'toy:3|'{0,1}
    says "starts the run 'toy:2'"
    cat "$SMALL"/{esmf,esmf}-summary.txt | esmf2tsv -q | pick run | uniq | is . .:2
}

@test "runs with different ranks under one label are an error" {
    cat "$DATA"/drhook/wall12/drhook.* "$DATA"/drhook/names/drhook.* | exits 1 drhook2tsv
    says 'is a guess; convert one run at a time'
}

@test "a note says how many of the stated ranks were read" {
    exits 0 drhook2tsv "$DATA"/drhook/wall12/drhook.prof.[123]
    says '3 of 12'
    mkdir run
    cp "$DATA"/gptl/cime-12r-2t/model_timing{.00,_stats} run
    exits 0 gptl2tsv run
    says '1 of 12'
    exits 0 gptl2tsv -q run
    is < err
}

@test "a rank comes from the text, else the file's name, else the position" {
    cp "$SMALL/esmf-log.txt" ESMF_Profile.7
    cp "$SMALL/esmf.txt" ESMF_Profile.0089
    esmf2tsv ESMF_Profile.7 ESMF_Profile.0089 | pick rank | uniq | is 3 89
    cat ESMF_Profile.0089 ESMF_Profile.0089 | exits 0 esmf2tsv
    pick rank < out | uniq | is 0 1
    says 'numbered by position'
}

@test "the first table decides the kind, unless an option does" {
    cat "$SMALL"/esmf{-summary,}.txt > both
    exits 0 esmf2tsv both
    pick metric < out | uniq | is incl_s
    says --per-rank
    esmf2tsv -q --per-rank both | pick rank | uniq | is 0
    esmf2tsv -q "$DATA/esmf/v891-plain-6pet" | pick rank | uniq | is 0 1 2 3 4 5
    esmf2tsv -q --summary "$DATA/esmf/v891-plain-6pet" | pick run_ranks | uniq | is 6
    refuses 1 'only tables that are skipped' esmf2tsv --summary "$SMALL/esmf.txt"
    refuses 2 'exclude each other' esmf2tsv --summary --per-rank both
}

@test "a directory without reports is an error, but a log without a table is not" {
    mkdir empty logs
    refuses 1 'expected files named drhook.prof.N' drhook2tsv empty
    refuses 1 'no default file names' omegah2tsv empty
    echo '20260101 120000.100 INFO             PET0 Finalizing' > logs/PET0.ESMF_LogFile
    refuses 1 'in this directory, found none' esmf2tsv logs
    cp "$SMALL/esmf-log.txt" logs/PET3.ESMF_LogFile
    exits 0 esmf2tsv logs
    says 'logs that hold no table'
}

@test "an empty or missing file among sound ones is an error, and they are kept" {
    : > empty
    exits 1 drhook2tsv empty missing "$SMALL/drhook.txt"
    says 'empty:1: expected a Dr.Hook time profile, found empty input' 'missing: cannot open'
    pick name < out | is SOLVE MAIN SOLVE
}

@test "another format's report names its converter" {
    refuses 1 'try esmf2tsv' drhook2tsv "$SMALL/esmf.txt"
    refuses 1 'try gptl2tsv' esmf2tsv "$SMALL/gptl.txt"
    refuses 1 'try omegah2tsv' gptl2tsv "$SMALL/omegah.txt"
    refuses 1 'try mpilog2tsv' omegah2tsv "$SMALL/swift.txt"
    refuses 1 'try drhook2tsv' mpilog2tsv "$SMALL/drhook.txt"
    refuses 1 'try esmf2tsv' folded2tsv --unit s "$SMALL/esmf.txt"
    timers | refuses 1 'converted already' gptl2tsv
}

@test "a compressed file under a default name is a note, or an error if it is a rank of the run" {
    mkdir runs ranks
    cp "$SMALL/gptl-summary.txt" runs/e3sm_timing_stats.1
    gzip -c "$SMALL/gptl-summary.txt" > runs/e3sm_timing_stats.2.gz
    cp "$DATA"/esmf/v891-dup-4pet/* ranks
    gzip ranks/ESMF_Profile.2
    gzip -c ranks/ESMF_Profile.1 > ranks/ESMF_Profile.1.gz
    for tool in gptl2tsv prof2tsv; do
        exits 0 $tool runs
        says 'runs/e3sm_timing_stats.2.gz: note:' zcat
    done
    for tool in esmf2tsv prof2tsv; do
        exits 1 $tool ranks
        grep -v 'note:' err | cut -d : -f 2 | is ' ranks/ESMF_Profile.2.gz'
        pick rank < out | uniq | is 0 1 3
        exits 0 $tool --summary ranks
    done
}

@test "an archive is named as the cause" {
    tar -C "$DATA/gptl" -cf reports.tar cime-12r-2t
    printf 'PK\003\004\n' | cat - "$SMALL/gptl.txt" > reports.zip
    for tool in gptl2tsv drhook2tsv prof2tsv statsum; do
        refuses 1 'found a tar or zip archive; unpack it' $tool reports.tar
        refuses 1 'found a tar or zip archive' $tool < reports.zip
    done
}

@test "a second --run gets a note" {
    exits 0 drhook2tsv --run a "$DATA/drhook/serial" --run b
    says 'only the last --run counts'
    pick run < out | uniq | is b
}

@test "--all-columns appends the format's columns after those that were named" {
    esmf2tsv --column pes --all-columns "$SMALL/esmf.txt" | sed -n 1p | cut -f 10- | tr '\t' ' ' |
        is 'pes call_mean call_min call_max'
}
