# Every tool with the options that it needs, and a small input that it accepts. Each family of
# tools adds its own in tools/, with a function input_for_TOOL where the saved timers will not do.
# shellcheck disable=SC2034 # for the tests

CONVERTERS=()
FILTERS=()
for family in "$ROOT"/tests/tools/*.bash; do
    # shellcheck source=/dev/null
    . "$family"
done
TOOLS=("${CONVERTERS[@]}" "${FILTERS[@]}")

input_for() {
    local tool=${1%% *}
    if declare -F "input_for_$tool" > /dev/null; then
        "input_for_$tool"
    elif [[ $tool == *2tsv ]]; then
        cat "$SMALL/${tool%2tsv}.txt"
    else
        cat "$DATA/saved/timers-1.tsv"
    fi
}
