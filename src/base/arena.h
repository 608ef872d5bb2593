/* Memory that lives exactly as long as one request or result.
 * A failure is remembered, so code that only builds text or results need not check each call. */
#ifndef HS_ARENA_H
#define HS_ARENA_H

#include "base/base.h"

#include <stdarg.h>

typedef struct hs_arena {
    struct hs_block *blocks;
    size_t block_count;
    struct hs_holding *holdings;
    bool failed;
} hs_arena;

/* Zeroed, or NULL. */
void *hs_alloc(hs_arena *arena, size_t count, size_t size);
void *hs_copy(hs_arena *arena, const void *items, size_t count, size_t size);

/* `items` with room for one more, moved if need be; or NULL. The array must have been built by this
 * call alone, from NULL, because its capacity is worked out from `count`. */
void *hs_grow(hs_arena *arena, void *items, size_t count, size_t size);

/* Never NULL: the empty string if memory ran out. */
const char *hs_strdup(hs_arena *arena, const char *text);
const char *hs_strndup(hs_arena *arena, const char *text, size_t length);
const char *hs_sprintf(hs_arena *arena, const char *format, ...) HS_PRINTF(2, 3);
const char *hs_vsprintf(hs_arena *arena, const char *format, va_list arguments) HS_PRINTF(2, 0);

/* Has the memory freed with the arena, or at once if this fails. */
bool hs_arena_adopt(hs_arena *arena, void *from_malloc);

void hs_arena_free(hs_arena *arena);

/* An arena that no longer changes, and lasts until its owner and every borrower have let go. */
typedef struct hs_shared_arena hs_shared_arena;

/* Takes over what is in `arena`, which is left empty. NULL if memory ran out, now or before. */
hs_shared_arena *hs_share_arena(hs_arena *arena);
void hs_release_arena(hs_shared_arena *shared);

/* Keeps `shared` for as long as `arena` lasts. */
bool hs_borrow_arena(hs_arena *arena, hs_shared_arena *shared);

#endif
