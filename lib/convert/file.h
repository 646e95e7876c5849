/* Converts one file. */
#ifndef CONVERT_FILE_H
#define CONVERT_FILE_H

#include "convert/state.h"

/* Returns whether it held a table. */
bool file_convert(Job *job, Source source);

#endif
