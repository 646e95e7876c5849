#include "stream/timer.h"

void timer_rank_set(TimerRank *rank, Text run, Index index, Text wall) {
    buffer_set(&rank->run_and_rank, run);
    buffer_add_byte(&rank->run_and_rank, '\t');
    print_index(&rank->run_and_rank, index);
    buffer_add_byte(&rank->run_and_rank, '\t');
    buffer_set(&rank->wall, wall);
}

void timer_add(Buffer *buffer, const TimerRank *rank, const Timer *timer) {
    const Text fields[] = {timer->calls, timer->incl, timer->self, buffer_text(&rank->wall),
                           timer->name,  timer->path};
    buffer_add(buffer, buffer_text(&rank->run_and_rank));
    print_index(buffer, timer->thread);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_add_byte(buffer, '\t');
        buffer_add(buffer, fields[i]);
    }
}

void timer_rank_free(TimerRank *rank) {
    ARRAY_FREE(rank->run_and_rank);
    ARRAY_FREE(rank->wall);
}
