#include "stream/rank_list.h"

#include "base/print.h"

void rank_list_add(RankList *list, Index rank) {
    bool continues = list->text.count && rank - 1 == list->last;
    if (continues)
        list->text.count = list->range_start;
    if (list->text.count)
        buffer_add_byte(&list->text, continues ? '-' : ',');
    print_index(&list->text, rank);
    if (!continues)
        list->range_start = list->text.count;
    list->last = rank;
}

Text rank_list_take(RankList *list, Arena *texts) {
    Text text = arena_copy(texts, buffer_text(&list->text));
    ARRAY_FREE(list->text);
    return text;
}
