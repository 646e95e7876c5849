/* The list of formats. Each defines NAME_signature and NAME_format. */
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include "convert/reader/format.h"

/* clang-format off */
#define FORMATS(X) \
    X(drhook) \
    X(esmf) \
    X(gptl) \
    X(omegah) \
    X(swift) \
    X(amrex) \
    X(cice) \
    X(cime) \
    X(flash) \
    X(fms) \
    X(gstats) \
    X(icon) \
    X(mitgcm) \
    X(mpas) \
    X(nemo) \
    X(petsc) \
    X(tau) \
    X(um) \
    X(wrf) \
    X(cmaq) \
    X(enzo) \
    X(gadget) \
    X(nemowait) \
    X(oops) \
    X(ramses) \
    X(roms) \
    X(swiftsteps) \
    X(ufs)

/* The steps of formats that also have a table. They have no names of their own. */
#define STEP_FORMATS(X) X(amrex_steps) X(cime_steps) X(enzo_steps) X(gadget_steps) X(mpas_steps) X(nemo_steps)
/* clang-format on */

#define DECLARE_FORMAT(name)                                                                       \
    extern const Signature name##_signature;                                                       \
    extern const Format name##_format;
FORMATS(DECLARE_FORMAT)
STEP_FORMATS(DECLARE_FORMAT)

/* Folded stacks are not in the list: nothing in them identifies them, or gives their unit. */
DECLARE_FORMAT(folded)

/* Each ends with NULL. */
extern const char *const all_format_names[];
extern const Signature *const all_signatures[];
extern const Format *const all_formats[];

ColumnFinder find_format_column;

#endif
