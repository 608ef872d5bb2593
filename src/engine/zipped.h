/* One file of a zip, for the actions that take a single input. */
#ifndef HS_ZIPPED_H
#define HS_ZIPPED_H

#include "core/game.h"

/* The file at the path `member`, or with NULL the zip's only save. It is in job->arena, and is
 * named as "alice.zip/final.SAV". On failure gives NULL, and the error does not name the zip. */
const hs_file *hs_file_in_zip(hs_job *job, const hs_file *zip, const char *member);

#endif
