FILTERS+=(stepeta stepsum)

input_for_stepsum() {
    awk -v n=20 -v first=4 -f "$SUPPORT/steps.awk" | prof2tsv
}

input_for_stepeta() {
    input_for_stepsum
}
