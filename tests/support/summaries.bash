# summaries 'RUN|RUN_RANKS|RUN_S|RANKS|CALLS|MEAN|MAX|PATH'...: of incl_s. The name comes from the path.
summaries() {
    records 'run|run_ranks|run_s|ranks|calls|mean|max|path|name|metric'
    records "$@" | awk -F'\t' -v OFS='\t' '{ name = $8; sub(/.*;/, "", name); print $0, name, "incl_s" }'
}

# unpack FOLDER/runs.tar.xz: takes a series of real runs from the samples into the present folder.
unpack() {
    needs_samples
    tar -xf "$SAMPLES/$1"
}

# fits_width: no line of standard input is wider than a table may be.
fits_width() {
    awk 'length > 100' | is
}
