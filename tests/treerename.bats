#!/usr/bin/env bats
# treerename

load helpers
load support/ranks

# renamed REGEX REPLACEMENT PATH: the new name and path.
renamed() {
    self_times "0|1|$3" | treerename -q -- "$1" "$2" | pick name path
}

@test "the first match in each name of the path is replaced" {
    renamed a X 'banana;bar;foo' | is 'foo|bXnana;bXr;foo'
    renamed '^.|z$' '' 'ab;cz' | is 'z|b;z'
}

@test "the replacement takes groups and backslashes, and nothing else is special" {
    renamed '(.*):(x)?(.*)' '\3 in \1\2 & \0' 'mod:sub' | is 'sub in mod & mod:sub|sub in mod & mod:sub'
    renamed b '\\1' ab | is 'a%5C1|a%5C1'
}

@test "names are matched decoded, and encoded again" {
    renamed '[;]' % 'a%3Bb' | is 'a%25b|a%25b'
    renamed 3B x 'a%3Bb' | is 'a%3Bb|a%3Bb'
    renamed a $'=;\t' ab | is '%3D%3B%09b|%3D%3B%09b'
    renamed '.*' '' 'a;b' | is '%00|%00;%00'
    renamed a x 'a%00b' | is 'x%00b|x%00b'
}

@test "other fields and columns stay as they are, and nothing is merged" {
    records 'path|rank|self_s|note|name' 'm:a|0|1.50|m:a|m:a' 'm:b|0|2|x|m:b' | treerename ':.*' '' | tr '\t' '|' |
        is 'path|rank|self_s|note|name' 'm|0|1.50|m:a|m' 'm|0|2|x|m'
}

@test "statsum then gives time by module, from timers or summaries" {
    self_times '0|1|m:a' '0|2|m:b' '0|4|n:a' '1|8|m:a' > in
    treerename ':.*' '' in | statsum | pick name sum max | is 'm|11.0|8.0' 'n|4.0|4.0'
    statsum in | treerename ':.*' '' | statsum -q | pick name sum | is 'm|11.0' 'n|4.0'
}

@test "an expression that matches nothing is noted" {
    exits 0 treerename nothing x "$DATA/saved/timers-1.tsv"
    cmp out "$DATA/saved/timers-1.tsv"
    says 'no name matches'
}

@test "bad operands, a stream without names and an overlong result are refused" {
    refuses 2 'and its replacement' treerename a
    refuses 2 'not a regular expression' treerename '(' x
    refuses 2 'has \2, but the expression has 1 group' treerename '(a)' '\2'
    refuses 2 'after a backslash' treerename a '\n'
    requests | refuses 1 "no column 'name'" treerename a b
    self_times "0|1|$(printf '%04000d' 0)" | exits 1 treerename '0*' "$(printf '\\0%.0s' {1..150})"
    says 'longer than the limit'
}

@test "a name too long to search quickly is kept, with a note" {
    self_times "0|1|$(printf '%04097d' 0)" "0|1|$(printf '%04096d' 0)" | exits 0 treerename '0+' x
    pick name < out | awk '{ print length }' | is 4097 1
    says 'more than 4096 bytes'
}

@test "an expression works on the locale's characters" {
    locale -a | grep -qi '^C.utf-*8$' || skip 'there is no UTF-8 locale'
    records 'run|name|path' $'r|\303\251a|\303\251a' | LC_ALL=C.UTF-8 treerename '^.' '' | pick name | is a
}
