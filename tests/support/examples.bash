# examples PAGE [SUBSECTION]: the page's examples, as a script.
examples() {
    awk -v wanted="${2:-}" '/^\.S[hs] / { section = substr($0, 5) } /^\.Ed/ { shown = 0 }
        shown { sub(/^\$ /, ""); gsub(/\\e/, "\\"); print }
        /^\.Bd -literal/ { shown = wanted == "" || section == wanted }' "$ROOT/man/$1"
}
