#!/bin/sh
# fail-each.sh KIND TOOL ARGUMENT...: fails each call of that kind in turn. Every time, the tool must
# say so and exit with status 1.
set -eu
kind=$1 tool=$2
shift 2
call=1
while :; do
    status=0
    FAULT="$kind $call" "faulty-$tool" "$@" > out 2> err || status=$?
    read -r first < err || first=
    [ "$first" = '[fault]' ] || break
    if [ $status -ne 1 ] || ! grep -Eq 'out of memory|cannot (read|write)' err; then
        echo "$tool $*: status $status after $kind $call failed"
        cat err
        exit 1
    fi
    call=$((call + 1))
done
[ $call -gt 1 ] && [ "$status" -eq 0 ]
