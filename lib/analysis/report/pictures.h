/* Joins a run's ranks in blocks, for the pictures of a page. */
#ifndef ANALYSIS_REPORT_PICTURES_H
#define ANALYSIS_REPORT_PICTURES_H

#include "analysis/balance/regions.h"
#include "stream/rank_pictures.h"

/* The regions are those of the role with most ranks. A width of 0 is guessed. */
RankPictures rank_pictures(const RoleRegions *regions, size_t width);

#endif
