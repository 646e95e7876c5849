#!/usr/bin/env bats
# How prof2tsv finds reports, and which it takes.

load helpers

binary_file() {
    { printf 'CDF\001' && head -c 2000 /dev/zero && cat "$SMALL/gptl.txt"; } > "$1"
}

@test "for a released format it writes what that format's tool writes" {
    for run in "$DATA"/{drhook/*,esmf/v*,gptl/*}/ "$DATA"/omegah/driver-{plain,3ranks-tagged}.txt "$DATA/swift/hydro3-2019"; do
        tool=${run#"$DATA"/}
        tool=${tool%%/*}2tsv
        echo "$run"
        diff <(prof2tsv -q --all-columns "$run" 2>&1 | sed 's/^prof2tsv//') \
            <("${tool/swift/mpilog}" -q --all-columns "$run" 2>&1 | sed 's/^[a-z]*2tsv//')
    done
}

@test "in a directory, default names come before other text, and that before the folders below" {
    mkdir -p run/a/b/c/d
    cp "$SMALL/esmf.txt" run/a/b/c/d/ESMF_Profile.0
    refuses 1 'within three levels below it, found none' prof2tsv run
    cp "$SMALL/esmf.txt" run/a/b/c/ESMF_Profile.0
    prof2tsv run | pick run | uniq | is run/a/b/c
    cp "$SMALL/mpas.txt" run/slurm-7.out
    prof2tsv run | pick run | uniq | is run/slurm-7.out
    cp "$SMALL/drhook.txt" run/drhook.prof.1
    prof2tsv run | pick run name | sed -n 1p | is 'run|SOLVE'
}

@test "each folder below is a run, and a link to one does not repeat it" {
    mkdir -p runs/n{2,10}
    cp "$SMALL/drhook.txt" runs/n2/drhook.prof.1
    cp "$SMALL/drhook.txt" runs/n10/drhook.prof.1
    ln -s n10 runs/latest
    prof2tsv runs | pick run | uniq | is runs/n2 runs/n10
}

@test "a default name without a table does not hide the job log" {
    mkdir run
    echo '20260101 120000.100 INFO             PET0 Finalizing' > run/PET0.ESMF_LogFile
    cp "$SMALL/fms.txt" run/out
    exits 0 prof2tsv run
    pick run < out | uniq | is run/out
}

@test "binary files, pipes and folders that cannot be read are passed over" {
    mkdir run
    binary_file run/restart
    mkfifo run/pipe
    ln -s nowhere run/dangling
    gzip -c "$SMALL/gptl.txt" > run/old.log.gz
    refuses 1 'found none' prof2tsv run
    cp "$SMALL/mpas.txt" run/job.log
    exits 0 prof2tsv run
    is < err
}

@test "hidden files and those named as binary are not searched" {
    mkdir run
    cp "$SMALL/mpas.txt" run/.job.log.swp
    cp "$SMALL/mpas.txt" run/history.nc
    refuses 1 'found none' prof2tsv run
}

@test "an empty file of the first rank is an error, and the next rank is still read" {
    mkdir run
    : > run/drhook.prof.1
    cp "$SMALL/drhook.txt" run/drhook.prof.2
    exits 1 prof2tsv run
    says drhook.prof.1
    holds SOLVE out
}

@test "of several formats it takes per-rank reports before summaries and trees before flat tables" {
    cat "$SMALL"/{fms,mpas}.txt > log
    exits 0 prof2tsv < log
    says 'reading the format mpas; there is also fms'
    prof2tsv < "$SMALL/mpas.txt" | cmp - out
    cat "$SMALL/drhook.txt" >> log
    prof2tsv -q < log | pick name | is SOLVE MAIN SOLVE
    prof2tsv -q --summary < log | cmp - out
    prof2tsv --format fms < log | cmp - <(prof2tsv < "$SMALL/fms.txt")

    mkdir run
    cp "$SMALL/esmf-summary.txt" run/ESMF_Profile.summary
    cp "$SMALL/drhook.txt" run/drhook.prof.1
    exits 0 prof2tsv run
    says 'run: note: reading the format drhook; there is also esmf'
    prof2tsv -q --summary run | pick name | sed -n 1p | is '[ESMF]'
}

@test "a format far behind the first is still named" {
    { cat "$SMALL/fms.txt" && seq 900000 && cat "$SMALL/mpas.txt"; } | exits 0 prof2tsv
    says 'reading the format fms; there is also mpas'
}

@test "--list shows what is there" {
    mkdir run
    cp "$DATA"/esmf/v891-plain-6pet/* "$DATA"/drhook/names/* run
    prof2tsv --list run | tr '\t' '|' | is 'format|kind|files|run' 'drhook|timer|4|run' 'esmf|timer|6|run' 'esmf|summary|1|run'
    cat "$SMALL"/{gptl-summary,swift}.txt > log
    prof2tsv --list log | pick format kind files run | is 'gptl|summary|1|log' 'swift|request|1|.'
    echo nothing | exits 1 prof2tsv --list
    says 'found none'
}

@test "--formats lists the names that --format takes" {
    prof2tsv --formats | pick format | sort | xargs |
        is 'amrex cice cime cmaq drhook enzo esmf flash fms gadget gptl gstats icon mitgcm mpas nemo nemowait omegah oops petsc ramses roms swift swiftsteps tau ufs um wrf'
    prof2tsv --formats | pick format kinds | holds -x 'esmf|timer,summary'
    refuses 2 '--format: expected drhook, esmf' prof2tsv --format folded
}

@test "a kind or a metric that the report lacks is named" {
    refuses 1 'expected per-rank tables, found' prof2tsv --per-rank "$SMALL/mpas.txt"
    exits 0 prof2tsv --metric incl_s "$SMALL/drhook.txt"
    says '--metric has no effect'
    exits 1 prof2tsv --column pes "$SMALL/drhook.txt"
    says "no table has the heading 'pes'"
}

@test "of formats of equal merit, a directory gives the one with more files" {
    mkdir run
    cp "$SMALL/esmf.txt" run/ESMF_Profile.0
    cp "$SMALL/gptl.txt" run/timing.0
    cp "$SMALL/gptl.txt" run/timing.1
    exits 0 prof2tsv run
    says 'reading the format gptl; there is also esmf'
    cp "$SMALL/esmf.txt" run/ESMF_Profile.1
    cp "$SMALL/esmf.txt" run/ESMF_Profile.2
    exits 0 prof2tsv run
    says 'reading the format esmf; there is also gptl'
}
