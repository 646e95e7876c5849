/* The report on a tree of unlike runs: a verdict for each family, and a line for each run. */
#ifndef FINDINGS_TREE_H
#define FINDINGS_TREE_H

#include "findings/document/document.h"

typedef struct {
    Document document;
    Table lines;
    size_t families, unfinished;
    bool is_damaged;
    Output *records; /* takes each run's findings, or NULL */
} TreeReport;

void tree_add_family(TreeReport *tree, Gathered *gathered, RunList runs, const Origin *origin,
                     ReportOptions *options);
void tree_finish(TreeReport *tree, const Origin *origin);

/* The file or folder that a run's label stands for, as a string in the arena. */
char *path_of_run(Arena *texts, Text label);

#endif
