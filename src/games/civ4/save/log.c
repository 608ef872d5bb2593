/* Most lines of the log are only a sentence in the player's language. The colour of a line and its
 * place tell what kind it is; English words settle the few cases that they leave open. */
#include "games/civ4/save/log.h"

#include <inttypes.h>
#include <libdeflate.h>

enum { SENTENCE, CITY_FOUNDED, TILE_CHANGED };                             /* EVENT_KIND */
enum { GREAT_PERSON = 33, WONDER = 34, NEWS = 36, REVOLT = 37, WAR = 38 }; /* EVENT_COLOUR */

/* A city's tile changes hands within so many lines of the sentence that tells of it. */
enum { LINES_FOR_A_CITY = 300 };

static bool says(const civ4_record *line, const char *words)
{
    civ4_span text = civ4_span_of(line, EVENT_TEXT);
    size_t length = strlen(words);
    for (size_t start = 0; start + length <= text.count; start++) {
        size_t same = 0;
        while (same < length && hs_u16_at(text.bytes + 2 * (start + same)) == words[same]) {
            same++;
        }
        if (same == length) {
            return true;
        }
    }
    return false;
}

int64_t civ4_winning_turn(const civ4_save *save)
{
    civ4_record line;
    for (civ4_list log = civ4_list_of(&save->game, GAME_EVENTS); civ4_next(&log, &line);) {
        int64_t turn = civ4_get(&line, EVENT_TURN);
        if (civ4_get(&line, EVENT_COLOUR) == NEWS && turn >= 0 && turn <= save->turn &&
            says(&line, " has won a ")) {
            return turn;
        }
    }
    return HS_UNSET_INT;
}

/* Adds the 32-bit fields from `first` to `last` to a checksum. */
static uint32_t add_fields(uint32_t sum, const civ4_record *record, civ4_field first,
                           civ4_field last)
{
    return libdeflate_crc32(sum, civ4_bytes_of(record, first), 4 * (size_t)(last - first + 1));
}

/* civ4.21 */
static const char *start_of(const civ4_survey *survey, civ4_span kinds)
{
    const civ4_save *save = survey->save;
    uint32_t setup = add_fields(0, &save->map, MAP_WIDTH, MAP_HEIGHT);
    setup = add_fields(setup, &save->game, GAME_MAX_POPULATION, GAME_MAX_WONDERS);
    setup = add_fields(setup, &save->game, GAME_DIFFICULTY, GAME_DIFFICULTY);
    const uint8_t settings[] = {(uint8_t)save->speed, (uint8_t)save->start_era};
    setup = libdeflate_crc32(setup, settings, sizeof settings);
    for (size_t slot = 0; slot < save->slot_count; slot++) {
        if (civ4_is_player(save, slot) && !civ4_is_colony(save, slot)) {
            const uint8_t leader_index = (uint8_t)save->slots[slot].leader;
            setup = libdeflate_crc32(setup, &leader_index, 1);
            setup = add_fields(setup, &save->slots[slot].player, PLAYER_START_X, PLAYER_START_Y);
        }
    }
    return hs_sprintf(survey->arena, "%08" PRIx32 "-%08" PRIx32,
                      libdeflate_crc32(0, kinds.bytes, kinds.count), setup);
}

/* One scenario launched twice has one start, but its map's random numbers differ. They go into the
 * first turn's checksum. */
bool civ4_read_identity(civ4_survey *survey, civ4_span kinds)
{
    const civ4_save *save = survey->save;
    int64_t *sums = hs_alloc(survey->arena, (size_t)save->turn + 1, sizeof *sums);
    if (!sums) {
        return false;
    }
    sums[0] = add_fields(0, &save->game, GAME_MAP_RANDOM_STATE, GAME_MAP_RANDOM_STATE);
    civ4_record line;
    for (civ4_list log = civ4_list_of(&save->game, GAME_EVENTS); civ4_next(&log, &line);) {
        int64_t turn = civ4_get(&line, EVENT_TURN);
        if (turn >= 0 && turn < save->turn) {
            sums[turn] = add_fields((uint32_t)sums[turn], &line, EVENT_KIND, EVENT_PLAYER);
        }
    }
    survey->scenario->start_id = start_of(survey, kinds);
    survey->scenario->log_checksums = (hs_ints){sums, (size_t)save->turn};
    return true;
}

/* The sentence without its <color> tags; NULL if it is not text. */
static const char *sentence_of(hs_arena *arena, const civ4_record *line)
{
    const char *text = civ4_decode(arena, civ4_span_of(line, EVENT_TEXT));
    char *plain = text ? hs_alloc(arena, strlen(text) + 1, 1) : NULL;
    for (char *end = plain; plain && *text; text++) {
        bool is_tag = strncmp(text, "<color", 6) == 0 || strncmp(text, "</color", 7) == 0;
        const char *tag_end = is_tag ? strchr(text, '>') : NULL;
        if (tag_end) {
            text = tag_end;
        } else {
            *end++ = *text;
        }
    }
    return plain;
}

/* One leader's name can be part of another's, so the longest is taken. */
static int other_civ_in(const hs_world *world, const hs_event *event)
{
    int found = HS_NOBODY;
    for (int civ = 0; event->text && civ < (int)world->civ_count; civ++) {
        const char *name = world->civs[civ].name;
        if (civ != event->civ && name && strstr(event->text, name) &&
            (found == HS_NOBODY || strlen(name) > strlen(world->civs[found].name))) {
            found = civ;
        }
    }
    return found;
}

static const char *text_before(hs_arena *arena, const char *text, const char *words)
{
    const char *end = text ? strstr(text, words) : NULL;
    return end ? hs_strndup(arena, text, (size_t)(end - text)) : NULL;
}

static const char *text_after(const char *text, const char *words)
{
    const char *start = text ? strstr(text, words) : NULL;
    return start ? start + strlen(words) : NULL;
}

static const char *name_of_new_city(const civ4_survey *survey, const hs_event *event)
{
    for (size_t i = 0; i < survey->cities.count; i++) {
        const hs_city *city = &survey->world.cities[i];
        if (city->place == event->place && city->owner == event->civ) {
            return city->name;
        }
    }
    const char *name = text_before(survey->arena, event->text, " is founded");
    return name ? name : text_before(survey->arena, event->text, " has been founded");
}

/* For a revolt or a gift the log names only the loser. The city's tile tells who gained it. */
static int new_owner(const hs_world *world, const hs_event *event, civ4_list rest)
{
    civ4_record line;
    for (int i = 0; i < LINES_FOR_A_CITY && civ4_next(&rest, &line) &&
                    civ4_get(&line, EVENT_TURN) == event->turn;
         i++) {
        if (civ4_get(&line, EVENT_KIND) == TILE_CHANGED && civ4_get(&line, EVENT_PLAYER) >= 0 &&
            civ4_place_of(world, civ4_get(&line, EVENT_X), civ4_get(&line, EVENT_Y)) ==
                event->place) {
            return (int)civ4_get(&line, EVENT_PLAYER);
        }
    }
    return HS_NOBODY;
}

static hs_event_kind kind_of_war_news(const hs_world *world, const civ4_record *line,
                                      const hs_event *event)
{
    if (event->place != HS_NOWHERE) {
        const hs_event *last = world->event_count ? &world->events[world->event_count - 1] : NULL;
        bool just_taken = last && last->kind == HS_CITY_TAKEN && last->place == event->place &&
                          last->turn == event->turn && last->civ == event->civ;
        return just_taken || says(line, " razed ") ? HS_CITY_RAZED : HS_CITY_TAKEN;
    }
    bool dead =
        event->civ >= 0 && event->civ < (int)world->civ_count && world->civs[event->civ].dead;
    return dead && event->other == HS_NOBODY && !says(line, " declares war") ? HS_CIV_DESTROYED
                                                                             : HS_WAR_DECLARED;
}

/* False for a line that is no part of the story, such as a change of civics. */
static bool interpret(const civ4_survey *survey, const civ4_record *line, civ4_list rest,
                      hs_event *event)
{
    const hs_world *world = &survey->world;
    int64_t colour = civ4_get(line, EVENT_COLOUR);
    event->text = sentence_of(survey->arena, line);
    event->other = event->place == HS_NOWHERE ? other_civ_in(world, event) : HS_NOBODY;
    if (civ4_get(line, EVENT_KIND) == CITY_FOUNDED) {
        event->kind = HS_CITY_FOUNDED;
        event->name = name_of_new_city(survey, event);
    } else if (colour == WONDER) {
        event->kind = HS_WONDER_BUILT;
        event->name = text_after(event->text, " completes ");
    } else if (colour == WAR) {
        event->kind = kind_of_war_news(world, line, event);
    } else if (colour == REVOLT || says(line, " has liberated ")) {
        event->kind = HS_CITY_TAKEN;
        event->other = event->civ;
        event->civ = new_owner(world, event, rest);
    } else if (colour == NEWS) {
        event->kind = says(line, " made peace ")  ? HS_PEACE_MADE
                      : says(line, " Golden Age") ? HS_GOLDEN_AGE
                                                  : HS_OTHER_EVENT;
    } else {
        return colour == GREAT_PERSON;
    }
    /* If the second party was not made out, the sentence may name a rival who is still unmet. */
    if ((event->kind == HS_WAR_DECLARED || event->kind == HS_PEACE_MADE) &&
        event->other == HS_NOBODY) {
        event->text = NULL;
    }
    return true;
}

/* A turn that the history lacks keeps the score of the one before. */
static bool read_scores(civ4_survey *survey)
{
    const civ4_past_score *history = survey->scenario->history.items;
    size_t count = survey->scenario->history.count;
    int64_t first = count > 0 ? history[0].turn : 0;
    size_t turns = count > 0 ? (size_t)(history[count - 1].turn - first) + 1 : 0;
    int64_t *scores = hs_alloc(survey->arena, turns, sizeof *scores);
    for (size_t i = 0, at = 0; scores && i < turns; i++) {
        at += at + 1 < count && history[at + 1].turn == first + (int64_t)i;
        scores[i] = history[at].score;
    }
    survey->world.scores = (hs_ints){scores, turns};
    survey->world.first_scored_turn = first;
    return scores != NULL;
}

bool civ4_read_past(civ4_survey *survey)
{
    hs_world *world = &survey->world;
    civ4_list log = civ4_list_of(&survey->save->game, GAME_EVENTS);
    world->borders = hs_alloc(survey->arena, log.left, sizeof *world->borders);
    civ4_record line;
    while (world->borders && civ4_next(&log, &line)) {
        int64_t player = civ4_get(&line, EVENT_PLAYER);
        hs_event event = {
            .turn = civ4_get(&line, EVENT_TURN),
            .kind = HS_OTHER_EVENT,
            .civ = player >= 0 && player < HS_MAX_CIVS ? (int)player : HS_NOBODY,
            .place = civ4_place_of(world, civ4_get(&line, EVENT_X), civ4_get(&line, EVENT_Y))};
        if (civ4_get(&line, EVENT_KIND) == TILE_CHANGED) {
            world->borders[world->border_count++] =
                (hs_border_change){(int32_t)event.turn, event.place, (int8_t)event.civ};
        } else if (interpret(survey, &line, log, &event)) {
            world->events = hs_grow(survey->arena, world->events, world->event_count, sizeof event);
            if (!world->events) {
                return false;
            }
            world->events[world->event_count++] = event;
        }
    }
    return world->borders && read_scores(survey);
}
