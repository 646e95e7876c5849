#include "analysis/compare/scale.h"

AmdahlFit fit_amdahl(const ScalePoint points[], size_t count) {
    if (count < 3)
        return (AmdahlFit){UNKNOWN, UNKNOWN};
    /* A point's relative error is a * u + b * v - 1. The first point is the unit of both. */
    double su = 0;
    double sv = 0;
    double suu = 0;
    double suv = 0;
    double svv = 0;
    for (size_t i = 0; i < count; i++) {
        double u = points[0].value / points[i].value;
        double v = u * points[0].ranks / points[i].ranks;
        su += u;
        sv += v;
        suu += u * u;
        suv += u * v;
        svv += v * v;
    }
    double determinant = suu * svv - suv * suv;
    double a = quotient(su * svv - sv * suv, determinant);
    double b = quotient(sv * suu - su * suv, determinant);
    if (a < 0) {
        a = 0;
        b = sv / svv;
    } else if (b < 0) {
        a = su / suu;
        b = 0;
    }
    if (!isfinite(a) || !isfinite(b))
        return (AmdahlFit){UNKNOWN, UNKNOWN};
    return (AmdahlFit){a * points[0].value, b * points[0].value * points[0].ranks};
}
