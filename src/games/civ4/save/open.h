/* From a file to its records. */
#ifndef CIV4_OPEN_H
#define CIV4_OPEN_H

#include "games/civ4/save/records.h"

/* Reads the header and the setup block, and unpacks the body. */
bool civ4_unwrap(const hs_file *file, civ4_save *save, hiscore_error *error);

/* Steps over the whole body. False if its layout is not that of Beyond the Sword. */
bool civ4_walk(civ4_save *save);

/* Finds the heads of the records in a body that cannot be walked. */
bool civ4_search(civ4_save *save, hiscore_error *error);

#endif
