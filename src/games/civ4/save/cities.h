/* A save's cities, with the sums of health and happiness that the game keeps in pieces. */
#ifndef CIV4_CITIES_H
#define CIV4_CITIES_H

#include "games/civ4/city.h"
#include "games/civ4/save/records.h"

typedef struct civ4_saved_city {
    civ4_record record;
    civ4_record plot; /* the tile that it stands on; it has no layout if there is none */
    size_t owner;
} civ4_saved_city;

typedef HS_LIST_OF(civ4_saved_city) civ4_saved_cities;

/* `cities` are everyone's. The city must have its plot. */
civ4_city civ4_read_city(const civ4_save *save, civ4_saved_cities cities,
                         const civ4_saved_city *city);

/* Without the sums, which take longer: only the size, the disorder and the culture. */
civ4_city civ4_read_culture(const civ4_save *save, const civ4_saved_city *city);

/* In hundredths, as a city keeps it. */
int64_t civ4_culture_for_level(const civ4_save *save, int64_t level);

/* -1 if the player has none. */
int64_t civ4_state_religion(const civ4_record *player);

#endif
