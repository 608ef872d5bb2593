/* The HIST section of a save: for each turn its number, its year, a count of players, and columns
 * of that many integers. With victory points there is one more column. The section does not say
 * which it has, so the right width is the one that numbers the turns in order and ends at TUTR. */
#include "games/civ3/save.h"

#include "base/error.h"

enum { SLOT_COLUMN, POWER_COLUMN, SCORE_COLUMN, CULTURE_COLUMN, VICTORY_POINT_COLUMN };

civ3_history_row civ3_take_history_row(hs_cursor *cursor, size_t turn, size_t columns)
{
    cursor->failed |= hs_read_i32(cursor) != (int32_t)turn;
    hs_skip(cursor, 4);
    size_t players = hs_read_count(cursor, 4 * columns);
    const uint8_t *cells = hs_take_items(cursor, players, 4 * columns);
    return (civ3_history_row){cells ? players : 0, cells};
}

static int32_t cell(civ3_history_row r, size_t column, size_t player)
{
    return hs_i32_at(r.cells + 4 * (column * r.players + player));
}

static bool fits(hs_cursor cursor, size_t rows, size_t columns)
{
    for (size_t turn = 0; turn < rows && !cursor.failed; turn++) {
        civ3_take_history_row(&cursor, turn, columns);
    }
    const uint8_t *tag = hs_take(&cursor, 4);
    return tag && memcmp(tag, "TUTR", 4) == 0;
}

static bool make_room(hs_arena *arena, civ3_save *save, size_t rows, size_t columns)
{
    for (size_t slot = 0; slot < CIV3_SLOTS; slot++) {
        civ3_player *player = &save->players[slot];
        if (player->civ != CIV3_NOBODY && slot > 0) {
            player->scores = hs_alloc(arena, rows, sizeof(int64_t));
            if (columns > VICTORY_POINT_COLUMN) {
                player->victory_point_history = hs_alloc(arena, rows, sizeof(int64_t));
            }
        }
    }
    return !arena->failed;
}

static bool record_row(civ3_history_row r, size_t turn, civ3_save *save)
{
    for (size_t i = 0; i < r.players; i++) {
        int32_t slot = cell(r, SLOT_COLUMN, i);
        if (slot < 0 || slot >= CIV3_SLOTS) {
            return false;
        }
        civ3_player *player = &save->players[slot];
        if (player->scores) {
            player->scores[turn] = cell(r, SCORE_COLUMN, i);
            player->turns_recorded = turn + 1;
        }
        if (player->victory_point_history) {
            player->victory_point_history[turn] = cell(r, VICTORY_POINT_COLUMN, i);
        }
    }
    return true;
}

bool civ3_read_history(hs_cursor *cursor, hs_arena *arena, civ3_save *save, hiscore_error *error)
{
    size_t start = cursor->at;
    const uint8_t *tag = hs_take(cursor, 4);
    size_t rows = hs_read_count(cursor, 12);
    hs_skip(cursor, 4);
    size_t columns = VICTORY_POINT_COLUMN + (fits(*cursor, rows, VICTORY_POINT_COLUMN) ? 0U : 1U);
    if (!tag || memcmp(tag, "HIST", 4) != 0 ||
        (columns > VICTORY_POINT_COLUMN && !fits(*cursor, rows, columns))) {
        return hs_fail_at(error, start, "the save is cut short or damaged in the score history");
    }
    /* A row more or fewer is let pass, for a game saved between two turns. */
    if (rows < (size_t)save->turn || rows > (size_t)save->turn + 2) {
        return hs_fail_at(error, start, "the score history has %zu rows, but this is turn %d", rows,
                          (int)save->turn);
    }
    if (!make_room(arena, save, rows, columns)) {
        return hs_fail_memory(error);
    }
    save->history = *cursor;
    save->history_rows = rows;
    save->history_columns = columns;
    for (size_t turn = 0; turn < rows; turn++) {
        size_t at = cursor->at;
        if (!record_row(civ3_take_history_row(cursor, turn, columns), turn, save)) {
            return hs_fail_at(error, at, "the score history names a player who cannot exist");
        }
    }
    save->replay = *cursor;
    return true;
}
