/* Reading the records of a save's body by the names of their fields, which layout.def lists.
 *
 * Nothing in the body is tagged or sized. A record is a series of runs: fields of fixed size, and
 * then one whose size varies. Stepping over a record notes where each run starts, and after that
 * any field is one addition away. */
#ifndef CIV4_LAYOUT_H
#define CIV4_LAYOUT_H

#include "formats/cursor.h"

typedef enum civ4_type {
    TYPE_I8,
    TYPE_I16,
    TYPE_I32,
    TYPE_REFERENCE,       /* an owner and an id */
    TYPE_VECTOR,          /* a 32-bit count, then the items; a text is a vector of its letters */
    TYPE_SHORT_VECTOR,    /* the same with an 8-bit count */
    TYPE_ROWS,            /* an 8-bit count of vectors */
    TYPE_LIST,            /* a 32-bit count of records */
    TYPE_POOL,            /* a table of free ids, then a list */
    TYPE_ONE_PER_PROJECT, /* an item for each project that the team has built */
    TYPE_TAGGED_VALUE,    /* a tag, then a text or an item */
    TYPE_END              /* of a record's last run */
} civ4_type;

// clang-format off
#define RECORD(name) name,
#define FIELD(name, type, count)
#define VARYING(name, type, item)
typedef enum civ4_record_kind {
#include "games/civ4/save/layout.def"
    CIV4_RECORD_KINDS
} civ4_record_kind;
#undef RECORD
#undef FIELD
#undef VARYING

#define RECORD(name)
#define FIELD(name, type, count) name,
#define VARYING(name, type, item) name,
typedef enum civ4_field {
#include "games/civ4/save/layout.def"
    CIV4_FIELDS
} civ4_field;
#undef RECORD
#undef FIELD
#undef VARYING
// clang-format on

enum { CIV4_MOST_RUNS = 32, CIV4_ALL_RUNS = 160 };

typedef struct civ4_place {
    uint32_t offset; /* in its run */
    uint16_t count;  /* for a varying field, its `item` */
    uint8_t run, type;
} civ4_place;

typedef struct civ4_run {
    uint32_t fixed_size;
    uint8_t type, item; /* of the field that ends it */
} civ4_run;

/* Where every field lies, given the numbers of player slots and of building types. */
typedef struct civ4_layout {
    civ4_place places[CIV4_FIELDS];
    civ4_run runs[CIV4_ALL_RUNS];
    uint8_t first_run[CIV4_RECORD_KINDS];
    const uint8_t *end; /* of the body */
} civ4_layout;

typedef struct civ4_record {
    const civ4_layout *layout;
    const uint8_t *runs[CIV4_MOST_RUNS];
} civ4_record;

typedef struct civ4_span {
    const uint8_t *bytes;
    size_t count;
} civ4_span;

/* Records that follow one another, for civ4_next. */
typedef struct civ4_list {
    const civ4_layout *layout;
    hs_cursor cursor;
    civ4_record_kind kind;
    size_t left;
} civ4_list;

void civ4_lay_out(civ4_layout *layout, uint32_t slots, uint32_t buildings, const uint8_t *end);

/* Steps over one record. If that fails, so does the cursor, and the record must not be read. */
bool civ4_read_record(const civ4_layout *layout, civ4_record_kind kind, hs_cursor *cursor,
                      civ4_record *record);

civ4_list civ4_list_of(const civ4_record *record, civ4_field field);
bool civ4_next(civ4_list *list, civ4_record *record);

static inline const uint8_t *civ4_bytes_of(const civ4_record *record, civ4_field field)
{
    civ4_place place = record->layout->places[field];
    return record->runs[place.run] + place.offset;
}

/* The items of a vector, short or not. */
static inline civ4_span civ4_span_of(const civ4_record *record, civ4_field field)
{
    const uint8_t *at = civ4_bytes_of(record, field);
    return record->layout->places[field].type == TYPE_SHORT_VECTOR
               ? (civ4_span){at + 1, *at}
               : (civ4_span){at + 4, hs_u32_at(at)};
}

/* One number of an array of fixed size. Past its end there are zeros, so any index is safe. */
static inline int64_t civ4_get_at(const civ4_record *record, civ4_field field, int64_t index)
{
    civ4_place place = record->layout->places[field];
    const uint8_t *at = record->runs[place.run] + place.offset;
    if (index < 0 || index >= place.count) {
        return 0;
    }
    return place.type == TYPE_I32   ? hs_i32_at(at + 4 * index)
           : place.type == TYPE_I16 ? hs_i16_at(at + 2 * index)
                                    : (int8_t)at[index];
}

static inline int64_t civ4_get(const civ4_record *record, civ4_field field)
{
    return civ4_get_at(record, field, 0);
}

/* A count, then that many items. */
static inline civ4_span civ4_read_span(hs_cursor *cursor, size_t item_size)
{
    size_t count = hs_read_count(cursor, item_size);
    return (civ4_span){hs_take_items(cursor, count, item_size), count};
}

#endif
