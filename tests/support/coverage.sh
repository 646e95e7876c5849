#!/bin/sh
# coverage.sh BUILD: lists the lines of lib that no test ran, and fails if they are over 5%.
set -eu
find "$1" -name '*.gcda' -exec gcov --stdout {} + | awk -F: '
    $3 == "Source" { file = $4 }
    file ~ /^lib\// && $2 + 0 > 0 && $1 !~ /-$/ {
        line = file ":" ($2 + 0)
        reached[line] += $1 !~ /#####|=====/
    }
    END {
        for (line in reached) {
            lines++
            if (reached[line])
                covered++
            else
                print line | "sort -t: -k1,1 -k2,2n"
        }
        close("sort -t: -k1,1 -k2,2n")
        printf "%d of %d lines of lib, %.1f%%\n", covered, lines, 100 * covered / lines
        exit covered < 0.95 * lines
    }'
