/* From a save's records to a scenario for each player. */
#include "games/civ4/save.h"

#include "formats/codepage.h"
#include "games/civ4/calendar.h"
#include "games/civ4/rules.h"

#include <stdlib.h>

enum { DOMINATION = 3, PROVEN_VERSION = 302, LONGEST_NAME = 200 };

static int64_t game_number(const civ4_save *save, size_t offset)
{
    return hs_i32_at(save->body + offset);
}

/* The barbarians are never scored. */
static bool is_scored(const civ4_save *save, size_t slot)
{
    return slot + 1 < save->slot_count && save->slots[slot].player;
}

static const uint8_t *team_of(const civ4_save *save, size_t slot)
{
    return save->slots[save->slots[slot].team].team_record;
}

static bool is_vassal_of(const civ4_save *save, size_t slot, size_t team)
{
    size_t flags = CIV4_TEAM_HEAD + CIV4_TEAM_VASSAL_PER_SLOT * save->slot_count;
    const uint8_t *master = save->slots[team].team_record;
    return team_of(save, slot)[flags + team] && master && hs_i32_at(master + CIV4_TEAM_LIVING) > 0;
}

static bool is_vassal(const civ4_save *save, size_t slot)
{
    for (size_t team = 0; team < save->slot_count; team++) {
        if (is_vassal_of(save, slot, team)) {
            return true;
        }
    }
    return false;
}

/* A player's own population, or own land so many turns from now. */
static int64_t own_count(const civ4_slot *slot, int part, size_t turns)
{
    if (part == CIV4_POPULATION) {
        return hs_i32_at(slot->player + CIV4_PLAYER_POPULATION);
    }
    int64_t land = hs_i32_at(slot->player + CIV4_PLAYER_LAND);
    for (size_t i = 0; i < turns; i++) {
        land += slot->maturing[i];
    }
    return land;
}

/* civ4.8 */
static int64_t shared_count(const civ4_save *save, size_t slot, const civ4_scenario *game, int part,
                            size_t turns)
{
    int64_t own = own_count(&save->slots[slot], part, turns);
    if (game->is_vassal) {
        return civ4_vassal_half(own);
    }
    int64_t halves = 0;
    for (size_t other = 0; other < save->slot_count; other++) {
        if (is_scored(save, other) && save->slots[other].player[CIV4_PLAYER_ALIVE] &&
            is_vassal_of(save, other, save->slots[slot].team)) {
            halves += civ4_vassal_half(own_count(&save->slots[other], part, turns));
        }
    }
    return own + civ4_master_share(halves, game->team_size);
}

static void read_counts(const civ4_save *save, size_t slot, civ4_scenario *game)
{
    const uint8_t *player = save->slots[slot].player;
    int64_t members = hs_i32_at(team_of(save, slot) + CIV4_TEAM_MEMBERS);
    game->alive = player[CIV4_PLAYER_ALIVE] != 0;
    game->team_size = members > 1 ? members : 1;
    game->is_vassal = is_vassal(save, slot);
    for (int part = CIV4_POPULATION; part <= CIV4_LAND; part++) {
        civ4_part *counts = &game->parts[part];
        counts->count = shared_count(save, slot, game, part, 0);
        counts->from_vassals =
            game->is_vassal ? 0 : counts->count - own_count(&save->slots[slot], part, 0);
    }
    game->parts[CIV4_TECH].count = hs_i32_at(player + CIV4_PLAYER_TECH);
    game->parts[CIV4_WONDERS].count = hs_i32_at(player + CIV4_PLAYER_WONDERS);
    game->stored_score = hs_i32_at(save->scores + 4 * slot);
    for (size_t other = 0; other < save->slot_count; other++) {
        if (other != slot && is_scored(save, other) &&
            save->slots[other].team == save->slots[slot].team) {
            game->teammates_score += hs_i32_at(save->scores + 4 * other);
        }
    }
    game->won = game->state != CIV4_RUNNING &&
                game_number(save, CIV4_GAME_WINNER) == (int64_t)save->slots[slot].team;
}

static bool read_maturing_land(hs_job *job, const civ4_save *save, size_t slot, civ4_scenario *game)
{
    int64_t *tiles = hs_alloc(job->arena, CIV4_STOCK_LAND_WAIT, sizeof *tiles);
    if (!tiles) {
        return hs_fail_memory(job->error);
    }
    int64_t before = game->parts[CIV4_LAND].count;
    for (size_t i = 0; i < CIV4_STOCK_LAND_WAIT; i++) {
        int64_t after = shared_count(save, slot, game, CIV4_LAND, i + 1);
        tiles[i] = after - before;
        before = after;
    }
    game->maturing_land = (hs_ints){tiles, CIV4_STOCK_LAND_WAIT};
    return true;
}

/* The game writes a hash table out as it lies, with turns left over from an earlier game. */
static bool read_history(hs_job *job, civ4_span pairs, civ4_scenario *game)
{
    if (pairs.count > CIV4_MAX_TURN + 1) {
        return hs_fail(job->error, "a score history has %zu turns; the most is %d", pairs.count,
                       CIV4_MAX_TURN + 1);
    }
    civ4_past_score *history = hs_alloc(job->arena, pairs.count + 1, sizeof *history);
    if (!history) {
        return hs_fail_memory(job->error);
    }
    size_t count = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        civ4_past_score past = {hs_i32_at(pairs.bytes + 8 * i), hs_i32_at(pairs.bytes + 8 * i + 4)};
        if (past.turn >= 0 && past.turn <= game->turn) {
            history[count++] = past;
        }
    }
    civ4_sort_history(history, count);
    game->history = (hs_rows){history, count};
    return true;
}

/* Mods add to the game's lists. What is beyond ours has no name here. */
static int choice_or(const hs_choices *choices, int64_t index, int fallback)
{
    return index >= 0 && index < (int64_t)choices->count ? (int)index : fallback;
}

static int rules_of(int32_t version)
{
    int rules = 0;
    while (civ4_rule_sets[rules].save_version > version) {
        rules++;
    }
    return rules;
}

static int64_t count_teams(const civ4_save *save)
{
    bool seen[CIV4_MAX_SLOTS] = {0};
    int64_t teams = 0;
    for (size_t slot = 0; slot < save->slot_count; slot++) {
        if (is_scored(save, slot) && !seen[save->slots[slot].team]) {
            seen[save->slots[slot].team] = true;
            teams++;
        }
    }
    return teams;
}

static void read_settings(const civ4_save *save, civ4_scenario *game)
{
    int64_t difficulty = game_number(save, CIV4_GAME_DIFFICULTY);
    game->rules = rules_of(save->version);
    game->difficulty = choice_or(&civ4_difficulties, difficulty, game->difficulty);
    game->difficulty_index = game->difficulty == difficulty ? HS_UNSET_INT : difficulty;
    game->speed = choice_or(&civ4_speeds, save->speed, HS_UNSET_CHOICE);
    game->start_era = choice_or(&civ4_era_choices, save->start_era, 0);
    game->calendar = choice_or(&civ4_calendars, save->calendar, CIV4_BY_SPEED);
    game->map_size = choice_or(&civ4_map_sizes, save->map_size, HS_UNSET_CHOICE);
    game->turn = save->turn;
    game->start_year = game_number(save, CIV4_GAME_START_YEAR);
    game->last_turn = game_number(save, CIV4_GAME_LAST_TURN);
    for (size_t part = 0; part < CIV4_PARTS; part++) {
        game->parts[part].max = game_number(save, CIV4_GAME_MAXIMA + 4 * part);
        game->parts[part].initial = game_number(save, CIV4_GAME_INITIALS + 4 * part);
    }
    game->stored_is_stale = save->body[CIV4_GAME_SCORES_STALE] != 0;
    game->state = (int)game_number(save, CIV4_GAME_STATE);
    game->victory =
        choice_or(&civ4_victories, game_number(save, CIV4_GAME_VICTORY), HS_UNSET_CHOICE);
    if (save->victories_allowed.count > DOMINATION && save->victories_allowed.bytes[DOMINATION]) {
        game->domination_land = civ4_domination_land(game->parts[CIV4_LAND].max, count_teams(save));
    }
}

/* A computer player's name is often empty, or a key into the game's own texts. A name that is not
 * text is no reason to refuse a save. */
static const char *name_of(hs_job *job, const civ4_save *save, size_t slot)
{
    civ4_span units = save->slots[slot].name;
    hiscore_error fault = {0};
    const char *name = units.count > 0 && units.count <= LONGEST_NAME
                           ? hs_decode(job->arena, "UTF-16LE", units.bytes, 2 * units.count, &fault)
                           : NULL;
    if (fault.status != HISCORE_OK && fault.status != HISCORE_BAD_INPUT) {
        job->arena->failed = true; /* iconv knows UTF-16 unless memory has run out */
    }
    if (name && *name && strncmp(name, "TXT_KEY_", strlen("TXT_KEY_")) != 0) {
        return name;
    }
    name = save->mod.count == 0 ? civ4_leader_name(save->slots[slot].leader) : NULL;
    return name ? name : hs_sprintf(job->arena, "Player %zu", slot);
}

/* The last folder of a path such as "Mods\BUG Mod\". */
static bool read_mod_name(hs_job *job, civ4_span path, const char **name)
{
    while (path.count > 0 && path.bytes[path.count - 1] == '\\') {
        path.count--;
    }
    if (path.count == 0) {
        return true;
    }
    const char *encoding = job->options.encoding ? job->options.encoding : "CP1252";
    const char *text = hs_decode(job->arena, encoding, path.bytes, path.count, job->error);
    const char *separator = text ? strrchr(text, '\\') : NULL;
    *name = separator ? separator + 1 : text;
    return text != NULL;
}

static bool add_players(hs_job *job, const civ4_save *save)
{
    civ4_scenario settings = {0};
    hs_fields_reset(&civ4_fields, &settings);
    read_settings(save, &settings);
    if (!read_mod_name(job, save->mod, &settings.mod)) {
        return false;
    }
    size_t players = 0;
    for (size_t slot = 0; slot < save->slot_count; slot++) {
        if (!is_scored(save, slot)) {
            continue;
        }
        civ4_scenario *game =
            hs_add_subject(job, (int64_t)slot, name_of(job, save, slot), save->slots[slot].human);
        if (!game) {
            return false;
        }
        *game = settings;
        read_counts(save, slot, game);
        if (save->walked && !(read_maturing_land(job, save, slot, game) &&
                              read_history(job, save->slots[slot].history, game))) {
            return false;
        }
        players++;
    }
    return players > 0 || hs_fail(job->error, "the unpacked save holds no players: it is damaged, "
                                              "or a mod has changed its layout");
}

static bool find_records(hs_job *job, civ4_save *save)
{
    enum { RANKINGS = 6, PLAYER_SCORES = 2 };
    hs_cursor body = {.bytes = save->body, .size = save->body_size};
    hs_skip(&body, CIV4_GAME_HEAD);
    civ4_skip_text(&body);
    const uint8_t *rankings = hs_take_items(&body, RANKINGS * save->slot_count, 4);
    if (!rankings || choice_or(&civ4_states, game_number(save, CIV4_GAME_STATE), -1) < 0) {
        return hs_fail(job->error,
                       "the game's record at the start of the unpacked save is damaged");
    }
    save->scores = rankings + PLAYER_SCORES * save->slot_count * 4;
    if (save->version < PROVEN_VERSION) {
        hs_add_note(job->result, "untried-format", NULL,
                    "This save is from a patch before 3.19. It is read as 3.19 writes "
                    "its saves, which has not been tried on a real one.");
    }
    save->walked = civ4_walk(body, save);
    if (save->walked) {
        return true;
    }
    hs_add_note(job->result, "layout-changed", NULL,
                "A mod or damage has changed this save's layout, so its players were "
                "found by a search. It gives no score history and no maturing land.");
    return civ4_search(body, save, job->error);
}

bool civ4_read_save(hs_job *job, const hs_file *file)
{
    civ4_save *save = calloc(1, sizeof *save);
    if (!save) {
        return hs_fail_memory(job->error);
    }
    bool done =
        civ4_unwrap(file, save, job->error) && find_records(job, save) && add_players(job, save);
    free(save->body);
    free(save);
    return done;
}
