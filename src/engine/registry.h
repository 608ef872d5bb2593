/* The games: one for each folder of src/games. */
#ifndef HS_REGISTRY_H
#define HS_REGISTRY_H

#include "core/game.h"

/* Ends with NULL. */
extern const hs_game *const hs_games[];

/* By id or name. Fails with the nearest. */
const hs_game *hs_need_game(const char *name, hiscore_error *error);

/* NULL if the game has no such action. */
const hs_action *hs_find_action(const hs_game *game, const char *name);

/* The only game that has this action; NULL if none or several do. */
const hs_game *hs_only_game_with(const char *action);

/* The game's reader that recognises the file, or NULL. */
const hs_reader *hs_find_reader(const hs_game *game, const hs_file *file);

#endif
