/* The file that Dr.Hook writes beside a time profile under the option counters.
 *
 *   Routine,MPI Rank,ThreadId,SelfRank,% Self Time,Cumul,Excl Time,Incl. Time,#Calls,L1(excl),...
 *   SOLVE,2,0,1,61.50,3.075000,3.075000,4.250000,120,81234,...
 *
 * Ranks and threads count from 0. Names are not quoted, so fields are counted from the right. */
#ifndef FORMATS_DRHOOK_CSV_H
#define FORMATS_DRHOOK_CSV_H

#include "convert/reader/report.h"
#include "stream/rankset.h"

/* A csv file repeats the times of its rank's profile, and a glob gives both. This records which of
 * the two a run's label has had, so that the other is skipped. */
typedef struct {
    bool has_profiles;
    RankSet csv_ranks;
} DrhookSources;

typedef struct {
    Report *report;
    Buffer heading;
    ARRAY(Text) counters; /* their headings */
    ARRAY(Text) fields;   /* of a row, after its name */
    Index rank;           /* of the row before */

    Dict labels;
    ARRAY(DrhookSources) sources; /* by label */
} DrhookCsv;

/* Whether --column takes this name as a counter's. */
bool drhook_csv_is_counter(Text name);

/* Starts a table at its heading. False if it is to be skipped. */
bool drhook_csv_begin(DrhookCsv *csv, Text heading);
void drhook_csv_take_line(DrhookCsv *csv, Text line);

/* Those of the present label, valid until the next call. */
DrhookSources *drhook_csv_sources(DrhookCsv *csv);

void drhook_csv_free(DrhookCsv *csv);

#endif
