# shellcheck shell=sh
# Vernier's files are seeds too.
find tests/data \( -path '*/drhook*' -o -path '*/vernier*' \) -type f -size -16 | while read -r file; do
    seed "$(echo "$file" | tr / -)" < "$file"
done
