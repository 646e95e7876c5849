FILTERS+=(statsum treemerge treeinvert 'treegrep -e*' msgmatch scatterdat tsv2folded)

input_for_msgmatch() {
    mpilog2tsv < "$SMALL/swift.txt"
}
