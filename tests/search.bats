#!/usr/bin/env bats
# Which files and runs are read, and in which order.

load helpers

@test "backups and links to a file that has been read are skipped" {
    in_case backup-is-last-run
    ln -s slurm-1.out linked/latest.out
    prof2tsv run linked | pick run | uniq | is run/job.out linked/slurm-1.out
}

@test "a document with a table hides no run, and a folder without a report gets a note" {
    in_case runs-passed-over
    prof2tsv -q exp | pick run | uniq | holds exp/r1
    exits 0 prof2tsv nights
    says 'nights/d4: note: passing over'
}

@test "a pipe under a default name is not waited for" {
    in_case fifo-default-name
    mkfifo drhook.prof.3
    exits 1 prof2tsv .
    says drhook.prof.3
}

@test "a run that has only a summary is not dropped from a series" {
    in_case operand-of-other-kind-dropped
    prof2tsv -q day1 day2 day3 | treemerge | exits 3 statgate
}

@test "shares are the whole, and do not join the attempts of a job" {
    in_case share-loses-all
    prof2tsv --share 0/1 run | cmp - <(prof2tsv run)
    exits 1 prof2tsv --share 0/2 "$CASES/share-merges-attempts/run"
    says 'cannot tell the runs'
}

@test "two job logs are two runs" {
    in_case two-logs-become-two-ranks
    prof2tsv -q run | pick run rank | uniq | is run/slurm-{100,101}'.out|0'
}

@test "what may not be read is named" {
    in_case unreadable-skipped
    [ "$(id -u)" != 0 ] || skip 'root may read anything'
    chmod 0 runs/b runs/c/run.log
    exits 0 prof2tsv runs
    chmod 700 runs/b
    says 'runs/b: note' 'runs/c/run.log: note' 'Permission denied'
}

@test "--recursive finds runs at any depth, and below other runs" {
    mkdir -p t/a/b/c/d/e
    cp "$SMALL/amrex.txt" t/1.out
    cp "$SMALL/amrex.txt" t/a/b/c/d/e/2.out
    exits 1 prof2tsv t/a
    says --recursive
    prof2tsv --recursive t | pick run | uniq | is t/a/b/c/d/e/2.out t/1.out
}

@test "operands in a shell's order go by their numbers" {
    for day in 1 2 10; do
        mkdir day$day && cp "$SMALL/esmf-summary.txt" day$day/ESMF_Profile.summary
    done
    prof2tsv -q day* | pick run | uniq | is day1 day2 day10
    prof2tsv -q day10 day1 day2 | pick run | uniq | is day10 day1 day2
}

@test "every report gives the same records when mail has quoted it" {
    for file in $(small_reports --new); do
        sed 's/^/> /' "$file" | prof2tsv -q | cmp - <(prof2tsv -q < "$file")
    done
}
