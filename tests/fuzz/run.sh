#!/bin/sh
# run.sh FOLDER TARGET SECONDS: fuzzes one reader, from seeds made of the tests' data.
# A finding is left in FOLDER. Once it is fixed, make its smallest form a test in tests/fuzzed.bats.
set -eu
folder=$1 target=$2 seconds=$3
corpus=$folder/corpus-$target
mkdir -p "$corpus"

# A line in commands/ is a target and one of its commands.
FUZZ_COMMANDS=$(sed -n "s/^$target //p" tests/fuzz/commands/*.txt)
export FUZZ_COMMANDS

# An input's length chooses among the commands, so a seed comes in as many lengths.
seed() {
    cat > "$corpus/$1"
    for more in $(seq "$(echo "$FUZZ_COMMANDS" | wc -l)"); do
        { cat "$corpus/$1"; printf "%${more}s" '' | tr ' ' '\n'; } > "$corpus/$1-$more"
    done
}

if [ -f "tests/fuzz/seeds/$target.sh" ]; then
    # shellcheck source=/dev/null
    . "tests/fuzz/seeds/$target.sh"
else
    find tests/data -path "*/$target*" -type f -size -16 | while read -r file; do
        cp "$file" "$corpus/$(echo "$file" | tr / -)"
    done
fi

if ! "$folder/fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=10 \
    -close_fd_mask=3 -artifact_prefix="$folder/$target-" "$corpus" > "$folder/$target.log" 2>&1; then
    tail -n 40 "$folder/$target.log"
    exit 1
fi
echo "$target: $(tail -n 1 "$folder/$target.log")"
