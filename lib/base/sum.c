#include "base/sum.h"

void count_overflow(Place place) {
    diag_fail(place, "a sum of counts overflows 64 bits");
}
