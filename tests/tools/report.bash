FILTERS+=(profreport statbudget)

input_for_profreport() {
    awk -v ranks=8 -v regions=3 -v slow=4 -v writer=0 -f "$SUPPORT/model-run.awk"
}
