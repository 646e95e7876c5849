FILTERS+=(statdiff statscale)

input_for_statdiff() {
    timers 'a|0|0|1|2.0|2.0||x' 'b|'{0,1}'|0|1|1.5|1.5||x' | statsum
}

input_for_statscale() {
    input_for_statdiff
}
