/* Programs that zip as they stream may write even small files in the Zip64 form: the directory has
 * 0xFFFFFFFF for a size or an offset, and the number itself is in an extra field. Debian's MiniZip
 * 1.1 misses that mark wherever a long has 64 bits, so it is given a copy with the numbers in
 * place.
 */
#ifndef HS_ZIP64_H
#define HS_ZIP64_H

#include "base/base.h"

/* Sets `copy`, for free(), or to NULL if the zip needs no change. False if memory ran out. */
bool hs_narrow_zip64(const hs_file *zip, uint8_t **copy);

#endif
