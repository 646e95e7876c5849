#!/usr/bin/env bash
# The tools that compare runs, on a thousand runs of 1,300 regions. Each must take at most 2 s of
# CPU time and 128 MB.
set -euo pipefail

# series STEP: summaries of a coupled model, where each run has STEP more ranks than the last.
series() {
    awk -v step="$1" -v OFS='\t' 'BEGIN {
        srand(1)
        print "run\tmetric\tpct\tmean\tmin\tmax\tstdev\texcess\timbal_pct\tsum\tn\tranks\tthreads\tcalls\tper_call" \
            "\tmin_rank\tmin_thread\tmax_rank\tmax_thread\tincl_s\tself_s\trun_ranks\trun_s\tname\tpath"
        name[0] = path[0] = "[driver] RunPhase1"
        for (i = 1; i < 1300; i++) {
            name[i] = i == 1 ? "[MED-TO-OCN] RunPhase1" : i < 10 ? "[C" i "] RunPhase1" : "module_" i % 97 ":routine_" i
            path[i] = path[i < 10 ? 0 : 2 + i % 8] ";" name[i]
        }
        for (run = 0; run < 1000; run++) {
            n = 512 + step * run
            total = (100 + 400000 / n) * (1 + rand() / 50)
            for (i = 0; i < 1300; i++) {
                t = total / (1 + i) * (1 - rand() / 20)
                printf "night-%04d\tincl_s\t%.9f\t%.9f\t%.4f\t%.4f\t%.9f\t%.9f\t18.181818182\t%.4f\t%d\t%d\t1\t%d\t%.12f" \
                    "\t3\t0\t77\t0\t%.4f\t%.4f\t%d\t%.9f\t%s\t%s\n", run, 100 * t / total, t, 0.9 * t, 1.1 * t, t / 30,
                    t / 10, t * n, n, n, 96 * n, t / 96, t * n, t * n / 2, n, total, name[i], path[i]
            }
        }
    }'
}

# check INPUT COMMAND: the least CPU time of several rounds, and the peak memory.
check() {
    local command="$2 -q $1 > /dev/null" memory TIMEFORMAT='%U %S'
    memory=$(measure 1 "$command" | cut -d' ' -f 2)
    for _ in $(seq "$ROUNDS"); do
        { time sh -c "$command"; } 2>&1
    done | awk -v work="$2 ($1)" -v kb="$memory" 'NR == 1 || $1 + $2 < least { least = $1 + $2 }
        END { printf "%-58s %6.2f %6.1f  %s\n", work, least, kb / 1024, least <= 2 && kb <= 128 * 1024 ? "met" : "MISSED" }'
}

series 0 > history
series 8 > sizes
printf '%-58s %6s %6s  %s\n' '1,000 runs of 1,300 regions' 'CPU s' MB '2 s, 128 MB'
check history statgate
check history 'statgate --history 1000'
check history "statgate --each --match '*'"
check history statdiff
check history 'statdiff --top 10 --per module_10:routine_10'
check sizes statscale
check sizes 'statscale --table'
check sizes 'statscale --predict 16384'
check sizes 'statscale --predict 16384 --sort lost --table'
check history 'statlayout --days 5'
check sizes 'statlayout --propose --ranks 100000'
check history 'statgate --loop'
check sizes 'statscale --loop'
check history statbudget
