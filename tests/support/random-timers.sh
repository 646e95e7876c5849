#!/bin/sh
# random-timers.sh SEED RANKS: a stream of small random trees, with recursion, on two threads.
awk -v seed="$1" -v ranks="$2" '
    function grow(path, depth,    self, incl, i, name) {
        name = substr("abcdefgh", 1 + int(rand() * rand() * 8), 1)
        path = (depth ? path ";" : "") name
        incl = self = int(rand() * 20) * 125
        for (i = depth < 4 ? int(rand() * 3) : 0; i > 0; i--)
            incl += grow(path, depth + 1)
        printf "r\t%d\t%d\t%d\t%.3f\t%.3f\t\t%s\t%s\n", rank, thread, 1 + rand() * 9, incl / 1000,
            self / 1000, name, path
        return incl
    }
    BEGIN {
        srand(seed)
        print "run\trank\tthread\tcalls\tincl_s\tself_s\twall_s\tname\tpath"
        for (rank = 0; rank < ranks; rank++)
            for (root = 0; root < 3; root++) {
                thread = root % 2
                grow("", 0)
            }
    }'
