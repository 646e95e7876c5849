# shellcheck disable=SC2034 # for the tests
CONVERTERS+=(drhook2tsv esmf2tsv gptl2tsv omegah2tsv 'folded2tsv --unit=us' mpilog2tsv prof2tsv)

# Each report in $SMALL after its converter.
REPORTS=(drhook2tsv\ drhook esmf2tsv\ esmf{,-log,-summary} gptl2tsv\ gptl{,-summary} omegah2tsv\ omegah
    'omegah2tsv --summary omegah' 'folded2tsv --unit=us folded' 'mpilog2tsv swift')

input_for_mpilog2tsv() {
    cat "$SMALL/swift.txt"
}

input_for_prof2tsv() {
    cat "$SMALL/esmf.txt"
}
