#!/bin/sh
# run.sh FOLDER TARGET SECONDS: fuzzes one reader, from seeds made of the tests' data.
# A finding is left in FOLDER. Once it is fixed, make its smallest form a test in tests/fuzzed.bats.
set -eu
folder=$1 target=$2 seconds=$3
corpus=$folder/corpus-$target
mkdir -p "$corpus"

# The stream has many command lines, and an input's length chooses among them.
seed() {
    cat > "$corpus/$1"
    for more in 1 2 3 4 5 6 7 8 9 10 11; do
        { cat "$corpus/$1"; printf "%${more}s" '' | tr ' ' '\n'; } > "$corpus/$1-$more"
    done
}

small=tests/data/small
if [ "$target" = stream ]; then
    drhook2tsv -q $small/drhook.txt | seed timers
    drhook2tsv -q $small/drhook.txt | statsum --partial | seed part
    drhook2tsv -q $small/drhook.txt | treemerge --partial | seed tree-part
    { esmf2tsv -q --run a $small/esmf.txt; drhook2tsv -q --run b $small/drhook.txt; } |
        treemerge | seed summaries
    mpilog2tsv -q $small/swift.txt | seed requests
    mpilog2tsv -q $small/swift.txt | msgmatch -q | seed messages
else
    find tests/data -path "*/$target*" -type f -size -16 | while read -r file; do
        cp "$file" "$corpus/$(echo "$file" | tr / -)"
    done
fi

if ! FUZZ_TARGET=$target "$folder/fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=10 \
    -close_fd_mask=3 -artifact_prefix="$folder/$target-" "$corpus" > "$folder/$target.log" 2>&1; then
    tail -n 40 "$folder/$target.log"
    exit 1
fi
echo "$target: $(tail -n 1 "$folder/$target.log")"
