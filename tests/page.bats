#!/usr/bin/env bats
# The page of profreport --html.

load helpers
load support/ranks
load support/report

browse() {
    local root=()
    [ "$(id -u)" -ne 0 ] || root=(--no-sandbox)
    HOME=$PWD chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir="$(mktemp -d "$PWD/profile.XXXXXX")" \
        ${root[@]+"${root[@]}"} "$@" 2> browser.log
}

# seen PAGE: what inspect.html finds in it, in a browser.
seen() {
    cp "$SUPPORT/inspect.html" .
    cp "$1" inspected.html
    browse --allow-file-access-from-files --dump-dom "file://$PWD/inspect.html" |
        sed -n '/^BEGIN$/,/^END$/p' | sed '1d; $d; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g'
}

@test "a browser shows odd names as text, fetches nothing, and clips nothing" {
    needs chromium
    odd_names | profreport --html --width 4 > page.html
    seen page.html > found
    holds -xF 'h1 <i>run</i>' found
    holds '^h3 <b>x</b> is ' found
    for place in .label figcaption td 'foreignObject' '.tree span'; do
        for name in '<b>x</b>' 'a|b' '&amp;' '<img src=i.png>'; do
            holds -xF "$place $name" found
        done
    done
    holds -F 'rect title <b>x</b>: 10.0 s' found
    run ! grep '^fault' found
}

@test "the inspection sees a fetch, a script and a page that is too wide" {
    needs chromium
    timers 'r|0|0|1|1.0|1.0||a' | profreport --html |
        sed 's|<h1>|<img src="local.png"><script></script><p style="width:500px">wide</p>&|' > page.html
    seen page.html | grep '^fault [et]' | is 'fault element img' 'fault element script' 'fault too wide at 400: p'
}

@test "long names, coupled runs, series and messages fit both widths" {
    needs chromium
    model ranks=12 servers=2 slow=3 | sed "s/step/$(printf 'very_long_name%.0s' {1..12})/g" | profreport --html > 1.html
    profreport -q --html "$SMALL/cime.txt" > 2.html
    profreport -q --html "$DATA"/esmf/nightly/day* > 3.html
    profreport -q --html "$DATA/swift/hydro3-2019" > 4.html
    for page in ?.html; do
        seen "$page" > found
        holds '^h3 ' found
        run ! grep '^fault' found
    done
}

@test "a map has each rank at its place, with row 0 at the bottom" {
    self_times {0..4}'|1.0|solve' '5|3.0|solve' | profreport --html --width 3 > page.html
    sed -n '/<figcaption>solve/,/<\/svg>/p' page.html > map
    holds -F '<rect class="s0" x="0%" y="50%" width="33.33%" height="50%"><title>rank 0: 1.00 s<' map
    holds -F '<rect class="s8" x="66.67%" y="0%" width="33.33%" height="50%"><title>rank 5: 3.00 s<' map
    holds -F 'rankmap --width 3 --match solve' page.html
}

@test "a flame graph has callees under their callers, as wide as their time" {
    timers 'r|0|0|1|'{'8.0|2.0||main','4.0|3.0||main;a','1.0|1.0||main;a;c','2.0|2.0||main;b'} | profreport --html |
        sed -n '/frames flames/, /<.svg>/s/^<rect class="[a-z]*" x="\([^"]*\)" y="\([^"]*\)" width="\([^"]*\)".*<title>\(.*\)<.title.*/\4 \1 \2 \3/p' |
        is 'main: 8.00 s 0% 0% 100%' 'a: 4.00 s 0% 33.33% 50%' 'c: 1.00 s 0% 66.67% 12.5%' 'b: 2.00 s 50% 33.33% 25%'
}

@test "a page with every picture at its largest stays under 1 MB" {
    awk -v OFS='\t' 'BEGIN {
        long = sprintf("%300s", ""); gsub(/ /, "\\&", long)
        for (rank = 0; rank < 5120; rank++) {
            print "r", rank + 900000, 0, 1, 9e5, 1, "", "main", "main"
            for (k = 0; k < (rank ? 12 : 400); k++) {
                time = k < 12 ? 1000 * (10 + (rank * (k + 1)) / 1000 % 7) : 300
                name = k (k < 12 ? "" : long)
                print "r", rank + 900000, 0, 1, time, time, "", name, "main;" name
            }
        } }' | profreport --html --width 64 > page.html
    grep -c '<figcaption>' page.html | is 6
    holds 'largest 200 of 401 call paths' page.html
    [ "$(wc -c < page.html)" -lt 1000000 ]
}

@test "each finding leads to a section that is there, and overlapping times get no flame graph" {
    profreport --html "$DATA/drhook/wall12" > page
    sed -n 's/.*href="#\([^"]*\)".*/\1/p' page > links
    grep -c . links | is "$(grep -c '^<li>' page)"
    while read -r link; do holds "id=\"$link\"" page; done < links
    profreport -q --html "$SMALL/petsc.txt" | awk '/class="frames flames"/' | is
}
