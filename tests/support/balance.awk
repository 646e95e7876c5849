# Roles and gains straight from their definitions, however slowly, to hold rankbalance against.
# It reads flat timers of ranks 0 and up, in which the names that start with mpi are communication,
# and prints ROLE|PATH|GAIN for each work region of each role.
BEGIN { FS = "\t" }

NR > 1 && $9 !~ /^mpi/ { time[$2, $9] += $6; work[$2] += $6; paths[$9] }
NR > 1 && $2 >= ranks { ranks = $2 + 1 }

function holds_half(rank, other,    path, shared) {
    for (path in paths)
        if ((rank, path) in time && (other, path) in time) shared += time[rank, path]
    return 2 * shared >= work[rank] + 0
}

function seconds(rank, path) {
    return (rank, path) in time ? time[rank, path] : 0
}

function print_gain(role, path,    rank, count, total, found, before, after) {
    for (rank = 0; rank < ranks; rank++) {
        if (role_of[rank] != role) continue
        count++
        total += seconds(rank, path)
        found += (rank, path) in time
        if (work[rank] > before) before = work[rank]
        if (work[rank] - seconds(rank, path) > after) after = work[rank] - seconds(rank, path)
    }
    if (found) printf "%d|%s|%.6f\n", role, path, before - after - total / count
}

END {
    for (rank = roles = 0; rank < ranks; rank++) {
        for (role = 0; role < roles; role++)
            if (holds_half(rank, first[role]) && holds_half(first[role], rank)) break
        if (role == roles) first[roles++] = rank
        role_of[rank] = role
    }
    for (role = 0; role < roles; role++)
        for (path in paths) print_gain(role, path)
}
