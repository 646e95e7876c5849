# Shared by the parts of the benchmark that time our tools beside others.

SAMPLES=${PROFTSV_SAMPLES:-$ROOT/../shared/samples}
RELEASE=${RELEASE:-27825ce}

# race WORK TARGET OURS [PEER COMMAND]...: a row for each peer. Outputs are thrown away.
race() {
    local work=$1 target=$2 peers=() commands=("{ $3; } > /dev/null")
    shift 3
    while [ $# -gt 0 ]; do
        peers+=("$1")
        commands+=("{ $2; } > /dev/null")
        shift 2
    done
    measure "$ROUNDS" "${commands[@]}" | paste - <(printf '%s\n' '' ${peers[@]+"${peers[@]}"}) |
        awk -F'[ \t]' -v work="$work" -v target="$target" '
            NR == 1 { ours = sprintf("%-32s %6.3f %6.1f", work, seconds = $1, $2 / 1024); next }
            { peer = $0; sub(/.*\t/, "", peer)
              printf "%-46s  %-18s %6.3f %6.1f %6.1f %6s\n", ours, peer, $1, $2 / 1024, $1 / seconds, target
              ours = target = "" }
            END { if (NR == 1) print ours }'
}

has() {
    command -v "$1" > /dev/null || { echo "($1 is not installed, and is skipped)" && false; }
}

# peer NAME COMMAND: adds to the list for the next race.
peer() {
    peers+=("$1" "$2")
}

race_peers() {
    race "$@" ${peers[@]+"${peers[@]}"}
    peers=()
}

# drhook_run DIRECTORY: fills it with the real run of 504 ranks if that is at hand, else with one like it.
drhook_run() {
    local archive=$SAMPLES/drhook/public/um-504/run.tar.xz
    mkdir -p "$1"
    if [ -f "$archive" ]; then
        tar -C "$1" -xf "$archive"
    else
        echo '(the real Dr.Hook run is not here, so a generated one stands in)'
        generate drhook 504 1300 2 "$1"
    fi
}

# release_peer COMMAND: adds the command as an earlier release runs it, which is built once.
release_peer() {
    local folder=$ROOT/.build/release-$RELEASE
    if ! git -C "$ROOT" cat-file -e "$RELEASE" 2> /dev/null; then
        echo "(git does not have $RELEASE, which is skipped)"
        return
    fi
    if [ ! -x "$folder/bin/tsv2folded" ]; then
        mkdir -p "$folder"
        git -C "$ROOT" archive "$RELEASE" | tar -x -C "$folder"
        MAKEFLAGS='' make -s -C "$folder" > /dev/null
    fi
    peer "$RELEASE" "PATH='$folder/bin':\$PATH; $1"
}

# slow_files: prints the command after which each open and each first read takes 2 ms.
slow_files() {
    [ -f "${SLOW_FILES:-}" ] || { echo '(SLOW_FILES names no source, so slow files are skipped)' >&2 && return 1; }
    cc -shared -fPIC -o slow.so "$SLOW_FILES" -ldl
    echo "export LD_PRELOAD=$PWD/slow.so"
}

word_count_peer() {
    if has mawk; then peer "mawk '{n += NF}'" "mawk '{n += NF}' $1"; fi
}

peers=()
printf '%-32s %6s %6s  %-18s %6s %6s %6s %6s\n' work s MB against s MB ratio target
