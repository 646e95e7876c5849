#include "stream/timer.h"

void timer_rank_set(TimerRank *rank, Text run, Index index, Text wall) {
    buffer_set(&rank->run_and_rank, run);
    buffer_add_byte(&rank->run_and_rank, '\t');
    print_index(&rank->run_and_rank, index);
    buffer_add_byte(&rank->run_and_rank, '\t');
    buffer_set(&rank->wall, wall);
}

void timer_rank_free(TimerRank *rank) {
    ARRAY_FREE(rank->run_and_rank);
    ARRAY_FREE(rank->wall);
}
