# shellcheck shell=sh
awk -v ranks=16 -v regions=3 -v slow='4|5' -v writer=0 -v servers=2 -f tests/support/model-run.awk | seed faults
awk -v ranks=20 -v regions=3 -v slow='[4-7]' -v width=4 -v node=4 -v shuffle=1 -f tests/support/model-run.awk | seed grid
awk -v ranks=12 -v regions=2 -v roles=8 -f tests/support/model-run.awk | seed roles
esmf2tsv -q tests/data/small/esmf.txt | seed tree
