# shellcheck shell=sh
# Each log is a seed, and so are its records.
both() {
    text=$(cat)
    printf '%s\n' "$text" | seed "$1"
    printf '%s\n' "$text" | prof2tsv -q --steps | seed "$1-records"
}
awk -v n=60 -v first=5 -v every=6 -v dear=2 -v stalls=17,29 -v stall=9 -v from=41 -v slower=1 \
    -f tests/support/steps.awk | both causes
awk -v n=90 -v dt=86400 -v every=29 -v dear=2 -v first=2 -v running=1 -f tests/support/steps.awk | both days
for log in tests/data/small/wrf*.txt tests/data/steps/*.txt; do
    both "${log##*/}" < "$log"
done
