/* The files that `measure` did not read. None is passed over in silence. */
#ifndef GUESS_UNREAD_H
#define GUESS_UNREAD_H

#include "core/result.h"

typedef enum guess_why_unread {
    GUESS_MISNAMED,
    GUESS_TOO_LARGE,
    GUESS_NO_BYTES,
    GUESS_NOT_A_LOG,
    GUESS_PACKED_SCREENSHOT,
    GUESS_NOTHING_IN_IT,
    GUESS_OTHER_KIND,
    GUESS_REASONS
} guess_why_unread;

typedef struct guess_unread {
    struct {
        const char **names;
        size_t count;
    } files[GUESS_REASONS];
    size_t total;
} guess_unread;

void guess_leave_unread(guess_unread *unread, hs_arena *arena, const hs_file *file,
                        guess_why_unread why);

/* A note for each reason. A long list is cut short, unless the full text is wanted. */
void guess_note_unread(const guess_unread *unread, hiscore_result *result);

/* The gravest reason with its first few files, for an error. */
const char *guess_why_nothing_was_read(const guess_unread *unread, hs_arena *arena);

#endif
