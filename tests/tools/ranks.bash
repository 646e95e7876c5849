FILTERS+=(rankbalance rankoutliers rankmap msgblame 'treerename L+ l')

input_for_rankbalance() {
    awk -v ranks=16 -v regions=3 -v slow='4|5' -v writer=0 -v servers=1 -f "$SUPPORT/model-run.awk"
}

input_for_rankoutliers() {
    input_for_rankbalance
}

input_for_rankmap() {
    input_for_rankbalance
}

input_for_msgblame() {
    mpilog2tsv -q "$DATA/swift/hydro3-2019" | msgmatch -q | awk -F'\t' 'NR == 1 || ($13 > 0 && ++late <= 12)'
}
