/* What it takes to turn a player's text into a field's value. */
#ifndef HS_TYPING_H
#define HS_TYPING_H

#include "core/calendar.h"
#include "core/result.h"

/* Only the arena and the error must be given. */
typedef struct hs_typing {
    hs_arena *arena;
    hiscore_error *error;
    hs_decimal_mark mark;
    hiscore_result *result;      /* is told which reading was taken, where there could be another */
    const hs_fields *fields;     /* of `scenario` */
    const void *scenario;        /* as far as it has been filled in */
    const hs_calendar *calendar; /* lets a date stand for a turn */
} hs_typing;

/* One value, into a scalar member or an item of a list. (typed_value.c) */
bool hs_read_item(const hs_typing *typing, const hs_field *field, void *item, const char *text);

/* A turn's number, a date, or "+20". (typed_turn.c) */
bool hs_read_turn(const hs_typing *typing, const hs_field *field, const char *text,
                  bool may_be_year, double *turn);

/* A whole field from text that is not JSON. (typed_list.c) */
bool hs_read_words(const hs_typing *typing, const hs_field *field, void *record, const char *text);

/* The first `length` bytes, without the spaces around them. */
const char *hs_trimmed(hs_arena *arena, const char *text, size_t length);

#endif
