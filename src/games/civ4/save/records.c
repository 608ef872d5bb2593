#include "games/civ4/save/records.h"

#include "formats/codepage.h"
#include "games/civ4/tables.h"

enum { LONGEST_TEXT = 200 };

bool civ4_is_player(const civ4_save *save, size_t slot)
{
    return slot + 1 < save->slot_count && save->slots[slot].used;
}

bool civ4_is_alive(const civ4_save *save, size_t slot)
{
    return save->slots[slot].used && civ4_get(&save->slots[slot].player, PLAYER_ALIVE);
}

bool civ4_is_colony(const civ4_save *save, size_t slot)
{
    return save->edition == CIV4_BTS &&
           civ4_get(&save->slots[slot].player, PLAYER_PARENT_PLAYER) != -1;
}

/* In a Pitboss, hot-seat or mail game, a human who is not connected leaves an open seat. */
bool civ4_is_human(const civ4_save *save, size_t slot)
{
    int32_t seat = save->slots[slot].seat;
    return civ4_is_player(save, slot) && (seat == CIV4_SEAT_HUMAN || seat == CIV4_SEAT_OPEN);
}

bool civ4_is_living_team(const civ4_save *save, size_t team)
{
    return save->teams[team].layout && civ4_get(&save->teams[team], TEAM_LIVING_MEMBERS) > 0;
}

bool civ4_is_vassal_of(const civ4_save *save, size_t team, size_t master)
{
    return save->teams[team].layout &&
           civ4_get_at(&save->teams[team], TEAM_VASSAL_OF, (int64_t)master) &&
           civ4_is_living_team(save, master);
}

bool civ4_is_vassal(const civ4_save *save, size_t team)
{
    for (size_t master = 0; master < save->slot_count; master++) {
        if (civ4_is_vassal_of(save, team, master)) {
            return true;
        }
    }
    return false;
}

int civ4_first_member(const civ4_save *save, int64_t team)
{
    for (size_t slot = 0; slot < save->slot_count; slot++) {
        if (civ4_is_player(save, slot) && (int64_t)save->slots[slot].team == team) {
            return (int)slot;
        }
    }
    return -1;
}

/* Nearly every text is ASCII, and opening iconv for each would take longer than the whole walk. */
const char *civ4_decode(hs_arena *arena, civ4_span units)
{
    if (units.count > LONGEST_TEXT) {
        return NULL;
    }
    char ascii[LONGEST_TEXT];
    size_t length = 0;
    for (; length < units.count && hs_u16_at(units.bytes + 2 * length) < 0x80; length++) {
        ascii[length] = (char)units.bytes[2 * length];
    }
    if (length == units.count) {
        return length > 0 ? hs_strndup(arena, ascii, length) : "";
    }
    hiscore_error fault = {0};
    const char *text = hs_decode(arena, "UTF-16LE", units.bytes, 2 * units.count, &fault);
    /* iconv knows UTF-16 unless memory has run out. */
    arena->failed |= fault.status != HISCORE_OK && fault.status != HISCORE_BAD_INPUT;
    return text;
}

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* A computer player's name is often empty, or a key into the game's own texts. */
const char *civ4_player_name(hs_arena *arena, const civ4_save *save, size_t slot)
{
    if (slot + 1 == save->slot_count) {
        return "Barbarians";
    }
    const char *name = civ4_decode(arena, save->slots[slot].name_units);
    if (name && *name && !after_prefix(name, "TXT_KEY_")) {
        return name;
    }
    bool stock = save->mod.count == 0 && save->edition == CIV4_BTS;
    name = stock ? civ4_leader_name(save->slots[slot].leader) : NULL;
    return name ? name : hs_sprintf(arena, "Player %zu", slot);
}

/* "NEW_YORK" becomes "New York". */
static const char *spell_out(hs_arena *arena, const char *key)
{
    char *name = hs_copy(arena, key, strlen(key) + 1, 1);
    for (size_t i = 0; name && key[i]; i++) {
        if (key[i] == '_') {
            name[i] = ' ';
        } else if (i > 0 && key[i - 1] != '_' && key[i] >= 'A' && key[i] <= 'Z') {
            name[i] = (char)(key[i] - 'A' + 'a');
        }
    }
    return name ? name : "";
}

/* A name that no player typed is a key into the game's own texts. */
const char *civ4_city_name(hs_arena *arena, const civ4_record *city)
{
    const char *name = civ4_decode(arena, civ4_span_of(city, CITY_NAME));
    const char *key = name ? after_prefix(name, "TXT_KEY_CITY_NAME_") : NULL;
    if (!key) {
        return name && *name ? name : "A city";
    }
    name = civ4_irregular_city_name(key);
    return name ? name : spell_out(arena, key);
}
