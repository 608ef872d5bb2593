/* Telling the game's files apart. None has a signature, only a version and then text. */
#include "games/civ4/save.h"

enum { LONGEST_PATH = 260, LONGEST_NAME = 100 };

/* 1 for the original game, 2 for Warlords, 3 for Beyond the Sword; 0 if it is no save. */
static int edition_of(const hs_file *file)
{
    if (file->size < 8) {
        return 0;
    }
    uint32_t version = hs_u32_at(file->bytes);
    uint32_t mod_length = hs_u32_at(file->bytes + 4);
    bool known = version >= 100 && version < 400 && version % 100 < 20;
    return known && mod_length <= LONGEST_PATH ? (int)version / 100 : 0;
}

/* A version, the viewer's place and difficulty, then four names. */
static bool is_replay(const hs_file *file)
{
    hs_cursor cursor = {.bytes = file->bytes, .size = file->size};
    int32_t version = hs_read_i32(&cursor);
    bool fits = version >= 2 && version <= 9;
    for (int i = 0; i < 2; i++) {
        fits = fits && (uint32_t)hs_read_i32(&cursor) < CIV4_MAX_SLOTS;
    }
    size_t letters = 0;
    for (int i = 0; fits && i < 4; i++) {
        letters += civ4_read_span(&cursor, 2).count;
    }
    return fits && !cursor.failed && letters > 0 && letters <= (size_t)4 * LONGEST_NAME;
}

bool civ4_is_save(const hs_file *file)
{
    return edition_of(file) == 3;
}

bool civ4_is_unsupported(const hs_file *file)
{
    int edition = edition_of(file);
    return edition == 1 || edition == 2 || is_replay(file);
}

bool civ4_refuse(hs_job *job, const hs_file *file)
{
    static const struct {
        const char *what, *rules;
    } formats[] = {
        {"a Civilization IV replay, which lacks the counts behind the score", ""},
        {"a save of the original Civilization IV, which cannot be read", "rules=vanilla-1.74 "},
        {"a Civilization IV: Warlords save, which cannot be read", "rules=warlords-2.13 "},
    };
    int edition = edition_of(file);
    return hs_fail(job->error,
                   "this is %s; hover over your score in the game and type its numbers: hiscore "
                   "score civ4 %sdifficulty=noble turn=250 population=169 max_population=800 "
                   "land=172 max_land=900 tech=150 wonders=55",
                   formats[edition].what, formats[edition].rules);
}
