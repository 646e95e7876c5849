# shellcheck shell=sh
for report in tests/data/small/*.txt; do
    seed "${report##*/}" < "$report"
    sed 's/^/[1,2]<stdout>:/' "$report" | seed "tagged-${report##*/}"
done
sed 's/^/ 3: /' tests/data/small/*.txt | head -c 8000 | seed labelled
