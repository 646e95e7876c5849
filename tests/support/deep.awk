# One chain of `depth` regions, as a report in `format`.
function repeat(text, count,    all) {
    while (count-- > 0)
        all = all text
    return all
}
BEGIN {
    if (format == "drhook") {
        print "Profiling information for program='x', proc#1:"
        print "    #  % Time Cumul Self Total # of calls Self Total Routine@<thread-id>"
        print "    1 1.00 1.000 1.000 1.000 1 1.00 1.00    a@1"
        for (k = 1; k < depth; k++)
            print repeat(" ", k < 48 ? 96 - 2 * k : 1) "a"
    }
    if (format == "folded")
        print repeat("a;", depth - 1) "a 1"
    if (format == "esmf")
        print "Region Count Total (s) Self (s) Mean (s) Min (s) Max (s)"
    if (format == "gptl")
        print "Stats for thread 0:\n   Called Recurse Wall"
    if (format == "omegah")
        print "TOP-DOWN:\n========="
    for (k = 0; k < depth; k++) {
        if (format == "esmf")
            print indent "  a 1 1.0000 0.0000 1.0000 1.0000 1.0000"
        if (format == "gptl")
            print indent "  a" k " 1 - 1.000"
        if (format == "omegah")
            print indent "a 1 1"
        indent = indent (format == "omegah" ? "|  " : "  ")
    }
    if (format == "gptl")
        print "Total calls = 1"
}
