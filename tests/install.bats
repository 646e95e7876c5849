#!/usr/bin/env bats
# From a tarball to a working installation, and back.

load helpers

# Not the flags of the build that is being tested.
plain_make() {
    env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u BUILD -u BIN -u CC -u CFLAGS -u LDFLAGS make -s "$@"
}

@test "a tarball installs tools and pages, and uninstall removes exactly those" {
    [ -z "${PROFTSV_SKIP_INSTALL:-}" ] || skip 'another build has tested this'
    cp -R "$ROOT"/{Makefile,README.md,bin,lib,man,tests,.ci,.clang-format,.clang-tidy,.gitignore} .
    plain_make dist
    mkdir unpacked
    tar -C unpacked -xzf proftsv-*.tar.gz
    find unpacked/*/bin -type f ! -name '*.c' | is

    stage="$PWD/a stage"
    mkdir -p "$stage/opt/bin"
    touch "$stage/opt/bin/other"
    (cd unpacked/* && plain_make -j 4 CFLAGS=-O0 DESTDIR="$stage" PREFIX=/opt install demo) | holds RADIATION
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
