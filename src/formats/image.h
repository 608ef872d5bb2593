/* PNG and JPEG images: their size from the header, and their pixels. */
#ifndef HS_IMAGE_H
#define HS_IMAGE_H

#include "base/base.h"

#define HS_IMAGE_MAX_EDGE 65535U
#define HS_IMAGE_MAX_PIXELS ((size_t)32 * 1024 * 1024) /* to decode; an 8K screen fits */
#define HS_IMAGE_MAX_SCANS ((size_t)100)

typedef struct hs_image_size {
    uint32_t width, height;
} hs_image_size;

bool hs_is_png(const hs_file *file);
bool hs_is_jpeg(const hs_file *file);

/* Decodes nothing. */
bool hs_image_measure(const hs_file *file, hs_image_size *size, hiscore_error *error);

/* Red, green, blue and alpha, a byte each, for free(); NULL on failure. The size is checked before
 * any memory is spent. */
uint8_t *hs_image_decode(const hs_file *file, hs_image_size *size, hiscore_error *error);

#endif
