/* stb_image's decoder, private to the library. Callers want image.h, which checks first. */
#ifndef HS_STB_H
#define HS_STB_H

#include "formats/image.h"

uint8_t *hs_stb_decode(const hs_file *file, hs_image_size *size, hiscore_error *error);

#endif
