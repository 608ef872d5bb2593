/* The replay that ends a save: blocks of events, each block from one turn. */
#include "games/civ3/layout.h"
#include "games/civ3/text.h"
#include "games/civ3/world/world.h"

enum { TUTR_LENGTH = 92, FAXX_LENGTH = 88 };
enum { RPLT_SIZE = 17, RPLT_TURN = 8, RPLT_EVENTS = 13 };
enum { RPLE_SIZE = 18, RPLE_TYPE = 8, RPLE_SLOT = 9, RPLE_X = 10, RPLE_Y = 12 }; /* then text */

enum {
    CITY_FOUNDED = 1,
    CITY_DESTROYED = 2,
    CITY_ABANDONED = 3,
    CITY_CHANGED_HANDS = 4,
    WONDER_BUILT = 5,
    TILE_CHANGED_HANDS = 6,
    GREAT_LEADER = 13,
    GOLDEN_AGE = 14
};

enum { LONGEST_NAME = 64 };

/* False for a type that a timeline has no use for. */
static bool kind_of(int type, hs_event_kind *kind)
{
    switch (type) {
    case CITY_FOUNDED:
        *kind = HS_CITY_FOUNDED;
        return true;
    case CITY_DESTROYED:
    case CITY_ABANDONED:
        *kind = HS_CITY_RAZED;
        return true;
    case CITY_CHANGED_HANDS:
        *kind = HS_CITY_TAKEN;
        return true;
    case WONDER_BUILT:
        *kind = HS_WONDER_BUILT;
        return true;
    case GOLDEN_AGE:
        *kind = HS_GOLDEN_AGE;
        return true;
    default:
        *kind = HS_OTHER_EVENT;
        return type == GREAT_LEADER;
    }
}

static bool add_border(hs_arena *arena, civ3_world *world, hs_border_change change)
{
    world->borders = hs_grow(arena, world->borders, world->border_count, sizeof change);
    if (world->borders) {
        world->borders[world->border_count++] = change;
    }
    return world->borders != NULL;
}

static bool add_event(hs_job *job, civ3_world *world, hs_event event)
{
    if (event.kind == HS_OTHER_EVENT) {
        event.text = hs_sprintf(job->arena, "A great leader appeared%s%s", event.name ? ": " : "",
                                event.name ? event.name : "");
    }
    world->events = hs_grow(job->arena, world->events, world->event_count, sizeof event);
    if (world->events) {
        world->events[world->event_count++] = event;
    }
    return world->events != NULL;
}

static bool read_event(hs_job *job, hs_cursor *replay, int32_t turn, civ3_world *world)
{
    const uint8_t *bytes = hs_take(replay, RPLE_SIZE);
    const uint8_t *text = replay->bytes + replay->at;
    const uint8_t *end = bytes ? memchr(text, 0, hs_left(replay)) : NULL;
    if (!end || memcmp(bytes, "RPLE", 4) != 0) {
        return false;
    }
    hs_skip(replay, (size_t)(end - text) + 1);
    int8_t civ = (int8_t)(bytes[RPLE_SLOT] > 0 && bytes[RPLE_SLOT] < CIV3_SLOTS ? bytes[RPLE_SLOT]
                                                                                : HS_NOBODY);
    int32_t place = civ3_place(world, hs_i16_at(bytes + RPLE_X), hs_i16_at(bytes + RPLE_Y));
    if (bytes[RPLE_TYPE] == TILE_CHANGED_HANDS) {
        return add_border(job->arena, world, (hs_border_change){turn, place, civ});
    }
    hs_event event = {.turn = turn, .civ = civ, .other = HS_NOBODY, .place = place};
    if (!kind_of(bytes[RPLE_TYPE], &event.kind)) {
        return true;
    }
    size_t length = (size_t)(end - text);
    event.name = civ3_decode_or(job, text, length < LONGEST_NAME ? length : LONGEST_NAME, NULL);
    event.place = event.kind == HS_GOLDEN_AGE ? HS_NOWHERE : place;
    return add_event(job, world, event);
}

bool civ3_read_replay(hs_job *job, hs_cursor replay, civ3_world *world)
{
    hs_skip(&replay, CHUNK_HEADER + TUTR_LENGTH + CHUNK_HEADER + FAXX_LENGTH);
    const uint8_t *tag = hs_take(&replay, 4);
    int32_t latest = 0;
    for (size_t blocks = hs_read_count(&replay, RPLT_SIZE); blocks > 0; blocks--) {
        const uint8_t *block = hs_take(&replay, RPLT_SIZE);
        if (!block || memcmp(block, "RPLT", 4) != 0 || hs_i32_at(block + RPLT_TURN) < latest ||
            hs_i32_at(block + RPLT_TURN) > CIV3_MAX_TURN) {
            return false;
        }
        latest = hs_i32_at(block + RPLT_TURN);
        for (uint32_t events = hs_u32_at(block + RPLT_EVENTS); events > 0; events--) {
            if (!read_event(job, &replay, latest, world)) {
                return false;
            }
        }
    }
    return !replay.failed && memcmp(tag, "RPLS", 4) == 0;
}
