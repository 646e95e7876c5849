/* The rows of PETSc's tables of stages and of events, which make one summary. */
#ifndef FORMATS_PETSC_ROW_H
#define FORMATS_PETSC_ROW_H

#include "convert/reader/row_shape.h"

/* A stage has only a time and a percentage. */
enum { PETSC_COUNT, PETSC_COUNT_RATIO, PETSC_TIME, PETSC_TIME_RATIO, PETSC_PCT };

/* It takes a row of either table, and states its time as the maximum. */
extern const RowShape petsc_shape;

#endif
