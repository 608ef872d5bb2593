/* Finding players and teams in a body that a mod has made unwalkable.
 *
 * Mods seldom touch the heads of the records, and a head says several things twice: a player's
 * population and land stand in two places, and its sliders add up to 100; a team's totals are the
 * sums of its players'. Every offset is tested for that, players first. A record that is found
 * twice or not at all is an error, and the stored scores remain as a check on the rest. */
#include "games/civ4/save.h"

typedef struct team_totals {
    int64_t living, ever_alive, population, owned_land;
    int matches;
} team_totals;

static bool are_flags(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] > 1) {
            return false;
        }
    }
    return true;
}

static bool sliders_fit(const uint8_t *sliders)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < 4; i++) {
        sum += hs_u32_at(sliders + 4 * i);
    }
    return sum == 100;
}

static bool is_player(const uint8_t *at, size_t slots)
{
    if (hs_i32_at(at) != 1 || at[CIV4_PLAYER_EVER_ALIVE] != 1) {
        return false;
    }
    int32_t land = hs_i32_at(at + CIV4_PLAYER_LAND);
    return sliders_fit(at + CIV4_PLAYER_SLIDERS) && hs_u32_at(at + CIV4_PLAYER_SLOT) < slots &&
           are_flags(at + CIV4_PLAYER_ALIVE, CIV4_PLAYER_SLOT - CIV4_PLAYER_ALIVE) &&
           hs_i32_at(at + CIV4_PLAYER_CITIZENS) == hs_i32_at(at + CIV4_PLAYER_POPULATION) &&
           land == hs_i32_at(at + CIV4_PLAYER_HELD_LAND) && land >= 0 &&
           land <= hs_i32_at(at + CIV4_PLAYER_OWNED_LAND);
}

/* `first` becomes the offset of the first player, before which the teams lie. */
static bool find_players(hs_cursor body, civ4_save *save, size_t *first, hiscore_error *error)
{
    size_t next_slot = 0;
    for (size_t at = body.at; at + CIV4_PLAYER_HEAD <= body.size; at++) {
        if (!is_player(body.bytes + at, save->slot_count)) {
            continue;
        }
        size_t slot = hs_u32_at(body.bytes + at + CIV4_PLAYER_SLOT);
        if (slot < next_slot) {
            return hs_fail(error, "player %zu is out of order at byte %zu of the unpacked save",
                           slot, at);
        }
        *first = next_slot == 0 ? at : *first;
        save->slots[slot].player = body.bytes + at;
        next_slot = slot + 1;
    }
    for (size_t slot = 0; slot + 1 < save->slot_count; slot++) {
        if (!save->slots[slot].player && hs_i32_at(save->scores + 4 * slot) != 0) {
            return hs_fail(error,
                           "player %zu is missing from the unpacked save: it is damaged, or a mod "
                           "has changed its layout",
                           slot);
        }
    }
    return true;
}

static bool is_team(const uint8_t *at, size_t number, const team_totals *totals, size_t slots)
{
    const uint8_t *met = at + CIV4_TEAM_HEAD + CIV4_TEAM_MET_PER_SLOT * slots;
    return totals->ever_alive > 0 && hs_i32_at(at + CIV4_TEAM_EVER_ALIVE) == totals->ever_alive &&
           hs_i32_at(at + CIV4_TEAM_LIVING) == totals->living &&
           hs_i32_at(at + CIV4_TEAM_POPULATION) == totals->population &&
           hs_i32_at(at + CIV4_TEAM_OWNED_LAND) == totals->owned_land &&
           are_flags(at + CIV4_TEAM_FLAGS, 2) && met[number] == 1 && are_flags(met, 7 * slots);
}

/* A team's first word is nearly always 0, so such a match beats any other. */
static void offer_team(const uint8_t *candidate, const uint8_t **record, int *matches)
{
    bool usual = hs_i32_at(candidate) == 0;
    bool had_usual = *record && hs_i32_at(*record) == 0;
    if (usual || !had_usual) {
        *matches = usual && !had_usual ? 1 : *matches + 1;
        *record = candidate;
    }
}

static void add_up_teams(const civ4_save *save, team_totals *teams)
{
    for (size_t slot = 0; slot < save->slot_count; slot++) {
        const uint8_t *player = save->slots[slot].player;
        if (player) {
            team_totals *totals = &teams[save->slots[slot].team];
            totals->living += player[CIV4_PLAYER_ALIVE];
            totals->ever_alive++;
            totals->population += hs_i32_at(player + CIV4_PLAYER_CITIZENS);
            totals->owned_land += hs_i32_at(player + CIV4_PLAYER_OWNED_LAND);
        }
    }
}

static bool find_teams(hs_cursor body, civ4_save *save, size_t end, hiscore_error *error)
{
    size_t slots = save->slot_count;
    team_totals teams[CIV4_MAX_SLOTS] = {0};
    add_up_teams(save, teams);
    for (size_t at = body.at; at + CIV4_TEAM_HEAD + 31 * slots <= end; at++) {
        const uint8_t *candidate = body.bytes + at;
        size_t members = hs_u32_at(candidate + CIV4_TEAM_MEMBERS);
        size_t number = hs_u32_at(candidate + CIV4_TEAM_NUMBER);
        if (members >= 1 && members <= slots && number < slots &&
            is_team(candidate, number, &teams[number], slots)) {
            offer_team(candidate, &save->slots[number].team_record, &teams[number].matches);
        }
    }
    for (size_t slot = 0; slot + 1 < slots; slot++) {
        size_t number = save->slots[slot].team;
        if (save->slots[slot].player && teams[number].matches != 1) {
            return hs_fail(error,
                           "team %zu is %s the unpacked save: it is damaged, or a mod has changed "
                           "its layout",
                           number, teams[number].matches == 0 ? "missing from" : "twice in");
        }
    }
    return true;
}

bool civ4_search(hs_cursor body, civ4_save *save, hiscore_error *error)
{
    size_t first_player = 0;
    return find_players(body, save, &first_player, error) &&
           find_teams(body, save, first_player, error);
}
