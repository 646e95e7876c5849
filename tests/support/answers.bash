# answers_hold FORMAT [OPTION...]: each real sample of the format gives the number of records and the
# values in its ANSWERS.tsv. A value there is the sum of a column over the records of one name.
answers_hold() {
    local folder=$SAMPLES/$1/public file
    needs_samples
    while read -r file; do
        prof2tsv -q "${@:2}" "$folder/$file" > records.tsv
        awk -F'\t' -v file="$file" '
            function decoded(text,    plain) {
                while (match(text, /%[0-9A-F][0-9A-F]/)) {
                    plain = plain substr(text, 1, RSTART - 1) sprintf("%c", byte[substr(text, RSTART + 1, 2)])
                    text = substr(text, RSTART + 3)
                }
                return plain text
            }
            BEGIN { for (i = 1; i < 256; i++) byte[sprintf("%02X", i)] = i }
            NR == 1 { for (i = 1; i <= NF; i++) column[i] = $i; for (i = 1; i <= NF; i++) at[$i] = i; next }
            NR == FNR {
                records++
                for (i = 1; i <= NF; i++) if ($i != "") sum[decoded($(at["name"])), column[i]] += $i
                next
            }
            $1 == file {
                known = ($3, $4) in sum
                error = sum[$3, $4] - $5
                if (records != $2 || known != ($5 != "") || error * error > 1e-12 * $5 * $5 + 1e-16) {
                    print file ": expected " $2 " records and " $4 " " $5 " for " $3 ", got " records " and " sum[$3, $4]
                    failed = 1
                }
                compared++
            }
            END { exit failed || !compared }' records.tsv "$folder/ANSWERS.tsv" || return
    done < <(tail -n +2 "$folder/ANSWERS.tsv" | cut -f 1 | sort -u)
    [ -s records.tsv ]
}
