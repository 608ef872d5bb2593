/* The full walk of a save's body: game, map, areas, teams, players, statistics.
 *
 * Nothing in the body is tagged or sized, so every record is stepped over by its known shape. The
 * shapes depend on the number of slots and of building types. The second is not stored: it is the
 * one that puts the map where the game's record ends. Every tile's position and every team's and
 * player's number is checked on the way, and the walk must end on the body's last byte. */
#include "games/civ4/save.h"

enum { STOCK_BUILDINGS = 159, MOST_BUILDINGS = 4000, MAP_HEAD = 314, TILE_HEAD = 85 };

typedef struct walk {
    hs_cursor body;
    size_t slots, buildings;
    civ4_save *save;
} walk;

static void skip(walk *w, size_t length)
{
    hs_skip(&w->body, length);
}

static void skip_items(walk *w, size_t item_size)
{
    civ4_skip_items(&w->body, item_size);
}

static void skip_text(walk *w)
{
    civ4_skip_text(&w->body);
}

static void skip_wide_text(walk *w)
{
    civ4_skip_wide_text(&w->body);
}

static void expect(walk *w, bool fact)
{
    w->body.failed = w->body.failed || !fact;
}

static void skip_list(walk *w, void (*skip_one)(walk *))
{
    for (size_t left = hs_read_count(&w->body, 4); left > 0 && !w->body.failed; left--) {
        skip_one(w);
    }
}

/* The game's container for things with ids: a table of free places, then a list. */
static void skip_pool(walk *w, void (*skip_one)(walk *))
{
    size_t places = hs_read_count(&w->body, 4);
    skip(w, 16 + 4 * places);
    skip_list(w, skip_one);
}

static void skip_deal(walk *w)
{
    skip(w, 20);
    skip_items(w, 12);
    skip_items(w, 12);
}

static void skip_vote_option(walk *w)
{
    skip(w, 16);
    skip_wide_text(w);
}

static void skip_vote_selection(walk *w)
{
    skip(w, 8);
    skip_list(w, skip_vote_option);
}

static void skip_vote(walk *w)
{
    skip(w, 24);
    skip_wide_text(w);
}

static void skip_replay_event(walk *w)
{
    skip(w, 20);
    skip_wide_text(w);
    skip(w, 4);
}

/* Up to the two numbers for each building type that end the record. */
static void skip_game(walk *w)
{
    skip(w, 1786);
    skip_list(w, skip_wide_text); /* razed cities */
    skip_list(w, skip_wide_text); /* great people */
    skip_pool(w, skip_deal);
    skip_pool(w, skip_vote_selection);
    skip_pool(w, skip_vote);
    skip(w, 8);
    skip_list(w, skip_replay_event);
    skip(w, 4);
    skip_items(w, 20);
    skip_items(w, 12);
    skip_items(w, 8);
    skip_items(w, 4);
    skip(w, 20);
}

static bool map_follows(const walk *w, size_t buildings)
{
    hs_cursor ahead = w->body;
    hs_skip(&ahead, 8 * buildings);
    const uint8_t *head = hs_take(&ahead, MAP_HEAD + TILE_HEAD);
    return head && hs_i32_at(head) == 0 && hs_i32_at(head + 4) > 0 && hs_i32_at(head + 8) > 0 &&
           hs_i32_at(head + 12) >= 0 &&
           hs_i32_at(head + 12) <= (int64_t)hs_i32_at(head + 4) * hs_i32_at(head + 8) &&
           hs_i32_at(head + MAP_HEAD + 4) == 0;
}

static void skip_tile_arrays(walk *w)
{
    static const uint8_t item_sizes[] = {4, 2, 1, 4, 2, 2, 2, 1, 1, 1, 2, 2};
    for (size_t i = 0; i < HS_COUNT(item_sizes); i++) {
        skip(w, (size_t)hs_read_u8(&w->body) * item_sizes[i]);
    }
    skip_text(w);
    skip_items(w, 2);
    for (size_t item_size = 1; item_size <= 2; item_size++) {
        for (unsigned left = hs_read_u8(&w->body); left > 0; left--) {
            skip_items(w, item_size);
        }
    }
    skip_items(w, 8);
}

/* civ4.7: a tile counts once its owner has held it for 20 turns. */
static void read_tile(walk *w, int32_t x, int32_t y)
{
    enum { X = 4, Y = 6, TURNS_OWNED = 14, OWNER = 40, KIND = 41, WATER = 3 };
    const uint8_t *tile = hs_take(&w->body, TILE_HEAD);
    if (!tile) {
        return;
    }
    expect(w, hs_i16_at(tile + X) == x && hs_i16_at(tile + Y) == y);
    int held = hs_i16_at(tile + TURNS_OWNED);
    if (tile[OWNER] < w->slots && hs_i16_at(tile + KIND) != WATER && held >= 0 &&
        held < CIV4_STOCK_LAND_WAIT) {
        w->save->slots[tile[OWNER]].maturing[CIV4_STOCK_LAND_WAIT - 1 - held]++;
    }
    skip_tile_arrays(w);
}

static void skip_area(walk *w)
{
    skip(w, 277 + 404 * w->slots);
}

static void read_map(walk *w)
{
    const uint8_t *head = hs_take(&w->body, MAP_HEAD);
    int32_t width = head ? hs_i32_at(head + 4) : 0;
    int32_t height = head ? hs_i32_at(head + 8) : 0;
    for (int32_t y = 0; y < height && !w->body.failed; y++) {
        for (int32_t x = 0; x < width && !w->body.failed; x++) {
            read_tile(w, x, y);
        }
    }
    skip_pool(w, skip_area);
}

static void read_team(walk *w, size_t number)
{
    enum { PROJECTS = 11, TECHS = 92 };
    const uint8_t *team = hs_take(&w->body, CIV4_TEAM_HEAD + 31 * w->slots);
    expect(w, team && hs_u32_at(team + CIV4_TEAM_NUMBER) == number);
    w->save->slots[number].team_record = team;
    skip(w, 15);
    uint64_t projects_built = 0;
    for (int i = 0; i < PROJECTS; i++) {
        projects_built += hs_read_count(&w->body, 4);
    }
    expect(w, projects_built <= hs_left(&w->body) / 4);
    skip(w, 1312 + 4 * w->buildings + 4 * (size_t)projects_built);
    skip(w, 4 * TECHS + 64 + TECHS + 392);
    skip_items(w, 4);
    skip(w, 8 + 44 * w->slots);
}

static void skip_plot_group(walk *w)
{
    skip(w, 152);
    skip_items(w, 8);
}

static void skip_city(walk *w)
{
    skip(w, 645 + 12 * w->slots);
    skip_wide_text(w);
    skip_text(w);
    skip(w, 3307 + 24 * w->buildings);
    skip_items(w, 16);
    skip(w, 55);
    skip_items(w, 4);
    skip_items(w, 12);
    skip_items(w, 12);
    skip_items(w, 8);
    skip_items(w, 8);
    skip(w, 261 + 4 * w->slots);
}

static void skip_unit(walk *w)
{
    skip(w, 287);
    skip_wide_text(w);
    skip_text(w);
    skip(w, 290);
}

static void skip_unit_group(walk *w)
{
    skip(w, 25);
    skip_items(w, 8);
    skip_items(w, 20);
    skip(w, 34);
}

static void skip_random_event(walk *w)
{
    skip(w, 52);
    skip_wide_text(w);
    skip_wide_text(w);
}

static void skip_past_random_event(walk *w)
{
    skip(w, 4);
    skip_random_event(w);
}

static void skip_message(walk *w)
{
    skip_wide_text(w);
    skip_text(w);
    skip_text(w);
    skip(w, 35);
}

static void skip_button(walk *w)
{
    skip_wide_text(w);
    skip_text(w);
}

static void skip_popup(walk *w)
{
    skip(w, 22);
    skip_wide_text(w);
    skip_text(w);
    skip_text(w);
    skip_text(w);
    skip_list(w, skip_button);
}

static void skip_argument(walk *w)
{
    enum { TEXT = 9, WIDE_TEXT = 10 };
    int32_t type = hs_read_i32(&w->body);
    if (type == TEXT || type == WIDE_TEXT) {
        skip_items(w, type == TEXT ? 1 : 2);
    } else {
        skip(w, 8);
    }
}

static void skip_diplomacy(walk *w)
{
    skip(w, 12);
    skip_items(w, 12);
    skip_items(w, 12);
    skip(w, 9);
    skip_wide_text(w);
    skip_list(w, skip_argument);
}

static void read_player(walk *w, size_t number)
{
    enum { BUILDING_CLASSES = 125, OTHER_HISTORIES = 6 };
    civ4_slot *slot = &w->save->slots[number];
    const uint8_t *player = hs_take(&w->body, 642 + 8 * w->slots);
    expect(w, player && hs_u32_at(player + CIV4_PLAYER_SLOT) == number);
    slot->player = player && player[CIV4_PLAYER_EVER_ALIVE] ? player : NULL;
    skip_text(w);
    skip(w, 1116 + 12 * w->buildings + (size_t)4 * BUILDING_CLASSES + 1270);
    skip_items(w, 4);
    skip_items(w, 4);
    skip_list(w, skip_wide_text); /* city names */
    skip_pool(w, skip_plot_group);
    skip_pool(w, skip_city);
    skip_pool(w, skip_unit);
    skip_pool(w, skip_unit_group);
    skip_pool(w, skip_random_event);
    skip_list(w, skip_message);
    skip_list(w, skip_popup);
    skip_list(w, skip_diplomacy);
    slot->history = civ4_read_span(&w->body, 8);
    for (int i = 0; i < OTHER_HISTORIES; i++) {
        skip_items(w, 8);
    }
    skip_list(w, skip_past_random_event);
    skip_list(w, skip_past_random_event);
    for (int i = 0; i < 4; i++) {
        skip_items(w, 8);
    }
    skip_items(w, 4);
    skip(w, 441 + 221 * w->slots);
    skip_items(w, 4);
    skip(w, 536 + 4 * w->slots);
}

static void skip_statistics(walk *w)
{
    skip(w, 8);
    skip_wide_text(w);
    for (size_t i = 0; i < w->slots; i++) {
        skip(w, w->save->slots[i].player ? 1515 + 4 * w->buildings : 0);
    }
}

static void forget_records(civ4_save *save)
{
    for (size_t i = 0; i < save->slot_count; i++) {
        civ4_slot *slot = &save->slots[i];
        *slot = (civ4_slot){
            .name = slot->name, .leader = slot->leader, .team = slot->team, .human = slot->human};
    }
}

static bool walk_from_map(walk w, size_t buildings)
{
    w.buildings = buildings;
    skip(&w, 8 * buildings);
    read_map(&w);
    for (size_t i = 0; i < w.slots; i++) {
        read_team(&w, i);
    }
    for (size_t i = 0; i < w.slots; i++) {
        read_player(&w, i);
    }
    skip_statistics(&w);
    if (w.body.failed || hs_left(&w.body) != 0) {
        forget_records(w.save);
        return false;
    }
    return true;
}

bool civ4_walk(hs_cursor body, civ4_save *save)
{
    enum { MOST_TRIES = 8 };
    walk w = {.body = body, .slots = save->slot_count, .save = save};
    skip_game(&w);
    /* From the stock number outward, because other bytes can look like the head of a map. */
    int tries = 0;
    for (int step = 0; step < 2 * MOST_BUILDINGS && tries < MOST_TRIES; step++) {
        int buildings = STOCK_BUILDINGS + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
        if (buildings > 0 && map_follows(&w, (size_t)buildings)) {
            if (walk_from_map(w, (size_t)buildings)) {
                return true;
            }
            tries++;
        }
    }
    return false;
}
