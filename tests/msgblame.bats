#!/usr/bin/env bats
# msgblame

load helpers
load support/messages
load support/ranks

@test "each instant is shared among the senders still missing" {
    # Rank 1 is missing alone for 2, with rank 2 for 4, and then rank 2 alone for 4.
    messages '1 2 0 2 10' '1 1 0 0 6' | msgblame | tr '\t' '|' |
        is 'run|step|src|dst|wait|unit' 'r|1|1|0|4.0|s' 'r|1|2|0|6.0|s'
}

@test "a sender counts once however many of its messages are missing, and gaps count for nobody" {
    messages '1 1 0 0 4' '1 2 0 0 4' '1 1 0 1 3' '1 1 0 2 4' '1 1 0 10 11' '1 1 0 11 12.5' | msgblame |
        pick src wait | is '1|4.5' '2|2.0'
}

@test "steps, receivers and runs are apart" {
    messages '2 1 0 0 1' '1 1 2 0 2' '1 1 0 0 3' > in
    sed 's/^r\([^u]\)/q\1/' in | msgblame in - | pick run step dst wait | is {r,q}{'|1|0|3.0','|1|2|2.0','|2|0|1.0'}
}

@test "a send that is in time causes no wait" {
    messages '1 1 0 5 5' '1 2 0 5 4' > in
    msgblame in | pick wait | is
    msgblame --table in | reads 'no rank waited'
}

@test "ticks too large for a double are exact" {
    unit=tick messages '1 1 0 9000000000000000001 9000000000000000004' | msgblame | pick wait unit | is '3.0|tick'
}

@test "messages without a lateness are left out, and alone are an error" {
    messages '0 1 0 0 9' '1 1 0 0 1' | exits 0 msgblame
    says 'leaving out 1 message'
    pick step wait < out | is '1|1.0'
    messages '0 1 0 0 9' | exits 1 msgblame
    says 'no message has a lateness'
}

@test "other records, and messages that lack a needed field, are refused" {
    requests 'r|1|0|1|send|x|1|8|1|2|s' | refuses 1 'msgmatch makes them' msgblame
    messages '1 1 0 0 1' | cut -f 1-9,11- | refuses 1 'stdin:2: expected a value for recv_posted' msgblame
    messages '1 1 0 0 1' | awk -F'\t' -v OFS='\t' 'NR > 1 { $8 = "1e30" } 1' | refuses 1 'overflows' msgblame
}

@test "the table names the sender that stands out, with its worst step" {
    messages '1 1 0 0 1' '2 1 0 0 4' '2 1 2 0 3' '1 2 1 0 2' | msgblame --table |
        reads 'rank 1 keeps others waiting most. It causes 80% of the 10.0 s' ' 1 8.000 80.0 2 7.000 2 0 5.000 '
}

@test "a sender stands out from twice the mean wait of the others, punctual ones too" {
    # The others cause 2 s and none. 2.1 / 4.1 = 51%, and 1.9 / 3.9 = 49%.
    messages '1 1 0 0 2.1' '2 2 0 0 2' '3 3 0 5 5' | msgblame --table | reads 'rank 1 keeps others waiting most. It causes 51%' \
        'for 3 senders' '2 of 3 messages were sent after' 'Next: see what rank 1 does before it sends'
    messages '1 1 0 0 1.9' '2 2 0 0 1' '3 3 0 0 1' | msgblame --table |
        reads 'no sender stands out. Rank 1 causes the most, but only 49%' 'Next: give the messages to statsum --metric lateness'
}

@test "of equal waits, the first step and the lowest receiver are the worst" {
    messages '1 1 2 0 3' '2 1 0 0 3' | msgblame --table | reads ' 1 6.000 100.0 1 3.000 2 0 3.000 '
}

@test "SWIFT on four ranks" {
    needs_samples
    mpilog2tsv --hz 2596149012 "$SAMPLES/swift/made/hydro4-2026" | msgmatch -q | msgblame -q > out
    pick wait < out | grep -c . | is 84
    statsum --by src --metric wait out | pick src sum | sort | rounded 5 | is 0\|0.06027 1\|0.06301 2\|0.06639 3\|0.06439
}
