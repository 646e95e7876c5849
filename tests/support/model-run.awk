# The timers of a made-up model with a known fault, or with none. Set these with -v:
#
#   ranks    how many compute (default 64), each with `regions` regions of work (default 8)
#   noise    the largest relative error of a time (default 0.005), drawn from `seed`
#   slow     a regular expression for the ranks that take 10% longer over all their work
#   writer   a rank that also spends 7 s in write_output
#   servers  how many I/O servers follow the other ranks
#   width    the ranks form a grid this wide, over which convection varies
#   roles    the ranks are parted among this many components, which share only `main`
#   node     adds the column host, with this many ranks to a node
#   shuffle  if 1, the ranks come in no order
#
# Region k takes 100 / k seconds. Every rank then waits in mpi_wait until 1.25 times their sum.

# Park and Miller's generator, since each awk has its own rand().
function uniform() {
    seed = seed * 16807 % 2147483647
    return seed / 2147483647
}

function timer(rank, name, calls, seconds) {
    printf "model\t%d\t0\t%d\t%.4f\t%.4f\t\t%s\t%s%s\n", rank, calls, seconds, seconds, name, name,
        node ? "\tnode" int(rank / node) : ""
    return seconds
}

# It changes slowly from row to row, and does not repeat along a row.
function convection(x, y) {
    return 10 + 4 * sin(phase[x] + y * 0.2) + 3 * cos(y * 0.15)
}

function compute(rank,    speed, busy, k, prefix) {
    speed = slow != "" && rank ~ "^(" slow ")$" ? 1.1 : 1
    prefix = roles ? "component" rank % roles "_" : ""
    busy = timer(rank, "main", 1, 0.01)
    for (k = 1; k <= regions; k++)
        busy += timer(rank, prefix "step" k, 100 * k, 100 / k * speed * (1 + noise * (2 * uniform() - 1)))
    if (width)
        busy += timer(rank, "convection", 100, convection(rank % width, int(rank / width)))
    if (writer != "" && rank == writer)
        busy += timer(rank, "write_output", 4, 7)
    timer(rank, "mpi_wait", 100, span - busy)
}

function serve(rank) {
    timer(rank, "main", 1, 0.01)
    timer(rank, "mpi_recv", 4, span - 0.01 - timer(rank, "serve_output", 4, 50))
}

BEGIN {
    if (ranks == "") ranks = 64
    if (regions == "") regions = 8
    if (noise == "") noise = 0.005
    first_seed = seed = 12345 + 1000 * seed
    for (k = 1; k <= regions; k++) span += 1.25 * 100 / k
    for (k = 0; k < width; k++) phase[k] = 6.28 * uniform()
    all = ranks + servers
    for (i = 0; i < all; i++) order[i] = i
    for (i = all - 1; shuffle && i > 0; i--) {
        k = int(uniform() * (i + 1))
        swapped = order[i]; order[i] = order[k]; order[k] = swapped
    }
    print "run\trank\tthread\tcalls\tincl_s\tself_s\twall_s\tname\tpath" (node ? "\thost" : "")
    for (i = 0; i < all; i++) {
        # A rank's times must not depend on the order.
        seed = (first_seed + order[i] * order[i] * 31 + order[i] * 104729) % 2147483646 + 1
        uniform(); uniform()
        if (order[i] < ranks) compute(order[i]); else serve(order[i])
    }
}
