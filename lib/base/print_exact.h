/* Writes a double with the 17 digits that bring the same double back. */
#ifndef BASE_PRINT_EXACT_H
#define BASE_PRINT_EXACT_H

#include "base/print.h"

/* As "%.17g", for a finite value. */
char *put_exact(char *out, double value);

#endif
