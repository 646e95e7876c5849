#!/usr/bin/env bash
# prof2tsv on the inputs that grow large, beside a count of their words.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$(dirname "$0")/race.bash"

# tau_run DIRECTORY RANKS ROUTINES: each routine has a flat row, and a call path up to five deep.
tau_run() {
    mkdir "$1"
    awk -v directory="$1" -v ranks="$2" -v routines="$3" 'BEGIN {
        for (i = 0; i < 40; i++)
            metadata = metadata "<attribute><name>Setting " i "</name><value>some value</value></attribute>"
        path[0] = ".TAU application"
        for (i = 1; i <= routines; i++) {
            name[i] = i % 4 ? "void step_" i "(double *, int) C [{model_" i % 9 ".c} {" i ",1}-{" i + 40 ",1}]  " \
                            : "MPI_Call_" i "()  "
            path[i] = path[int(i / 5)] " => " name[i]
        }
        for (rank = 0; rank < ranks; rank++) {
            file = directory "/profile." rank ".0.0"
            print 2 * routines + 1, "templated_functions_MULTI_TIME" > file
            print "# Name Calls Subrs Excl Incl ProfileCalls # <metadata>" metadata "</metadata>" > file
            print "\"" path[0] "\" 1 4 900 900000000 0 GROUP=\"TAU_DEFAULT\" " > file
            for (i = 1; i <= routines; i++) {
                self = int(10 ^ (1 + 7 * rand()))
                values = sprintf("\" %d %d %d %d 0 GROUP=\"", 10 ^ (5 * rand()), 10 ^ (3 * rand()), self, 2 * self)
                print "\"" name[i] values "TAU_USER\" " > file
                print "\"" path[i] values "TAU_CALLPATH|TAU_USER\" " > file
            }
            print "0 aggregates" > file
            close(file)
        }
    }'
}

# wrf_log STEPS: three domains with a ratio of 3, so that 13 steps make one of domain 1.
wrf_log() {
    awk -v steps="$1" '
        function line(label, word, domain, width, seconds) {
            printf "Timing for %s %s domain %" width "d: %10.5f elapsed seconds\n", label, word, domain, seconds
            return seconds
        }
        function step(domain,    i, seconds, date) {
            date = sprintf("2031-02-03_%02d:%02d:%02d", done / 3600 % 24, done / 60 % 60, done % 60)
            seconds = rand()
            if (count[domain]++ % 200 == 0)
                seconds += line("Writing wrfout_d0" domain "_" date, "for", domain, "8", 3 * rand())
            for (i = 0; domain < 3 && i < 3; i++)
                seconds += step(domain + 1)
            done++
            return line("main: time " date, "on", domain, "3", seconds)
        }
        BEGIN { print "taskid: 0 hostname: n1"; while (done < steps) step(1); print "wrf: SUCCESS COMPLETE WRF" }'
}

# cpu_txt BLOCKS: GADGET-4's blocks of 35 lines and 2 kB, whose total rises by a second a step.
cpu_txt() {
    awk -v blocks="$1" 'BEGIN {
        row = "%-20s %10.2f %6.1f%% %10.2f %6.1f%%\n"
        for (i = 0; i < 31; i++)
            rows = rows sprintf(row, (i % 4 ? "    walk" : "  tree") i, 0, 0, i % 4 ? 1 : 4, 0)
        for (step = 0; step < blocks; step++) {
            printf "Step %d, Time: %g, CPUs: 40, HighestActiveTimeBin: %d\n", step, step / blocks, 20 + step % 3
            printf "%30s%27s\n" row "%s\n", "diff", "cumulative", "total", 1, 100, step + 1, 100, rows
        }
    }'
}

# against_mawk WORK FORMAT DIRECTORY RECORDS
against_mawk() {
    [ "$(prof2tsv -q --no-header --format "$2" "$3" | wc -l)" -eq "$4" ]
    word_count_peer "$3/*"
    race_peers "$1" 1.5 "prof2tsv -q --format $2 $3"
}

tau_run tau 4000 200
against_mawk 'TAU, 4000 files' tau tau $((4000 * 201))

for steps in 100000 1000000; do
    mkdir "$steps"
    wrf_log "$steps" > "$steps/rsl.error.0000"
    against_mawk "WRF, $steps steps" wrf "$steps" "$(grep -c '^Timing' "$steps/rsl.error.0000")"
done
rm -r tau 100000 1000000

# The memory must be the same for both sizes. Under another name, the log is also searched for other formats.
for blocks in 100000 1000000; do
    cpu_txt "$blocks" > cpu.txt
    [ "$(prof2tsv -q --no-header cpu.txt | sed -n 1p | cut -f 4)" = "$blocks.00" ]
    word_count_peer cpu.txt
    race_peers "cpu.txt, $blocks blocks" 1 'prof2tsv -q cpu.txt'
done
word_count_peer cpu.txt
race_peers 'the same with --steps' 1 'prof2tsv -q --steps cpu.txt'
mv cpu.txt saved
word_count_peer saved
race_peers 'the same under another name' 1 'prof2tsv -q saved'
rm saved

report=$ROOT/tests/data/small/fms.txt
awk 'BEGIN { for (i = 1; i <= 100000; i++)
    printf " MOM Day %10.3f %8d: En %.6E, MaxCFL %.5f, Mass %.8E, Salt %.9f\n", i / 48, i, rand(), rand(), rand(), 35 * rand() }' > piece
for _ in $(seq $((1 + 1000000000 / $(wc -c < piece)))); do cat piece; done | cat - "$report" > job.log
cmp <(prof2tsv -q < job.log) <(prof2tsv -q < "$report")
word_count_peer job.log
race_peers 'a table after 1 GB of log' 1 'prof2tsv -q job.log'
if has mawk; then peer "mawk '{n += NF}'" "cat job.log | mawk '{n += NF}'"; fi
race_peers 'the same on a pipe' 1 'cat job.log | prof2tsv -q'
rm job.log

# The target is under a second more. The names do not show that the files are binary.
mkdir bare full
cp "$report" bare/job.log
cp "$report" full/job.log
head -c $((10000 * 20000)) /dev/zero | split -a 4 -b 20000 - full/restart.
cmp <(prof2tsv -q --run r full) <(prof2tsv -q --run r bare)
race 'a log among 10,000 binary files' '' 'prof2tsv -q full' 'the log alone' 'prof2tsv -q bare'
