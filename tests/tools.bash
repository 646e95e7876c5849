# Every tool with the options that it needs, and a small input that it accepts.
# shellcheck disable=SC2034 # for the tests

CONVERTERS=(drhook2tsv esmf2tsv gptl2tsv omegah2tsv 'folded2tsv --unit=us' mpilog2tsv)
FILTERS=(statsum treemerge treeinvert 'treegrep -e*' msgmatch scatterdat statdiff statscale tsv2folded)
TOOLS=("${CONVERTERS[@]}" "${FILTERS[@]}")

# Each report in $SMALL after its converter.
REPORTS=(drhook2tsv\ drhook esmf2tsv\ esmf{,-log,-summary} gptl2tsv\ gptl{,-summary} omegah2tsv\ omegah
    'omegah2tsv --summary omegah' 'folded2tsv --unit=us folded' 'mpilog2tsv swift')

input_for() {
    case ${1%% *} in
    mpilog2tsv) cat "$SMALL/swift.txt" ;;
    *2tsv*) cat "$SMALL/${1%%2tsv*}.txt" ;;
    msgmatch) mpilog2tsv < "$SMALL/swift.txt" ;;
    statdiff | statscale) timers 'a|0|0|1|2.0|2.0||x' 'b|'{0,1}'|0|1|1.5|1.5||x' | statsum ;;
    *) cat "$DATA/saved/timers-1.tsv" ;;
    esac
}
