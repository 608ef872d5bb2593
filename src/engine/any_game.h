/* Finds a typing mistake before any save has said which game is meant. */
#ifndef HS_ANY_GAME_H
#define HS_ANY_GAME_H

#include "core/game.h"
#include "engine/request.h"

/* Fails unless some game that has a standing could take all of these fields. */
bool hs_check_fields_for_any_game(hs_job *job, const hs_settings *settings);

#endif
