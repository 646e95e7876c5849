# Shared by the tests of profreport.

# claims: the first sentence of each finding in a text report.
claims() {
    sed -n 's/^[1-7]\. //p'
}

# flowing: the report as one line, however it is wrapped, in the file that `says` reads.
flowing() {
    tr '\n' ' ' | tr -s ' ' > err
}

# figures_are_in FINDING OUTPUT: each number with a unit in the first file is in the second, when
# that is rounded as far. A gain may be worked out from those, and is not checked.
figures_are_in() {
    awk 'NR == FNR {
            sub(/ gains .*/, "")
            for (i = 1; i < NF; i++)
                if ($i ~ /^[0-9.]+$/ && $(i + 1) ~ /^(s|MB|ticks|requests?|on)[.,;:]?$/) wanted[++count] = $i
            next
        }
        {
            found[++numbers] = FNR - 1
            words = split($0, word, /[^0-9.]+/)
            for (i = 1; i <= words; i++) if (word[i] ~ /[0-9]/) found[++numbers] = word[i]
        }
        END {
            for (k = 1; k <= count; k++) {
                point = index(wanted[k], ".")
                half = 0.5001 / 10 ^ (point ? length(wanted[k]) - point : 0)
                for (i = 1; i <= numbers && (found[i] - wanted[k]) ^ 2 > half ^ 2; i++) continue
                if (i > numbers) { print "the pipeline does not give " wanted[k]; failed = 1 }
            }
            exit failed || !numbers
        }' "$1" "$2"
}

# pipelines_hold ARGUMENT...: every pipeline in the report runs in sh as it is printed, and gives the
# figures of its finding. All commands read the file `piped`, if there is one.
pipelines_hold() {
    local input=/dev/null finding status
    [ ! -f piped ] || input=piped
    rm -f finding.* command.*
    profreport -q "$@" < "$input" > report
    awk '/^[1-7]\. / { number = substr($0, 1, 1); $0 = substr($0, 4) }
        number && /^      / { print > ("command." number); number = 0 }
        number { printf "%s ", $0 > ("finding." number) }' report
    for finding in finding.*; do
        status=0
        sh "command.${finding#*.}" < "$input" > shown 2> complaints || status=$?
        # statgate fails a run that is slower.
        if [[ $status != [03] ]] || grep -qv ': note: \|^statgate: ' complaints || ! figures_are_in "$finding" shown; then
            cat "$finding" "command.${finding#*.}" complaints
            return 1
        fi
    done
}

# odd_names: a tree on 12 ranks, whose label and names look like markup.
odd_names() {
    local rank name time=9 rows=()
    for rank in {0..11}; do
        rows+=("<i>run</i>|$rank|0|1|99|1||main")
        time=9
        for name in '<b>x</b>' 'a!b' '&amp%3B' "it's%3B%22*\`\$(q)" '<img src=i.png>'; do
            rows+=("<i>run</i>|$rank|0|1|$((time + rank % 3))|$((time + rank % 3))||main;$name")
            time=$((time - 1))
        done
    done
    timers "${rows[@]}" | tr '!' '|'
}

# finds CLAIM TEXT...: the run on standard input has a finding with that claim, and the texts in it.
finds() {
    cat > in
    profreport -q in > report
    awk -v claim="$1" '/^$/ { is_it = 0 } /^[1-7]\. / { is_it = substr($0, 4) == claim } is_it' report > found
    [ -s found ] || { echo "expected '$1' in:" && cat report && return 1; }
    flowing < found
    says "${@:2}"
}

# shown_by PIPELINE: that finding ends with the pipeline, which gives its figures.
shown_by() {
    sed -n 's/^      //p' found | is "$1"
    pipelines_hold in
}
