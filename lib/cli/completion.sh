#!/bin/sh
# Writes bash's completion for the tool at this path. The options come from its --help, and their
# values from what it says of a wrong one.
set -eu
tool=${1##*/}
options=$("$1" --help | awk '/^  -/ { for (i = 1; $i ~ /^-/; i++) { sub(/,$/, "", $i); printf "%s ", $i } }')

cat << END
_proftsv_$tool() {
    local word=\$2 option=\$3 words=
    [[ \$word != = ]] || word=
    [[ \$option != = ]] || option=\${COMP_WORDS[COMP_CWORD - 2]}
    [[ \$word != -* ]] || words='$options'
    case \$option in
END
for option in $("$1" --help | awk '/^  -[-a-z]+ [A-Z]/ { print $1 }'); do
    "$1" "$option" '?' < /dev/null 2>&1 > /dev/null |
        sed -n "s/^$tool: $option: expected \([-a-z_, ]* or [a-z_]*\), found.*/\1/p" |
        sed "s/,//g; s/ or / /; s/.*/    $option) words='&' ;;/"
done
cat << END
    esac
    mapfile -t COMPREPLY < <(compgen -W "\$words" -- "\$word")
}
complete -o default -F _proftsv_$tool $tool
END
