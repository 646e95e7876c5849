/* The pictures of a page, as inline SVG with tooltips. Each appends nothing if the diagnosis lacks
 * what it shows. Their styles are in style.c. */
#ifndef RENDER_REPORT_FIGURES_H
#define RENDER_REPORT_FIGURES_H

#include "stream/diagnosis.h"

typedef void Figure(Buffer *out, const Diagnosis *diagnosis);

/* Bars: the largest regions with their spread, the runs, the components, and the late senders. */
Figure figure_regions, figure_runs, figure_components, figure_senders;

/* Work and communication, rank by rank. */
Figure figure_ranks;

/* The most uneven regions: as a heat map of ranks by regions, and on the process grid. */
Figure figure_heat_map, figure_maps;

/* A call tree: as a flame graph, and as a list that folds. */
Figure figure_flames, figure_folding_tree;

/* A coupled model's ranks against time. */
Figure figure_layout;

#endif
