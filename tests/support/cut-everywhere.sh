#!/bin/sh
# cut-everywhere.sh FILE COLUMNS COMMAND...: gives the command every beginning of the file, or with
# CUT_STEP in the environment every such-th one and those that end a line. It holds that:
#   - the whole file gives records, with status 0;
#   - a cut gives status 0, or 1 or 3 with a message;
#   - whatever the status, each record is one of the whole file's in those columns, or has unknown
#     values in place of some. Only the record of an unfinished last line may differ, and only with
#     the note that says so. CUT_ALSO in the environment has more records that are right, a line each;
#   - a cut gives no fewer records than one at the end of an earlier line, so nothing sound is lost;
#   - records appear as the file grows, and not all at its end.
# The cuts that had status 0 are left in the file "accepted".
set -eu
file=$1 columns=$2
shift 2
rm -rf cuts
mkdir cuts
awk -v step="${CUT_STEP:-1}" '
    function cut(text, kind,    name) {
        name = "cuts/" ++count
        if (kind == "line" || count % step == 0) {
            printf "%s", text > name
            close(name)
            print name, kind
        }
    }
    { for (i = 0; i <= length($0); i++) cut(before substr($0, 1, i), i ? "byte" : "line")
      before = before $0 "\n" }' "$file" > list
"$@" < "$file" > whole 2> /dev/null || { echo "the whole file has status $?" && exit 1; }
while read -r name kind; do
    status=0
    "$@" < "$name" > "$name.out" 2> "$name.err" || status=$?
    echo "$name $kind $status"
done < list > results
awk -v columns="$columns" '
    function fail(why) { if (++failed <= 5) print name ": " why }
    function add_right(record,    field, i) {
        right++
        for (i = split(record, field, "\t"); i > 0; i--)
            whole[right, i] = field[i]
    }
    function is_in_whole(record,    field, k, i, same) {
        split(record, field, "\t")
        for (k = 1; k <= right; k++) {
            same = 1
            for (i = 1; same && i <= n; i++)
                same = field[wanted[i]] == "" || field[wanted[i]] "" == whole[k, wanted[i]] ""
            if (same)
                return 1
        }
    }
    BEGIN {
        n = split(columns, wanted, ",")
        for (getline < "whole"; (getline record < "whole") > 0; records++)
            add_right(record)
        for (k = split(ENVIRON["CUT_ALSO"], also, "\n"); k > 0; k--)
            add_right(also[k])
        printf "" > "accepted"
    }
    {
        name = $1
        messages = excused = count = 0
        for (; (getline line < (name ".err")) > 0; messages++)
            excused = excused || ($2 == "byte" && line ~ /no newline/)
        if ($3 == 0)
            print name > "accepted"
        else if (($3 != 1 && $3 != 3) || !messages)
            fail("status " $3 (messages ? "" : " without a message"))
        for (getline record < (name ".out"); (getline record < (name ".out")) > 0; count++)
            if (!is_in_whole(record) && excused-- <= 0)
                fail("status " $3 " with " record)
        close(name ".err")
        close(name ".out")
        if (count < kept)
            fail(count " records, where a shorter cut has " kept)
        if ($2 == "line")
            kept = count
        partial += count > 0 && count < records
    }
    END {
        name = "the whole file"
        if (!records)
            fail("no records")
        if (records > 1 && !partial && !ENVIRON["CUT_ALL_OR_NOTHING"])
            fail("no cut gives some of its records")
        exit failed > 0
    }' results
