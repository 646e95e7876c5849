#!/usr/bin/env bats
# From a tarball to a working installation, and back.

load helpers

# Not the flags of the build that is being tested.
plain_make() {
    env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u BUILD -u BIN -u CC -u CFLAGS -u LDFLAGS make -s "$@"
}

# completed PREFIX TOOL WORD_BEFORE WORD: what bash offers.
completed() {
    # shellcheck source=/dev/null
    . "$1/share/bash-completion/completions/$2"
    "$(complete -p "$2" | sed 's/.*-F //; s/ .*//')" "$2" "$4" "$3"
    printf '%s\n' "${COMPREPLY[@]}"
}

@test "a tarball installs tools, pages and completion, and uninstall removes exactly those" {
    [ -z "${PROFTSV_SKIP_INSTALL:-}" ] || skip 'another build has tested this'
    cp -R "$ROOT"/{Makefile,README.md,bin,lib,man,tests,.ci,.clang-format,.clang-tidy,.gitignore} .
    plain_make dist
    mkdir unpacked
    tar -C unpacked -xzf proftsv-*.tar.gz
    find unpacked/*/bin -type f ! -name '*.c' | is

    stage="$PWD/a stage"
    mkdir -p "$stage/opt/bin"
    touch "$stage/opt/bin/other"
    (cd unpacked/* && plain_make -j 4 CFLAGS=-O0 DESTDIR="$stage" PREFIX=/opt install demo) > shown
    holds RADIATION shown
    holds 'Perfect balance gains' shown
    completed "$stage/opt" prof2tsv --format mp | is mpas
    completed "$stage/opt" statgate statgate --uns | is --unscaled
    completed "$stage/opt" statsum --per-thread e | is each
    completed "$stage/opt" statsum statsum run | is ''
    cat "$DATA"/drhook/wall12/drhook.* | "$stage/opt/bin/drhook2tsv" | "$stage/opt/bin/statsum" --top 1 |
        pick name | is RADIATION
    find "$stage/opt/share/man" -type f | grep -c . | is "$(find man -type f | grep -c .)"
    if command -v man > /dev/null; then
        MANPATH=$stage/opt/share/man man -w 5 proftsv | is "$stage/opt/share/man/man5/proftsv.5"
    fi

    (cd unpacked/* && plain_make DESTDIR="$stage" PREFIX=/opt uninstall clean)
    find unpacked/*/bin -type f ! -name '*.c' | is
    find "$stage" -type f | is "$stage/opt/bin/other"
}

# Samples with a spread far below their mean: 100000.001 to 100000.003, whose deviation is 0.001.
@test "a compiler that may reorder sums gives the same numbers, or refuses with the flag to use" {
    [ -z "${PROFTSV_SKIP_INSTALL:-}" ] || skip 'another build has tested this'
    needs clang
    flags='-O2 -fassociative-math -freciprocal-math -fno-signed-zeros -fno-trapping-math'
    plain_make -C "$ROOT" -j 2 CC=clang CFLAGS="$flags" BUILD="$PWD/build" BIN="$PWD" "$PWD/statsum"
    timers r\|{0\|0\|1\|\|100000.001,1\|0\|1\|\|100000.002,2\|0\|1\|\|100000.003}'||a' | ./statsum | pick stdev | is 0.001
    needs gcc
    # shellcheck disable=SC2086 # several flags
    exits 1 gcc $flags -fsyntax-only -I "$ROOT/lib" "$ROOT/lib/base/number.c"
    says -fno-unsafe-math-optimizations
}
