/* The pictures of a page, as inline SVG with tooltips. Their styles are in style.c. */
#ifndef FINDINGS_PAGE_FIGURES_H
#define FINDINGS_PAGE_FIGURES_H

#include "findings/document/document.h"

/* Bars: the largest regions with their spread, the runs, the components, and the late senders. */
Figure figure_regions, figure_runs, figure_components, figure_senders;

/* Work and communication, rank by rank. */
Figure figure_ranks;

/* The most uneven regions: on the process grid, and as a heat map of ranks by regions. */
Figure figure_uneven_work;

/* A coupled model's ranks against time. */
Figure figure_layout;

/* The rows of a tree, in pre-order: as a flame graph, and as a list that folds. */
void draw_flames(Buffer *out, const RunSummary *tree);
void draw_folding_tree(Buffer *out, const RunSummary *tree);

#endif
