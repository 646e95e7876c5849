/* The legend of a plot. gnuplot's own key takes its room from the plot and cuts long names, so this
 * one is laid out here, below the plot, and the picture grows to hold it. */
#ifndef RENDER_GNUPLOT_LEGEND_H
#define RENDER_GNUPLOT_LEGEND_H

#include "render/gnuplot_script.h"

typedef enum { SYMBOL_POINT, SYMBOL_DASHES, SYMBOL_BAND } SymbolKind;

/* How something is drawn. */
typedef struct {
    SymbolKind kind;
    const char *color; /* six hexadecimal digits */
    int shape;         /* gnuplot's pointtype */
    char letter;       /* for a plot in text; 0 if it is not drawn there */
} Symbol;

typedef struct {
    Symbol symbol;
    Text text;
} LegendEntry;

typedef struct {
    ARRAY(LegendEntry) entries;
    Arena texts;
} Legend;

/* The text is fit to be shown, and is copied. */
void legend_add(Legend *legend, Symbol symbol, Text text);

/* The height that the legend needs in a picture of this width. */
double legend_height(const Legend *legend, double width);

/* In a picture this comes before the plot command, and in text after it. */
void legend_write(const Legend *legend, const Script *script);

void legend_free(Legend *legend);

#endif
