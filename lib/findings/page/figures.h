/* The pictures of a page, as inline SVG with tooltips. Their styles are in style.c. */
#ifndef FINDINGS_PAGE_FIGURES_H
#define FINDINGS_PAGE_FIGURES_H

#include "findings/document/document.h"

/* Bars: the largest regions with their spread, the runs, the components, and the late senders. */
Figure figure_regions, figure_runs, figure_components, figure_senders;

/* The run's time as one bar, and the largest regions of each of its parts. */
Figure figure_budget, figure_terms;

/* Work and communication, rank by rank. */
Figure figure_ranks;

/* The most uneven regions: on the process grid, and as a heat map of ranks by regions. */
Figure figure_uneven_work;

/* The time of each step, with the causes told apart. */
Figure figure_steps;

/* A coupled model's ranks against time. */
Figure figure_layout;

/* The rows of a tree, in pre-order: as a flame graph, and as a list that folds. */
void draw_flames(Buffer *out, const Diagnosis *diagnosis, const RunSummary *tree);
void draw_folding_tree(Buffer *out, const RunSummary *tree);

/* A part has one colour in every picture. */
extern const char *const part_styles[PARTS];

/* The part that a region's own time is drawn as. It is PART_UNTIMED unless it is known to be work.
 */
BudgetPart part_of(const Diagnosis *diagnosis, const Region *region);

/* The keys of the parts whose flags are set. */
void draw_part_keys(Buffer *out, const bool has_part[PARTS]);

/* A component has one colour on every page. */
const char *component_style(Text name);

#endif
