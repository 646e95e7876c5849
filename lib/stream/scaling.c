#include "stream/scaling.h"

#include "stream/name.h"
#include "stream/record.h"

double point_speedup(const ScaledRegion *region, const ScalePoint *point) {
    return region->has_base ? quotient(region->points[0].value, point->value) : UNKNOWN;
}

double point_efficiency(const ScaledRegion *region, const ScalePoint *point, bool weak) {
    double speedup = point_speedup(region, point);
    return weak ? speedup : quotient(speedup * region->points[0].ranks, point->ranks);
}

double point_lost(const ScaledRegion *region, const ScalePoint *point) {
    const ScalePoint *base = &region->points[0];
    return region->has_base ? point->value - base->value * quotient(base->ranks, point->ranks)
                            : UNKNOWN;
}

static void write_point(Output *out, const Scaling *scaling, const ScaledRegion *region, Text name,
                        Text run, const ScalePoint *point) {
    record_text(out, run);
    record_text(out, scaling->measure.metric);
    record_whole(out, point->ranks);
    record_real(out, point->value);
    record_real(out, point_speedup(region, point));
    record_real(out, point_efficiency(region, point, scaling->weak));
    record_text(out, name);
    record_text(out, region->path);
    if (scaling->has_fit) {
        record_real(out, point_lost(region, point));
        record_real(out, amdahl_time(region->fit, point->ranks));
        record_real(out, region->holdout_pct);
    }
    record_end(out);
}

void scaling_write(Output *out, const Scaling *scaling) {
    record_header(out, KIND_SCALING,
                  scaling->has_fit ? TEXT("\tlost_s\tfit_s\tholdout_pct") : TEXT(""));
    const ScalePoint predicted = {.ranks = scaling->predicted_ranks, .value = UNKNOWN};
    for (size_t i = 0; i < scaling->regions.count; i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        Text name = path_name(region->path);
        for (const ScalePoint *point = region->points; point < region->points + region->count;
             point++)
            write_point(out, scaling, region, name, scaling->runs.items[point->run].label, point);
        if (is_known(amdahl_time(region->fit, predicted.ranks)))
            write_point(out, scaling, region, name, TEXT(""), &predicted);
    }
}

void scaling_free(Scaling *scaling) {
    ARRAY_FREE(scaling->runs);
    ARRAY_FREE(scaling->columns);
    ARRAY_FREE(scaling->regions);
    free(scaling->points);
}
