/* The player's histories and endings, checked and put in one form. */
#ifndef GALCIV2_RECORDS_H
#define GALCIV2_RECORDS_H

#include "games/galciv2/rules.h"

typedef struct galciv2_endings {
    galciv2_ending items[GALCIV2_MAX_ENDINGS]; /* by turn, each with its victory and difficulty */
    size_t count;
} galciv2_endings;

/* Checks what the field table cannot, and gathers the table of endings and the trial lists. */
bool galciv2_read_records(const galciv2_scenario *scenario, galciv2_endings *endings,
                          hiscore_error *error);

/* Puts the ending in its place by turn. There must be room. */
void galciv2_add_ending(const galciv2_scenario *scenario, galciv2_endings *endings,
                        galciv2_ending ending);

/* The history's rows from `first` on that are of one game. */
size_t galciv2_game_length(const galciv2_scenario *scenario, size_t first);

/* A game with no name may be any game. */
bool galciv2_same_game(const char *a, const char *b);

/* The whole history as one game's, with its array and later levels. */
galciv2_empire galciv2_empire_of(const galciv2_scenario *scenario);

#endif
