#!/bin/sh
# Checks that includes point one way, and that no reader includes another format's.
set -eu
awk -F'"' '
    BEGIN {
        may["base"] = "base"
        may["stream"] = "base stream"
        may["formats"] = "base stream formats"
        may["analysis"] = "base stream analysis"
        may["render"] = "base stream render"
        may["cli"] = "base stream formats analysis render cli"
        shared = " converter damage directory format outline runs sources "
    }
    /^#include "/ {
        split(FILENAME, from, "[/._]")
        split($2, to, "[/._]")
        wrong = index(" " may[from[2]] " ", " " to[1] " ") == 0
        if (from[2] to[1] == "formatsformats")
            wrong = from[3] != to[2] && index(shared, " " to[2] " ") == 0
        if (wrong) {
            print FILENAME " must not include " $2
            failed = 1
        }
    }
    END { exit failed }
' lib/*/*.[ch]
