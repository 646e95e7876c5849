/* Nearly all rows of a GPTL table have their cells in the same columns, and differ there only in
 * their digits. So one row is parsed word by word, and the rest are compared with its shape, which
 * saves 6% of the CPU time. */
#ifndef FORMATS_GPTL_SHAPE_H
#define FORMATS_GPTL_SHAPE_H

#include "formats/gptl/row.h"

enum { GPTL_SHAPE_BLOCKS = 3 };

/* A bit for each of SCAN_BLOCK columns. */
typedef struct {
    char between_digits[SCAN_BLOCK]; /* the row with blanks for its digits */
    uint64_t within;                 /* the columns that the row has */
    uint64_t required, optional;     /* digits; a number may have more or fewer at its start */
} GptlShapeBlock;

typedef struct {
    size_t len;   /* of the row, or 0 while there is no shape */
    size_t start; /* the blank before the first cell's room */
    size_t blocks;
    GptlShapeBlock block[GPTL_SHAPE_BLOCKS];
    size_t cell_ends[GPTL_COLUMNS_MAX];
} GptlShape;

/* Takes the shape of a parsed row, if it has only plain numbers and dashes. */
void gptl_shape_learn(GptlShape *shape, const GptlHeading *heading, const GptlRow *row);

/* Parses a row of that shape, but sets only its name, and the cells up to Called and the wall
 * time. */
bool gptl_shape_parse(const GptlShape *shape, const GptlHeading *heading, Padded line,
                      GptlRow *row);

#endif
