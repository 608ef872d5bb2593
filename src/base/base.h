/* What every file needs: the standard types, two macros, the limits on input, and a file. */
#ifndef HS_BASE_H
#define HS_BASE_H

#include "hiscore.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __MINGW32__
#define HS_PRINTF(format_at, first) __attribute__((format(gnu_printf, format_at, first)))
#else
#define HS_PRINTF(format_at, first) __attribute__((format(printf, format_at, first)))
#endif

/* Of scenarios and results, as JSON. */
#define HS_FORMAT_VERSION 1

#define HS_MAX_UNPACKED_SIZE ((size_t)256 * 1024 * 1024)
#define HS_MAX_TEXT_LENGTH ((size_t)1000)
#define HS_MAX_ITEMS ((size_t)100000)
#define HS_MAX_JSON_VALUES ((size_t)1000000)

typedef struct hs_file {
    const char *name; /* NULL when it has none */
    const uint8_t *bytes;
    size_t size;
} hs_file;

static inline bool hs_starts_with(const hs_file *file, const char *signature)
{
    size_t length = strlen(signature);
    return file->size >= length && memcmp(file->bytes, signature, length) == 0;
}

#endif
