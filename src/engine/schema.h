/* A game's field table as a JSON Schema, from which editors check scenarios and the page builds its
 * forms. */
#ifndef HS_SCHEMA_H
#define HS_SCHEMA_H

#include "base/buffer.h"
#include "core/game.h"

void hs_write_schema(hs_buffer *out, const hs_game *game);

#endif
