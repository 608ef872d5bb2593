/* The full walk of a save's body: game, map, tiles, areas, teams, players, statistics.
 *
 * The layout depends on the number of building types, which is not stored. It is the one that puts
 * the map where the game's record ends. Every tile's position and every team's and player's number
 * is checked on the way, and the walk must end on the body's last byte. */
#include "games/civ4/save/open.h"

enum { STOCK_BUILDINGS = 159, MOST_BUILDINGS = 4000, MOST_TRIES = 8 };

/* Each building type has a GAME_SHRINE_BUILDING and a GAME_SHRINE_RELIGION. */
enum { GAME_BYTES_PER_BUILDING = 8 };

static bool step_over(civ4_save *save, civ4_record_kind kind, hs_cursor *body, civ4_record *record)
{
    return civ4_read_record(&save->layout, kind, body, record);
}

static bool starts_with_map(civ4_save *save, hs_cursor body)
{
    civ4_record map;
    civ4_record plot;
    if (!step_over(save, MAP_RECORD, &body, &map)) {
        return false;
    }
    int64_t width = civ4_get(&map, MAP_WIDTH);
    int64_t height = civ4_get(&map, MAP_HEIGHT);
    int64_t land = civ4_get(&map, MAP_LAND_TILES);
    return civ4_get(&map, MAP_FORMAT_FLAG) == 0 && width > 0 && height > 0 && land >= 0 &&
           land <= width * height && step_over(save, PLOT_RECORD, &body, &plot) &&
           civ4_get(&plot, PLOT_X) == 0 && civ4_get(&plot, PLOT_Y) == 0;
}

/* civ4.7: a tile counts once its owner has held it for 20 turns. */
static void note_maturing(civ4_save *save, const civ4_record *plot)
{
    int64_t owner = civ4_get(plot, PLOT_OWNER);
    int64_t held = civ4_get(plot, PLOT_TURNS_OWNED);
    if (owner >= 0 && held >= 0 && held < CIV4_STOCK_LAND_WAIT &&
        civ4_get(plot, PLOT_KIND) != CIV4_WATER) {
        save->slots[owner].maturing[CIV4_STOCK_LAND_WAIT - 1 - held]++;
    }
}

static bool walk_map(civ4_save *save, hs_cursor *body)
{
    if (!step_over(save, MAP_RECORD, body, &save->map)) {
        return false;
    }
    int64_t width = civ4_get(&save->map, MAP_WIDTH);
    int64_t height = civ4_get(&save->map, MAP_HEIGHT);
    save->plots = (civ4_list){&save->layout, *body, PLOT_RECORD, (size_t)(width * height)};
    civ4_record plot;
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x++) {
            if (!step_over(save, PLOT_RECORD, body, &plot) || civ4_get(&plot, PLOT_X) != x ||
                civ4_get(&plot, PLOT_Y) != y) {
                return false;
            }
            note_maturing(save, &plot);
        }
    }
    return step_over(save, AREAS_RECORD, body, &save->areas);
}

static bool walk_teams_and_players(civ4_save *save, hs_cursor *body)
{
    for (size_t i = 0; i < save->slot_count; i++) {
        if (!step_over(save, TEAM_RECORD, body, &save->teams[i]) ||
            civ4_get(&save->teams[i], TEAM_NUMBER) != (int64_t)i) {
            return false;
        }
    }
    for (size_t i = 0; i < save->slot_count; i++) {
        civ4_slot *slot = &save->slots[i];
        if (!step_over(save, PLAYER_RECORD, body, &slot->player) ||
            civ4_get(&slot->player, PLAYER_SLOT) != (int64_t)i) {
            return false;
        }
        slot->used = civ4_get(&slot->player, PLAYER_EVER_ALIVE) != 0;
    }
    return true;
}

static bool walk_statistics(civ4_save *save, hs_cursor *body)
{
    civ4_record unused;
    bool read_all = step_over(save, STATISTICS_RECORD, body, &unused);
    for (size_t i = 0; read_all && i < save->slot_count; i++) {
        read_all = !save->slots[i].used || step_over(save, PLAYER_STATISTICS_RECORD, body, &unused);
    }
    return read_all && hs_left(body) == 0;
}

static void forget_records(civ4_save *save)
{
    for (size_t i = 0; i < CIV4_MAX_SLOTS; i++) {
        save->slots[i].used = false;
        memset(save->slots[i].maturing, 0, sizeof save->slots[i].maturing);
        save->teams[i].layout = NULL;
    }
}

static void lay_out(civ4_save *save, int buildings)
{
    civ4_lay_out(&save->layout, (uint32_t)save->slot_count, (uint32_t)buildings,
                 save->body + save->body_size);
}

bool civ4_walk(civ4_save *save)
{
    hs_cursor after_game = {.bytes = save->body, .size = save->body_size};
    lay_out(save, 0);
    if (save->edition != CIV4_BTS || !step_over(save, GAME_RECORD, &after_game, &save->game)) {
        return false;
    }
    /* Other bytes can look like the head of a map, so numbers near the stock one are tried first.
     */
    int tries = 0;
    for (int step = 0; step < 2 * MOST_BUILDINGS && tries < MOST_TRIES; step++) {
        int buildings = STOCK_BUILDINGS + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
        hs_cursor body = after_game;
        hs_skip(&body, buildings > 0 ? GAME_BYTES_PER_BUILDING * (size_t)buildings : SIZE_MAX);
        if (starts_with_map(save, body)) {
            lay_out(save, buildings);
            if (walk_map(save, &body) && walk_teams_and_players(save, &body) &&
                walk_statistics(save, &body)) {
                return true;
            }
            forget_records(save);
            tries++;
        }
    }
    return false;
}
