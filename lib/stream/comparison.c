#include "stream/comparison.h"

#include "base/output.h"
#include "base/print.h"
#include "stream/name.h"

const char *const presence_names[] = {"both", "added", "removed"};

static void add_text(Text text) {
    buffer_add(output_buffer(), text);
    buffer_add_byte(output_buffer(), '\t');
}

static void add_real(double value) {
    print_real(output_buffer(), value);
    buffer_add_byte(output_buffer(), '\t');
}

static void end_with_region(Text path) {
    add_text(path_name(path));
    output_line(path);
}

void changes_write_header(void) {
    output_header(TEXT("run\tbase\tmetric\tbefore\tafter\tdelta\tdelta_pct\tstatus\tname\tpath"));
}

void changes_write(const RunChanges *changes) {
    for (size_t i = 0; i < changes->rows.count; i++) {
        const Change *change = &changes->rows.items[i];
        add_text(changes->after.label);
        add_text(changes->before.label);
        add_text(changes->measure.metric);
        add_real(change->before);
        add_real(change->after);
        add_real(change->delta);
        add_real(change->delta_pct);
        add_text(text_of(presence_names[change->presence]));
        end_with_region(change->path);
    }
}

void scaling_write(const Scaling *scaling) {
    output_header(TEXT("run\tmetric\tranks\tvalue\tspeedup\tefficiency\tname\tpath"));
    for (size_t i = 0; i < scaling->points.count; i++) {
        const ScalePoint *point = &scaling->points.items[i];
        add_text(scaling->runs.items[point->run].label);
        add_text(scaling->measure.metric);
        print_fixed(output_buffer(), point->ranks, 0);
        buffer_add_byte(output_buffer(), '\t');
        add_real(point->value);
        add_real(point->speedup);
        add_real(point->efficiency);
        end_with_region(point->path);
    }
}

void scaling_free(Scaling *scaling) {
    ARRAY_FREE(scaling->runs);
    ARRAY_FREE(scaling->points);
}
