# A seeded model of a parallel run, which writes its timers. Each rank has a clock, and a halo
# exchange waits for the latest. With fixed=1 the cause is taken out and the noise stays, so the
# difference of the two wall times is the true gain.
#
#   awk -v cause=NAME -v size=0.8 -v ranks=16 -v seed=3 [-v fixed=1] -f parallel-run.awk

function noise() {
    state = (state * 16807) % 2147483647
    return 0.99 + 0.02 * state / 2147483647
}

function spend(rank, path, seconds) {
    clock[rank] += seconds
    if (!((rank, path) in calls)) {
        order[rank, ++regions[rank]] = path
        low[rank, path] = seconds
    }
    calls[rank, path]++
    self[rank, path] += seconds
    if (seconds < low[rank, path]) low[rank, path] = seconds
    if (seconds > high[rank, path]) high[rank, path] = seconds
}

function wait_for_all(path, least,    rank, latest) {
    for (rank = 0; rank < ranks; rank++) if (clock[rank] > latest) latest = clock[rank]
    for (rank = 0; rank < ranks; rank++) spend(rank, path, latest - clock[rank] + least)
}

function is(name) { return cause == name && !fixed }

# Uneven work has the same mean as even work, so that fixing it only moves it.
function factor(region, rank, step,    few, slope) {
    few = int(ranks / 4)
    slope = size * (rank / (ranks - 1) - 0.5)
    if (is("slow") && rank >= 2 && rank < 4) return 1 + size / 2
    if ((is("uneven") || is("hidden")) && region == "convection") return rank < few ? 1 + size * 2 : 1 - size * 2 * few / (ranks - few)
    if (is("moving") && region == "convection") return rank == step % ranks ? 1 + size * 3 : 1 - size * 3 / (ranks - 1)
    if (is("opposed") && region != "convection") return 1 + (region == "dynamics" ? slope : -slope * 30 / 24)
    if (is("cancelling") && region != "dynamics") return 1 + (region == "convection" ? slope : -slope * 16 / 24)
    return 1
}

function work(region, seconds, step,    rank) {
    for (rank = 0; rank < ranks; rank++) spend(rank, region, seconds * noise() * factor(region, rank, step))
}

BEGIN {
    transfer = is("network") ? 0.015 * size : 0.001
    state = seed * 7919 + 1
    work("initialize", is("startup") ? 3 * size : 0.05)
    for (step = 0; step < 48; step++) {
        work("dynamics", 0.030, step)
        wait_for_all("halo_exchange", transfer)
        work("radiation", 0.024, step)
        work("convection", 0.016, step)
        if (is("serial")) spend(0, "budgets", 0.03 * size)
        if (is("writer")) spend(0, "write_history", 0.03 * size)
        if (is("output")) work("write_history", 0.04 * size)
        if (cause == "hidden") wait_for_all("mass_fixer", 0.0005)
        wait_for_all("halo_exchange", transfer)
    }
    print "run\trank\tthread\tcalls\tincl_s\tself_s\twall_s\tname\tpath\tcall_min\tcall_max"
    for (rank = 0; rank < ranks; rank++)
        for (i = 1; i <= regions[rank]; i++) {
            key = rank SUBSEP order[rank, i]
            printf "r\t%d\t0\t%d\t%.6f\t%.6f\t%.6f\t%s\t%s\t%.6f\t%.6f\n", rank, calls[key], self[key], self[key],
                clock[rank], order[rank, i], order[rank, i], low[key], high[key]
        }
}
