#include "stream/layout.h"

#include "stream/record.h"

static void write_component(Output *out, const Layout *layout, const Component *component) {
    record_text(out, layout->run);
    record_text(out, component->name);
    record_index(out, component->span.first);
    record_whole(out, component->ranks);
    record_whole(out, component->threads);
    record_real(out, component->busy_s);
    record_real(out, component->busy_pct);
    record_real(out, component->years_per_day);
    record_real(out, layout->loop.busy_s);
    record_real(out, layout->cost);
    record_end(out);
}

void layout_write(Output *out, const Layout *layout) {
    write_component(out, layout, &layout->loop);
    for (size_t i = 0; i < layout->components.count; i++)
        write_component(out, layout, &layout->components.items[i]);
}

const RankRange *layout_idlest_range(const Layout *layout) {
    const RankRange *idlest = &layout->ranges.items[layout->busiest_range];
    for (size_t i = 0; i < layout->ranges.count; i++)
        if (layout->ranges.items[i].idle_pct > idlest->idle_pct)
            idlest = &layout->ranges.items[i];
    return idlest;
}

void layout_free(Layout *layout) {
    ARRAY_FREE(layout->components);
    ARRAY_FREE(layout->ranges);
}
