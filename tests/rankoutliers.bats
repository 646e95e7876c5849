#!/usr/bin/env bats
# rankoutliers finds the fault that a run was given, and nothing else.

load helpers
load support/ranks

@test "a sound run has no findings, whatever its noise, grid or servers" {
    for seed in 1 2 3 4 5; do
        model seed=$seed ranks=200 noise=0.0$seed width=20 servers=3 | exits 0 rankoutliers --strict
        tr '\t' ' ' < out | is 'run role rank finding ratio extra_s name path'
    done
    model noise=0 | rankoutliers --table | reads 'no rank is slow' 'No rank stands out' 'assumed in 8 regions'
}

@test "a slow node's ranks are slow, and have no other rows" {
    model slow='1[6-9]|2[0-3]' | rankoutliers | pick rank finding ratio path | rounded 1 | sort | is {16..23}'|slow|1.1|'
    # The work is 100 (1 + 1/2 + ... + 1/8) = 271.79 s, and a tenth of it is extra.
    model slow=5 noise=0 | rankoutliers | pick rank ratio extra_s | rounded 2 | is '5|1.10|27.18'
}

@test "a writer rank is odd in its region, which has no ratio" {
    model writer=3 | exits 3 rankoutliers --strict
    says '1 finding'
    pick rank finding ratio extra_s name < out | is '3|region||7.0|write_output'
    model writer=3 | rankoutliers --table | reads 'Rank 3 stands out most: it spends 7.00 s more' "--match 'write_output'"
}

# lengthen RANKS NAME SECONDS
lengthen() {
    awk -F'\t' -v OFS='\t' -v ranks="^($1)\$" -v name="$2" -v more="$3" '$2 ~ ranks && $8 == name { $6 += more } 1'
}

@test "an excess must pass 0.2% of the span, and 6 sigma" {
    model noise=0 | lengthen 1 step2 0.6 | lengthen 2 step4 0.8 | lengthen 3 step1 50 | rankoutliers |
        pick rank ratio extra_s name | is '3|1.5|50.0|step1' '2|1.032|0.8|step4'
    # Even noise of 5 s either way has a sigma of 3.7 s.
    model noise=0.05 | lengthen 1 step1 10 | rankoutliers | pick rank | is
    model noise=0.05 | lengthen 1 step1 40 | rankoutliers | pick rank | is 1
}

@test "an excess on more than 2% of the ranks is a pattern, and waits are never odd" {
    model ranks=100 | lengthen '10|20' step1 9 | rankoutliers | pick rank | sort | is 10 20
    model ranks=100 | lengthen '10|20|30' step1 9 | lengthen 40 mpi_wait 50 | rankoutliers | pick rank | is
}

@test "a rank with more calls is not slow, as its work is not equal" {
    model slow=5 | awk -F'\t' -v OFS='\t' '$2 == 5 { $4 = int($4 * 1.1) } 1' | exits 0 rankoutliers
    says 'could not be judged for slow ranks'
    pick finding < out | uniq | is region
    model slow=5 | awk -F'\t' -v OFS='\t' '$2 == 5 { $4 = int($4 * 1.02) } 1' | rankoutliers | pick finding | is slow
}

@test "too few ranks, too few probes and unknown calls give a note, and no verdict" {
    model ranks=7 slow=1 | exits 0 rankoutliers --strict --table
    says 'needs 8 ranks'
    reads 'too few ranks' < out
    model regions=2 | exits 0 rankoutliers --table
    says 'needs 3 probes'
    reads 'cannot show whether a node is slow' < out
    model | awk -F'\t' -v OFS='\t' 'NR > 1 { $4 = "" } 1' | exits 0 rankoutliers
    says 'needs 3 probes'
    model servers=2 | rankoutliers -q --table | reads 'of the 64 that could be judged' 'role 1 could not be judged'
}

@test "each role has its own median" {
    model roles=2 slow=9 | awk -F'\t' -v OFS='\t' 'NR > 1 && $2 % 2 == 0 { $6 *= 2 } 1' | rankoutliers |
        pick role rank | is '1|9'
}

@test "the table joins neighbours" {
    model slow='1[6-9]|2[0-3]' noise=0 | rankoutliers --table | reads 'ranks 16-23 are slow: they take 10.0% longer' 'up to 27.2 s'
    model slow='0|1|16|17|32|33|48|49' | rankoutliers --table | reads '8 ranks in 4 groups' ' 32-33 '
}

@test "a rank is slow over 3%" {
    self_times {0..6}'|30|'{a,b,c} '7|30.96|'{a,b,c} | rankoutliers -q --table |
        reads 'rank 7 is slow: it takes 3.2% longer' 'up to 2.88 s' 'check the binding' 'No other rank stands out'
    self_times {0..6}'|30|'{a,b,c} '7|30.84|'{a,b,c} | rankoutliers -q --table | reads 'no rank is slow' 'takes 2.8% longer'
}

# In the next three tests the median is 100 s, and sigma is 1.4826 times the usual distance from it.

@test "among ranks that vary, a slow one must pass 5 sigma" {
    self_times {0..3}'|99|'{a,b,c} '4|100|'{a,b,c} {5..7}'|101|'{a,b,c} '8|107.5|'{a,b,c} > in
    rankoutliers -q --table in | reads 'rank 8 is slow'
    sed s/107.5/107.3/g in | rankoutliers -q --table | reads 'no rank is slow'
}

@test "among ranks that vary, an odd one must pass 6 sigma" {
    self_times {0..3}'|99|a' '4|100|a' {5..7}'|101|a' '8|109|a' > in
    rankoutliers -q --table in | reads 'Rank 8 stands out most: it spends 9.00 s more than the median in a.'
    sed s/109/108.8/g in | rankoutliers -q --table | reads 'No rank stands out'
}

@test "a region is equal work up to a sigma of 5%" {
    self_times {0..3}'|'{'96.7|a','50|'{b,c}} '4|'{'100|a','50|'{b,c}} {5..8}'|'{'103.3|a','50|'{b,c}} > in
    rankoutliers -q --table in | reads 'assumed in 3 regions'
    sed 's/96\.7/96.6/g; s/103\.3/103.4/g' in | rankoutliers -q --table | reads 'cannot show whether a node is slow'
}

@test "a region is equal work if its calls agree within 2%" {
    timers 'r|'{0..6}'|0|1000|30|30||'{a,b,c} 'r|7|0|981|30|30||'{a,b,c} > in
    rankoutliers -q --table in | reads 'assumed in 3 regions'
    sed s/981/979/ in | rankoutliers -q --table | reads 'cannot show whether a node is slow'
}

@test "a region is equal work from 0.1% of the time" {
    self_times {0..7}'|'{'50|'{a,b},'0.11|c'} | rankoutliers -q --table | reads 'assumed in 3 regions'
    self_times {0..7}'|'{'50|'{a,b},'0.09|c'} | rankoutliers -q --table | reads 'cannot show whether a node is slow'
}

@test "five slow neighbours suggest a node, and four a core" {
    model slow='[1-5]' | rankoutliers --table | reads 'suggests a slow node' 'run again without it'
    model slow='[1-4]' | rankoutliers --table | reads 'a core that is shared or slow'
}

@test "three small groups suggest bad binding, and two a core" {
    model slow='1|3|5' | rankoutliers --table | reads '3 ranks in 3 groups' 'check that no two ranks share a core'
    model slow='1|3' | rankoutliers --table | reads '2 ranks in 2 groups' 'a core that is shared or slow'
}

@test "a host is blamed only if all its ranks are slow" {
    model slow='[0-7]' node=8 | rankoutliers --table | reads 'run again without it, and report it'
    model slow='[0-6]' node=8 | rankoutliers --table | reads "7 of the host's 8 ranks" 'a core that is shared or slow'
}

@test "the table names the host, wherever its ranks are" {
    model slow='1[6-9]|2[0-3]' node=8 shuffle=1 | rankoutliers --table |
        reads 'ranks 16-23 on node2 are slow' 'All the ranks of a host'
    model slow='3|19|35|51' node=1 | awk -F'\t' -v OFS='\t' 'NR > 1 { $10 = "n" $2 % 16 } 1' | rankoutliers --table |
        reads 'ranks 3,19,35,51 on n3 are slow' "4 of the host's 4 ranks"
}

@test "the Unified Model has no slow rank until some are slowed by 5%" {
    needs_samples
    real_run um | rankoutliers > out
    pick finding < out | uniq -c | xargs | is '12 region'
    pick rank extra_s name < out | sed -n 1p | rounded 1 | is '0|155.6|IO:BUFFOUT64_R'
    real_run um | rankoutliers --table | reads 'no rank is slow' 'in 40 regions'
    real_run um | awk -F'\t' -v OFS='\t' 'NR > 1 && $2 >= 54 && $2 <= 71 { $6 *= 1.05 } 1' | rankoutliers |
        pick finding rank | grep slow | sort | is slow\|{54..71}
}
