#include "civ3/writer.h"

enum { SLOTS = 32, CONTINENTS = 2, UNITS = 2, VICTORY_POINTS = 0x2000 };
enum { GRASSLAND = 2, COAST = 11, SEA = 12, OCEAN = 13, UNOWNED_LAND = 30 };

made_up_game made_up_default(void)
{
    return (made_up_game){
        .level = 2,
        .turn = 100,
        .humans = 1U << 1,
        .biq = {.turn_limit = 540, .vp_limit = 50000, .vp_location = 25},
        .players = {{.civ = 1,
                     .land = 30,
                     .coast = 10,
                     .sea = 7,
                     .happy = 7,
                     .content = 4,
                     .unhappy = 2,
                     .resisting = 1,
                     .specialists = 2},
                    {.civ = 2, .land = 21, .happy = 3, .content = 4},
                    {.civ = 3, .land = 9, .content = 3}},
    };
}

static int turns_lived(const made_up_player *p, int turn)
{
    return p->died_turn && p->died_turn < turn ? p->died_turn : turn;
}

static float next_score(const made_up_game *game, int slot, float score, int turn)
{
    const made_up_player *p = &game->players[slot - 1];
    int points = p->land + p->coast + 2 * p->happy + p->content + p->specialists + p->future_techs;
    int earned = turns_lived(p, turn) == turn ? points * (game->level + 1) : 0;
    return turn ? (float)(((double)score * (turn - 1) + earned) / turn) : 0;
}

static float bonus_on(const made_up_game *game, int slot, int turn)
{
    return slot == game->winner && turn == game->won_turn ? (float)game->bonus : 0;
}

static size_t table_size(const made_up_game *game, size_t own, size_t stock)
{
    return game->biq.civ_name ? own : stock;
}

static void put_game(writer *w, const made_up_game *game)
{
    int living = 1;
    int cities = 0;
    for (int slot = 1; slot <= MADE_UP_PLAYERS; slot++) {
        living |= !game->players[slot - 1].died_turn << slot;
        cities += !game->players[slot - 1].died_turn;
    }
    size_t at = put_chunk(w, "GAME", 848);
    set_int(w, at + 16, game->biq.flags ? game->biq.flags : 0x1F);
    set_int(w, at + 24, game->level);
    set_int(w, at + 32, UNITS);
    set_int(w, at + 36, cities);
    set_int(w, at + 40, 1);
    set_int(w, at + 52, game->winner ? game->victory_type : -1);
    set_int(w, at + 56, game->winner ? game->winner : -1);
    set_int(w, at + 64, game->turn);
    set_int(w, at + 80, game->humans);
    set_int(w, at + 84, living);
    set_int(w, at + 300, CONTINENTS);
    set_int(w, at + 596, game->biq.vp_limit);
    set_int(w, at + 600, game->biq.turn_limit);
    set_victory_settings(w, at + 812, &game->biq);
    put_zeros(w, (size_t)4 * CONTINENTS + 8 * table_size(game, OWN_TECHS, 83) +
                     13 * table_size(game, OWN_BUILDINGS, 83) +
                     8 * table_size(game, OWN_UNIT_TYPES, 141));
    put_chunk(w, "DATE", 84);
    put_chunk(w, "PLGI", 4);
    put_chunk(w, "PLGI", 8);
    put_chunk(w, "DATE", 84);
    put_chunk(w, "DATE", 84);
    put_zeros(w, 8);
    put_chunk(w, "CNSL", 228);
}

static int put_tiles(writer *w, int count, int owner, int terrain)
{
    for (int i = 0; i < count; i++) {
        size_t at = put_chunk(w, "TILE", 36);
        put_chunk(w, "TILE", 12);
        put_chunk(w, "TILE", 4);
        put_chunk(w, "TILE", 128);
        w->bytes[at + 9] = (uint8_t)owner;
        w->bytes[at + 57] = (uint8_t)(terrain << 4 | terrain);
    }
    return count;
}

static void put_map(writer *w, const made_up_game *game)
{
    put_chunk(w, "WRLD", 2);
    size_t world = put_chunk(w, "WRLD", 164);
    set_int(w, world + 12, MADE_UP_SIDE);
    set_int(w, world + 32, MADE_UP_SIDE);
    put_chunk(w, "WRLD", 52);
    int tiles = put_tiles(w, UNOWNED_LAND, 0, GRASSLAND);
    for (int slot = 1; slot <= MADE_UP_PLAYERS; slot++) {
        const made_up_player *p = &game->players[slot - 1];
        int owner = p->died_turn ? 0 : slot;
        tiles += put_tiles(w, p->land, owner, GRASSLAND);
        tiles += put_tiles(w, p->coast, owner, COAST);
        tiles += put_tiles(w, p->sea, owner, SEA);
    }
    put_tiles(w, MADE_UP_SIDE * MADE_UP_SIDE / 2 - tiles, 0, OCEAN);
    for (int i = 0; i < CONTINENTS; i++) {
        put_chunk(w, "CONT", 8);
    }
    put_zeros(w, 4 * table_size(game, OWN_RESOURCES, 26));
}

static void set_scores(writer *w, size_t lead, const made_up_game *game, int slot)
{
    const made_up_player *p = &game->players[slot - 1];
    float score = 0;
    for (int turn = 0; turn <= game->turn; turn++) {
        score = next_score(game, slot, score, turn) + bonus_on(game, slot, turn);
    }
    float lived = game->turn ? (float)turns_lived(p, game->turn) / (float)game->turn : 0;
    set_float(w, lead + 56, score);
    set_int(w, lead + 240, p->future_techs);
    set_float(w, lead + 4516, lived * (float)p->happy);
    set_float(w, lead + 4520, lived * (float)(p->content + p->specialists));
    set_float(w, lead + 4524, lived * (float)(p->land + p->coast) + p->average_change);
    set_float(w, lead + 4528, lived * (float)p->future_techs);
    set_int(w, lead + 4536, (int64_t)p->victory_points_per_turn * game->turn);
}

static void put_player(writer *w, const made_up_game *game, int slot)
{
    size_t lead = put_chunk(w, "LEAD", 5532);
    bool in_game = slot <= MADE_UP_PLAYERS;
    set_int(w, lead + 12, !in_game ? -1 : slot ? game->players[slot - 1].civ : 0);
    if (in_game && slot > 0) {
        set_scores(w, lead, game, slot);
    }
    put_int(w, 1);
    put_zeros(w, 12 + 4 * (SLOTS - 1));
    if (in_game) {
        put_zeros(w, 11 * table_size(game, OWN_BUILDINGS, 83) +
                         6 * table_size(game, OWN_UNIT_TYPES, 141) +
                         2 * table_size(game, OWN_PARTS, 10) +
                         97 * table_size(game, OWN_RESOURCES, 26) + (size_t)20 * CONTINENTS);
    }
    put_chunk(w, "CULT", 16);
    put_chunk(w, "ESPN", 32);
    put_chunk(w, "ESPN", 32);
    put_int(w, 2);
    put_zeros(w, 8 + 292);
}

static void put_players(writer *w, const made_up_game *game)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        put_player(w, game, slot);
    }
}

static void put_city(writer *w, const made_up_player *p, int slot)
{
    const int moods[] = {p->happy, p->content, p->unhappy, p->resisting, p->specialists};
    set_int(w, put_chunk(w, "CITY", 136) + 16, slot);
    put_chunk(w, "CITY", 16);
    put_chunk(w, "CITY", 36);
    put_chunk(w, "CITY", 164);
    put_chunk(w, "CITY", 148);
    set_int(w, put_chunk(w, "POPD", 8) + 12, moods[0] + moods[1] + moods[2] + moods[3] + moods[4]);
    for (int mood = 0; mood < (int)HS_COUNT(moods); mood++) {
        for (int i = 0; i < moods[mood]; i++) {
            set_int(w, put_chunk(w, "CTZN", 300) + 272, mood);
        }
    }
    set_int(w, put_chunk(w, "BINF", 4) + 8, 1);
    put_zeros(w, 12);
    put_chunk(w, "BITM", 40);
    put_chunk(w, "DATE", 84);
    put_chunk(w, "CITY", 8);
    put_chunk(w, "CTPG", 4);
}

static void put_history_row(writer *w, const made_up_game *game, int turn, const float *scores)
{
    int slots[MADE_UP_PLAYERS];
    int count = 0;
    for (int slot = 1; slot <= MADE_UP_PLAYERS; slot++) {
        if (turns_lived(&game->players[slot - 1], turn) == turn) {
            slots[count++] = slot;
        }
    }
    put_int(w, turn);
    put_zeros(w, 4);
    put_int(w, count);
    for (int column = 0; column < (game->biq.flags & VICTORY_POINTS ? 5 : 4); column++) {
        for (int i = 0; i < count; i++) {
            const int cells[] = {slots[i], 77, (int)scores[slots[i]], 99,
                                 game->players[slots[i] - 1].victory_points_per_turn * turn};
            put_int(w, cells[column]);
        }
    }
}

static void put_history(writer *w, const made_up_game *game)
{
    float scores[MADE_UP_PLAYERS + 1] = {0};
    put_text(w, "HIST", 4);
    put_int(w, game->turn + 1);
    put_zeros(w, 4);
    for (int turn = 0; turn <= game->turn; turn++) {
        for (int slot = 1; slot <= MADE_UP_PLAYERS; slot++) {
            scores[slot] =
                next_score(game, slot, scores[slot] + bonus_on(game, slot, turn - 1), turn);
        }
        put_history_row(w, game, turn, scores);
    }
    put_text(w, "TUTR", 4);
}

made_up_file made_up_save(const made_up_game *game)
{
    writer w = {0};
    put_text(&w, "CIV3", 6);
    w.bytes[5] = 0x1A;
    put_int(&w, game->version ? game->version : 24);
    put_int(&w, game->players_first ? 8 : 10);
    put_zeros(&w, 16);
    size_t header = put_chunk(&w, "BIC ", 524);
    put_biq(&w, "BICQ", &game->biq);
    set_int(&w, header + 8, (int64_t)(w.size - header - 532));
    put_game(&w, game);
    (game->players_first ? put_players : put_map)(&w, game);
    (game->players_first ? put_map : put_players)(&w, game);
    put_chunk(&w, "UNIT", 472);
    put_chunk(&w, "UNIT", 472);
    set_int(&w, put_chunk(&w, "IDLS", 8) + 12, 3);
    put_zeros(&w, 12);
    for (int slot = 1; slot <= MADE_UP_PLAYERS; slot++) {
        if (!game->players[slot - 1].died_turn) {
            put_city(&w, &game->players[slot - 1], slot);
        }
    }
    put_chunk(&w, "CLNY", 16);
    put_zeros(&w, 256);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_chunk(&w, "PALV", 148);
    }
    put_history(&w, game);
    return finish(&w);
}
