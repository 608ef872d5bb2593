/* Copies the world out of a save that has been walked. */
#include "games/civ3/layout.h"
#include "games/civ3/world/world.h"

#include <inttypes.h>

enum { ANARCHY = 0, HAS_MET = 1 };

#define HASH_START UINT32_C(2166136261)

/* FNV-1a over whole numbers, with the high bits folded back so that all of them count. */
static uint32_t hash_in(uint32_t hash, uint32_t value)
{
    hash = (hash ^ value) * UINT32_C(16777619);
    return hash ^ hash >> 15;
}

/* A weaker and faster step, for long runs of numbers. */
static uint32_t roll_in(uint32_t hash, uint32_t value)
{
    return (hash << 7 | hash >> 25) + value;
}

/* civ3.18: the shape of the coasts never changes in play, while the kind of land may. The result
 * is a hash because the seed itself would give the map away. */
static const char *hash_start(const civ3_save *save, const civ3_world *world, hs_arena *arena)
{
    uint32_t setup = hash_in(HASH_START, hs_u32_at(save->map + WRLD_SEED));
    setup = hash_in(hash_in(setup, (uint32_t)save->width), (uint32_t)save->height);
    for (size_t slot = 0; slot < CIV3_SLOTS; slot++) {
        setup = hash_in(setup, (uint32_t)save->players[slot].civ);
    }
    uint32_t coasts = 0;
    for (size_t i = 0; i < world->tile_count; i++) {
        uint32_t ground = world->tiles[i].ground;
        coasts = roll_in(coasts, ground < CIV3_COAST ? CIV3_COAST - 1 : ground);
    }
    return hs_sprintf(arena, "%08" PRIx32, hash_in(setup, coasts));
}

static hs_ints hash_turns(const civ3_save *save, hs_arena *arena)
{
    int64_t *checksums = hs_alloc(arena, save->history_rows, sizeof *checksums);
    hs_cursor history = save->history;
    for (size_t turn = 0; checksums && turn < save->history_rows; turn++) {
        civ3_history_row row = civ3_take_history_row(&history, turn, save->history_columns);
        uint32_t hash = 0;
        for (size_t cell = 0; cell < row.players * save->history_columns; cell++) {
            hash = roll_in(hash, hs_u32_at(row.cells + 4 * cell));
        }
        checksums[turn] = hash % CIV3_CHECKSUMS;
    }
    size_t turns = save->history_rows <= CIV3_MAX_TURN ? save->history_rows : CIV3_MAX_TURN + 1;
    return (hs_ints){checksums, checksums ? turns : 0};
}

static bool read_tiles(const civ3_save *save, hs_arena *arena, civ3_world *world)
{
    /* Without these copies, every byte that is stored makes the compiler load them again. */
    const size_t count = save->tile_count;
    const size_t resource_count = world->rules.resource_count;
    const uint8_t *bytes = save->tiles;
    civ3_tile *tiles = hs_alloc(arena, count, sizeof *tiles);
    if (!tiles) {
        return false;
    }
    for (civ3_tile *tile = tiles; tile < tiles + count; tile++, bytes += TILE_SIZE) {
        size_t resource = hs_u32_at(bytes + TILE_RESOURCE);
        tile->explored = hs_u32_at(bytes + TILE_EXPLORED);
        tile->visible = hs_u32_at(bytes + TILE_SEEN_BY_UNITS) |
                        hs_u32_at(bytes + TILE_SEEN_OTHERWISE) |
                        hs_u32_at(bytes + TILE_SEEN_FROM_BORDERS);
        tile->continent = hs_u16_at(bytes + TILE_CONTINENT);
        tile->resource_food =
            (int16_t)(resource < resource_count ? world->rules.resource_food[resource] : 0);
        tile->ground = bytes[TILE_TERRAIN] & 0xF;
        tile->cover = bytes[TILE_TERRAIN] >> 4;
        tile->owner = bytes[TILE_OWNER];
        tile->rivers = bytes[TILE_RIVERS];
        if (tile->ground >= CIV3_TERRAINS || tile->cover >= CIV3_TERRAINS) {
            return false;
        }
    }
    world->tiles = tiles;
    world->tile_count = count;
    return true;
}

static int64_t count_ship_parts(const civ3_save *save, const civ3_world *world,
                                const uint8_t *built)
{
    int64_t count = 0;
    for (size_t kind = 0; kind < save->biq.spaceship_parts; kind++) {
        int32_t needed = world->rules.ship_parts[kind];
        int32_t have = built ? hs_u16_at(built + 2 * kind) : needed;
        count += have < needed ? have : needed;
    }
    return count;
}

static int64_t at_least_zero(int32_t value)
{
    return value > 0 ? value : 0;
}

static void read_civ(const civ3_save *save, civ3_world *world, size_t slot)
{
    const civ3_player *player = &save->players[slot];
    civ3_civ *civ = &world->civs[slot];
    *civ = (civ3_civ){
        .name = player->name,
        .alive = save->living >> slot & 1,
        .human = save->humans >> slot & 1,
        .agricultural = civ3_stock_civs[player->civ].agricultural,
        .in_anarchy = hs_i32_at(player->lead + LEAD_GOVERNMENT) == ANARCHY,
        .culture = at_least_zero(hs_i32_at(player->culture + CULT_TOTAL)),
        .culture_per_turn = at_least_zero(hs_i32_at(player->culture + CULT_PER_TURN)),
        .ship_parts = count_ship_parts(save, world, player->ship_parts),
        .tiles = player->tiles,
        .score = save->biq.flags & CIV3_VICTORY_POINT_FLAGS ? (double)player->victory_points
                                                            : trunc((double)player->score),
    };
    for (size_t mood = 0; mood < CIV3_MOODS; mood++) {
        civ->citizens += player->citizens[mood];
    }
    for (size_t other = 0; other < CIV3_SLOTS; other++) {
        civ->has_met |= (hs_u32_at(player->lead + LEAD_CONTACTS + 4 * other) & HAS_MET) << other;
    }
}

static const char *past_a_limit(hs_arena *arena, size_t count, const char *things, int limit)
{
    return hs_sprintf(arena, "it has %s %s, more than the limit of %s", HS_WHOLE(count), things,
                      HS_WHOLE(limit));
}

/* Why it cannot be read, or NULL. */
static const char *read_present(const civ3_save *save, hs_arena *arena, civ3_world *world)
{
    if (save->tile_count > CIV3_MAX_TILES) {
        return past_a_limit(arena, save->tile_count, "tiles", CIV3_MAX_TILES);
    }
    if (save->city_count > CIV3_MAX_CITIES) {
        return past_a_limit(arena, save->city_count, "cities", CIV3_MAX_CITIES);
    }
    if (save->biq.buildings.count > CIV3_MAX_BUILDINGS) {
        return past_a_limit(arena, save->biq.buildings.count, "kinds of building",
                            CIV3_MAX_BUILDINGS);
    }
    if (!civ3_read_world_rules(save, arena, &world->rules)) {
        return "its scenario's rules for food and culture are not understood";
    }
    if (save->tile_count == 0 || save->width % 2 != 0 || !read_tiles(save, arena, world)) {
        return "its map has a size or a terrain that the game does not have";
    }
    world->ship_parts_needed = count_ship_parts(save, world, NULL);
    for (size_t slot = 0; slot < CIV3_SLOTS; slot++) {
        if (save->players[slot].civ != CIV3_NOBODY) {
            read_civ(save, world, slot);
        }
    }
    return civ3_read_cities(save, arena, world) ? NULL : "one of its cities is off the map";
}

civ3_world *civ3_read_world(hs_job *job, const civ3_save *save, const civ3_calendar *calendar)
{
    civ3_world *world = hs_alloc(job->arena, 1, sizeof *world);
    if (!world) {
        return NULL;
    }
    *world = (civ3_world){.turn_checksums = hash_turns(save, job->arena),
                          .calendar = *calendar,
                          .turn = save->turn,
                          .width = save->width,
                          .height = save->height,
                          .wraps_x = hs_u32_at(save->map + WRLD_FLAGS) & WRLD_WRAPS_X,
                          .wraps_y = hs_u32_at(save->map + WRLD_FLAGS) & WRLD_WRAPS_Y,
                          .united_nations = CIV3_NOBODY,
                          .has_past = hs_wants_past(job)};
    world->unreadable = read_present(save, job->arena, world);
    world->start = hash_start(save, world, job->arena);
    if (world->has_past && !world->unreadable && !civ3_read_replay(job, save->replay, world)) {
        world->unreadable = "its replay is damaged";
    }
    return job->arena->failed ? NULL : world;
}
