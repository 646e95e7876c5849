#!/bin/sh
# cut-everywhere.sh FILE COLUMNS COMMAND...: gives the command every beginning of the file. Each
# must be an error, or give only records that the whole file gives, in those columns; but after a
# note on the missing newline, the records are not held to that.
set -eu
file=$1 columns=$2
shift 2
mkdir cuts
awk '{ for (i = 0; i <= length($0); i++) {
           name = "cuts/" ++count
           printf "%s%s", before, substr($0, 1, i) > name
           close(name)
       }
       before = before $0 "\n" }' "$file"
"$@" < "$file" 2> /dev/null | cut -f "$columns" > whole
for beginning in cuts/*; do
    status=0
    "$@" < "$beginning" > "$beginning.out" 2> "$beginning.err" || status=$?
    case $status in
    0) echo "$beginning" ;;
    1 | 3) [ -s "$beginning.err" ] || { echo "$beginning: no message" >&2 && exit 1; } ;;
    *) cat "$beginning.err" >&2 && exit 1 ;;
    esac
done > accepted
awk -F'\t' -v columns="$columns" '
    NR == FNR { whole[$0]; next }
    {
        beginning = $0
        noted = 0
        while ((getline line < (beginning ".err")) > 0)
            noted = noted || line ~ /no newline/
        while (!noted && (getline < (beginning ".out")) > 0) {
            n = split(columns, wanted, ",")
            record = $(wanted[1])
            for (i = 2; i <= n; i++)
                record = record "\t" $(wanted[i])
            if (!(record in whole)) {
                print beginning ": status 0 with " record
                failed = 1
            }
        }
        close(beginning ".err")
        close(beginning ".out")
    }
    END { exit failed }' whole accepted
