/* Telling the game's files apart. None has a signature, only a version and then text. */
#include "games/civ4/save/reader.h"

#include "games/civ4/save/records.h"

enum { LONGEST_PATH = 260, LONGEST_NAME = 100 };

bool civ4_is_save(const hs_file *file)
{
    if (file->size < 8) {
        return false;
    }
    uint32_t version = hs_u32_at(file->bytes);
    uint32_t mod_length = hs_u32_at(file->bytes + 4);
    return version >= 100 && version < 400 && version % 100 < 20 && mod_length <= LONGEST_PATH;
}

/* A version, the viewer's place and difficulty, then four names. */
bool civ4_is_replay(const hs_file *file)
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

bool civ4_refuse_replay(hs_job *job, const hs_file *file)
{
    (void)file;
    return hs_fail_about(
        job->error, "type-it-in", "game=civ4",
        "this is a Civilization IV replay, which lacks the counts behind the score; "
        "open a save, or type the numbers from the hover text of your score");
}
