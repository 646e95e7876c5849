FILTERS+=(statdiff statgate statlayout statscale)

input_for_statdiff() {
    timers 'a|0|0|1|2.0|2.0||x' 'b|'{0,1}'|0|1|1.5|1.5||x' | statsum
}

input_for_statgate() {
    timers {a,b}'|0|0|1|2.0|2.0||x' | statsum
}

input_for_statlayout() {
    timers 'a|'{0,1}'|0|1|'{'9.0|||CPL:RUN_LOOP','6.0|||CPL:RUN_LOOP;CPL:ATM_RUN'}
}

input_for_statscale() {
    input_for_statdiff
}
