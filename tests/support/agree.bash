# agree TOLERANCE EXPECTED ACTUAL: files of KEY|VALUE... lines have the same keys, and values
# that differ by no more than the tolerance. An expected value of * is not compared.
agree() {
    awk -F'|' -v tolerance="$1" '
        FILENAME == ARGV[1] { expected[$1] = $0; next }
        !($1 in expected) { print "unexpected: " $0; failed = 1; next }
        {
            n = split(expected[$1], values, "|")
            wrong = n != NF
            for (i = 2; i <= n; i++)
                if (values[i] != "*" && ((values[i] == "") != ($i == "") ||
                    values[i] - $i > tolerance || $i - values[i] > tolerance))
                    wrong = 1
            if (wrong) { print "expected " expected[$1] ", got " $0; failed = 1 }
            delete expected[$1]
            compared++
        }
        END {
            for (key in expected) { print "missing: " expected[key]; failed = 1 }
            if (!compared) { print "nothing was compared"; failed = 1 }
            exit failed
        }' "$2" "$3"
}
