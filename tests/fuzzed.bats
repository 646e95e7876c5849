#!/usr/bin/env bats
# The smallest forms of what make fuzz has found. They matter most under the sanitizers.

load helpers

@test "a path can be rebuilt right beside its old name" {
    printf '%s\n' 'Stats for thread 0:' '   Called Recurse Wall' '  a 1 - 1.0' '    b 1 - 9.0' 'Total calls = 2' |
        gptl2tsv -q | pick path | is a b
}

@test "a part with a very long value is refused" {
    sed "/group/s/ / $(printf '%080d' 1)/" "$DATA/saved/part-1.tsv" | refuses 1 damaged statsum
}
