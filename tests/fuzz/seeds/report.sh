# shellcheck shell=sh
# Only streams that need no second process.
for family in ranks runs blame; do
    # shellcheck source=/dev/null
    . tests/fuzz/seeds/$family.sh
done
