#!/usr/bin/env bats
# SWIFT's timesteps.txt. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv "$RUNS/swift/planetary" > out
    total 'bin .*' self_s 3 < out | is '1508 5367.112'
    total 'bin .*' idle_s 3 < out | is '1508 4654.859'
    pick step self_s run_ranks < out | grep -E '^(2|1506)\|' | is '2|1.401072|8' '1506|55.279551|8'
    refuses 1 'never stepped' prof2tsv "$RUNS/swift/never-stepped"
    first_finding "$RUNS/swift/planetary" | is 'The mean thread is idle for 4654.9 s, or 87% of the run.'
}

@test "a row is a step in seconds, named by its higher bin" {
    exits 0 prof2tsv --column updates "$SMALL/swiftsteps.txt"
    is < err
    # Props 17 is 1 + 16, and 49 is 1 + 16 + 32.
    pick name step model_time self_s idle_s event updates < out | is 'bin 43|0|0.0|4.0|2.0|snapshot|800' \
        'bin 41|1|0.5|1.0|0.75||100' 'bin 42|2|1.0|2.0|1.0|restart|400' 'bin 41|3|1.5|1.0|0.25||100'
    pick rank calls run_ranks < out | uniq | is '0|1|2'
}

@test "the earliest layout has six columns" {
    prof2tsv "$SMALL/swiftsteps-early.txt" | pick name self_s idle_s run_ranks | is 'step|1.5||' 'step|0.5||' 'step|0.25||'
}

@test "on standard output, messages and sub-cycles are passed over" {
    exits 0 prof2tsv "$SMALL/swiftsteps-stdout.txt"
    is < err
    pick step self_s < out | is '0|4.0' '1|1.0'
}

@test "steps that a restart repeats are kept, with a note" {
    { cat "$SMALL/swiftsteps.txt" && tail -n 2 "$SMALL/swiftsteps.txt"; } | exits 0 prof2tsv
    says ':10: note: steps come again'
    pick step < out | is 0 1 2 3 2 3
}

@test "a damaged row is an error, and the others are kept" {
    for damage in 's/1000.000/thousand/' 's/ *750.000//' 's/5.000000e-01/half/' 's/1/one/'; do
        sed "7$damage" "$SMALL/swiftsteps.txt" | exits 1 prof2tsv
        says ':7: expected a number'
        pick step < out | is 0 2 3
    done
    head -n 5 "$SMALL/swiftsteps.txt" | refuses 1 ':5: expected rows' prof2tsv
}

@test "pasted rows are told which line they lack" {
    sed 1,5d "$SMALL/swiftsteps.txt" | refuses 1 '(format swiftsteps), but a line' prof2tsv
}

@test "the first finding is the idle threads" {
    first_finding "$SMALL/swiftsteps.txt" | is 'The mean thread is idle for 4.00 s, or 50% of the run.'
}
