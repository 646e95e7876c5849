#!/bin/sh
# Checks the shape of lib: includes point one way, no two files need each other, no format includes
# another's files or the converter's state, and only the owners of padded memory make a Padded.
# Analyses neither print nor exit, and no folder has over 20 sources.
# shellcheck disable=SC2016 # $2 is awk's
set -eu
find lib -name '*.[ch]' | sort | xargs awk -F'"' '
    function complain(what) { print FILENAME " " what; failed = 1 }
    BEGIN {
        may["base"] = "base"
        may["stream"] = "base stream"
        may["analysis"] = "base stream analysis"
        may["convert"] = may["analysis"] " convert"
        may["render"] = may["analysis"] " render"
        may["formats"] = may["convert"] " formats"
        may["findings"] = may["formats"] " render findings"
        may["cli"] = may["findings"] " cli"
        makes_padded = "^lib/(base/(arena|buffer|input|intern|padded|padded_number)|stream/(cell|reader|timer_batch)" \
            "|convert/(job/fields|reader/outline)|formats/swift/(pending|row|swift))[.]"
    }
    /[(]Padded[)][{]/ && FILENAME !~ makes_padded { complain("must not make a Padded; use padded_part") }
    FILENAME ~ /^lib.(analysis|render|findings)/ && /diag_(fail|error|note|misuse|mute)|[^_]exit[(]/ {
        complain("must return its refusals and notes; see base/remarks.h")
    }
    FNR == 1 && FILENAME ~ /[.]c$/ {
        folder = FILENAME
        sub("/[^/]*$", "", folder)
        if (++sources[folder] == 21)
            complain("is the 21st source of its folder")
    }
    /^#include ".*[.]h"/ {
        split(FILENAME, from, "[/.]")
        split($2, to, "[/.]")
        if (index(" " may[from[2]] " ", " " to[1] " ") == 0 ||
            (from[2] to[1] == "formatsformats" && from[3] != to[2] && to[2] != "formats") ||
            (from[2] != "convert" && $2 == "convert/job/state.h"))
            complain("must not include " $2)
        unit = substr(FILENAME, 5, length(FILENAME) - 6)
        needed = substr($2, 1, length($2) - 2)
        needs[unit, needed]
        if (unit != needed && (needed, unit) in needs)
            complain("and " $2 " need each other")
    }
    END { exit failed }
'
