/* The value of --share. */
#ifndef CLI_SHARE_H
#define CLI_SHARE_H

#include "convert/options.h"

/* Takes K/N, or "auto" for those that the launcher gave this process. A bad one is a usage error.
 */
void share_parse(ConvertOptions *options, const char *value);

#endif
