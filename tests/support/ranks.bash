# Shared by the tests of the rank tools.

# model NAME=VALUE...: a made-up run; see model-run.awk.
model() {
    local setting settings=()
    for setting; do
        settings+=(-v "$setting")
    done
    awk ${settings[@]+"${settings[@]}"} -f "$SUPPORT/model-run.awk"
}

# self_times 'RANK|SELF|PATH'...: timers of the run r, called once on thread 0.
self_times() {
    timers "$(printf '%s\n' "$@" | sort -s -n | sed 's/^\([^|]*\)|\([^|]*\)|/r|\1|0|1|\2|\2||/')"
}

# rounded PLACES: rounds each decimal number in lines from pick.
rounded() {
    awk -F'|' -v OFS='|' -v places="$1" '{
        for (i = 1; i <= NF; i++) if ($i ~ /^-?[0-9]+\.[0-9]+$/) $i = sprintf("%." places "f", $i)
        print }'
}

# reads TEXT...: the table on standard input fits 100 columns and, however it is wrapped, has each text.
reads() {
    cat > table
    awk 'length > 100 { print "too long: " $0; exit 1 }' table
    tr '\n' ' ' < table | tr -s ' ' > err
    says "$@"
}

# real_run um|ufs: the timers of a real sample, converted once for each file of tests.
real_run() {
    local folder=$BATS_FILE_TMPDIR/$1
    if [ ! -d "$folder" ]; then
        mkdir "$folder"
        case $1 in
        um) tar -C "$folder" -xf "$SAMPLES/drhook/public/um-504/run.tar.xz" && drhook2tsv -q --run um "$folder" ;;
        ufs) tar -C "$folder" -xf "$SAMPLES/esmf/public/ufs-bmark-480/tables-480.tar.gz" && esmf2tsv -q --run ufs "$folder" ;;
        esac > "$folder.tsv"
    fi
    cat "$folder.tsv"
}
