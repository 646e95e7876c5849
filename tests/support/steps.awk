# The log of a made-up run, with known causes of dear steps, or with none. Set these with -v:
#
#   n             how many steps (default 100), each of `base` seconds (default 1)
#   noise         the largest relative error of a step's time (default 0), drawn from `seed`
#   first         seconds added to the first step
#   every, dear   every so many steps, `dear` seconds are added
#   stalls        a list of steps, to which `stall` seconds are added
#   from, to      `slower` seconds are added to these steps (by default to the last)
#   drift         each step takes so many seconds more than the one before
#   dt            the model's seconds in a step (default 30)
#   running       if 1, the closing line is left out
#   format        wrf (the default) or swift, whose steps can have `idle` seconds, and whose stalls
#                 have the properties `props`

# Park and Miller's generator, since each awk has its own rand().
function uniform() {
    seed = seed * 16807 % 2147483647
    return seed / 2147483647
}

function seconds_of(step,    t) {
    t = base * (1 + noise * (2 * uniform() - 1)) + drift * (step - 1)
    if (step == 1) t += first
    if (every && step % every == 0) t += dear
    if (step in is_stall) t += stall
    if (step >= from && step <= to) t += slower
    return t
}

function days_in(year, month) {
    if (month == 2) return 28 + (year % 4 == 0 && (year % 100 || year % 400 == 0))
    return 30 + (month + (month > 7)) % 2
}

function next_stamp() {
    for (clock += dt; clock >= 86400; clock -= 86400) {
        if (++day > days_in(year, month)) { day = 1; month++ }
        if (month > 12) { month = 1; year++ }
    }
    return sprintf("%d-%02d-%02d_%02d:%02d:%02d", year, month, day, clock / 3600, clock / 60 % 60, clock % 60)
}

BEGIN {
    if (n == "") n = 100
    if (base == "") base = 1
    if (dt == "") dt = 30
    if (to == "") to = n
    year = 2031
    month = day = 1
    seed = 12345 + 7919 * seed
    uniform()
    for (i = split(stalls, list, ","); i; i--) is_stall[list[i]]
    if (format == "swift") print "# Step Time Time-step Updates Wall-clock time [ms] Props Dead time [ms]"
    for (step = 1; step <= n; step++)
        if (format == "swift")
            printf "%d %e %e 500 %.3f %d %.3f\n", step, step * dt, dt, 1000 * seconds_of(step), (step in is_stall) * props, 1000 * idle
        else
            printf "Timing for main: time %s on domain   1: %10.5f elapsed seconds\n", next_stamp(), seconds_of(step)
    if (format != "swift" && !running) print "wrf: SUCCESS COMPLETE WRF"
}
