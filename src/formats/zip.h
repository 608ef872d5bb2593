/* The files in a zip, unpacked one at a time and only into memory. */
#ifndef HS_ZIP_H
#define HS_ZIP_H

#include "base/base.h"

/* The limits count a zip together with the zips inside it. Each file is also held to
 * HISCORE_MAX_FILE_SIZE. */
#define HS_ZIP_MAX_DEPTH 3
#define HS_ZIP_MAX_FILES 2000
#define HS_ZIP_MAX_UNPACKED ((uint64_t)512 * 1024 * 1024)

/* The file's name is its path in the zip, as "saves/inner.zip/game.SAV". If it could not be
 * unpacked, it has no bytes and `problem` says why. Both last only for the call. */
typedef bool hs_zip_visitor(void *context, const hs_file *file, const char *problem);

bool hs_is_zip(const hs_file *file);

/* Visits every file that is not hidden. False if the zip as a whole cannot be read, or as soon as
 * the visitor returns false, which leaves `error` to the visitor. */
bool hs_unzip(const hs_file *zip, hs_zip_visitor *visit, void *context, hiscore_error *error);

#endif
