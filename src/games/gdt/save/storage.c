/* The storage file: a browser's SQLite table of keys and UTF-16 values. A slot's JSON is under
 * "slot_NAME", and a short header with the time of saving under "NAME". */
#include "games/gdt/save/members.h"
#include "games/gdt/save/save.h"

#include "core/json.h"
#include "formats/codepage.h"
#include "games/gdt/words.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SLOTS = 64, LONGEST_HEADER = 65536, STEPS_A_TICK = 1000, MOST_TICKS = 1000 };

static const char prefix[] = "slot_";

typedef struct slot {
    char name[16];
    const char *saved; /* ISO 8601, so later sorts later; empty if unknown */
    const char *company;
    double week;
} slot;

typedef struct storage {
    hs_job *job;
    sqlite3 *database;
    int ticks;
    slot slots[MOST_SLOTS];
    size_t count;
} storage;

bool gdt_is_storage(const hs_file *file)
{
    static const char magic[] = "SQLite format 3";
    return file->size >= sizeof magic && memcmp(file->bytes, magic, sizeof magic) == 0;
}

static bool refuse(storage *store, int status)
{
    hiscore_error *error = store->job->error;
    if (status == SQLITE_NOMEM) {
        return hs_fail_memory(error);
    }
    if (status == SQLITE_ERROR) {
        return hs_fail(error, "this SQLite database is not Game Dev Tycoon's storage file (%s)",
                       sqlite3_errmsg(store->database));
    }
    return hs_fail(error, "this SQLite database is damaged or cut short; try a backup, or one of "
                          "the slot files that Steam Cloud keeps");
}

static int has_run_too_long(void *context)
{
    return ++((storage *)context)->ticks > MOST_TICKS;
}

/* In place and read-only, with nothing switched on that would let the file's schema run code. */
static int open_database(storage *store, const hs_file *file)
{
    int status = sqlite3_open_v2(":memory:", &store->database, SQLITE_OPEN_READWRITE, NULL);
    if (status != SQLITE_OK) {
        return status;
    }
    sqlite3 *database = store->database;
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_drop_modules(database, NULL);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, (int)file->size + LONGEST_HEADER);
    sqlite3_progress_handler(database, STEPS_A_TICK, has_run_too_long, store);
    sqlite3_int64 size = (sqlite3_int64)file->size;
    return sqlite3_deserialize(database, "main", (unsigned char *)file->bytes, size, size,
                               SQLITE_DESERIALIZE_READONLY);
}

/* Runs a query with one parameter, if any, up to its first row. */
static int query(storage *store, const char *sql, const char *parameter, sqlite3_stmt **rows)
{
    int status = sqlite3_prepare_v2(store->database, sql, -1, rows, NULL);
    if (status == SQLITE_OK && parameter) {
        status = sqlite3_bind_text(*rows, 1, parameter, -1, SQLITE_STATIC);
    }
    return status == SQLITE_OK ? sqlite3_step(*rows) : status;
}

static bool check_pages(storage *store)
{
    sqlite3_stmt *rows = NULL;
    int status = query(store, "PRAGMA quick_check(1)", NULL, &rows);
    if (status == SQLITE_ROW) {
        const char *rating = (const char *)sqlite3_column_text(rows, 0);
        status = !rating ? SQLITE_NOMEM : strcmp(rating, "ok") == 0 ? SQLITE_OK : SQLITE_CORRUPT;
    }
    sqlite3_finalize(rows);
    return status == SQLITE_OK || refuse(store, status == SQLITE_ERROR ? SQLITE_CORRUPT : status);
}

/* NULL in `json` if the key is absent or its value is longer than `most` bytes. */
static bool load(storage *store, const char *key, size_t most, json_t **json)
{
    *json = NULL;
    sqlite3_stmt *rows = NULL;
    int status = query(store, "SELECT value FROM ItemTable WHERE key = ?", key, &rows);
    bool loaded = status == SQLITE_ROW || status == SQLITE_DONE || refuse(store, status);
    const uint8_t *bytes = status == SQLITE_ROW ? sqlite3_column_blob(rows, 0) : NULL;
    size_t size = bytes ? (size_t)sqlite3_column_bytes(rows, 0) : 0;
    if (loaded && sqlite3_errcode(store->database) == SQLITE_NOMEM) {
        loaded = refuse(store, SQLITE_NOMEM);
    } else if (bytes && size <= most) {
        hs_arena scratch = {0};
        const char *text = hs_decode(&scratch, "UTF-16LE", bytes, size, store->job->error);
        if (text) {
            hs_file file = {.bytes = (const uint8_t *)text, .size = strlen(text)};
            *json = hs_json_load(&file, store->job->error);
        }
        hs_arena_free(&scratch);
        loaded = *json != NULL;
    }
    sqlite3_finalize(rows);
    return loaded;
}

/* For what a slot can be read without. */
static bool load_if_sound(storage *store, const char *key, size_t most, json_t **json)
{
    return load(store, key, most, json) || store->job->error->status != HISCORE_NO_MEMORY;
}

static bool read_header(storage *store, slot *entry)
{
    json_t *header;
    if (!load_if_sound(store, entry->name, LONGEST_HEADER, &header)) {
        return false;
    }
    const char *saved = json_string_value(json_object_get(header, "date"));
    const char *company = json_string_value(json_object_get(header, "name"));
    json_t *week = json_object_get(header, "currentWeek");
    entry->saved = hs_strdup(store->job->arena, saved ? saved : "");
    entry->company = company ? hs_strdup(store->job->arena, company) : NULL;
    entry->week = json_is_number(week) ? json_number_value(week) : HS_UNSET_REAL;
    json_decref(header);
    return true;
}

static int newest_first(const void *first, const void *second)
{
    const slot *a = first;
    const slot *b = second;
    int order = strcmp(b->saved, a->saved);
    return order != 0 ? order : strcmp(b->name, a->name);
}

/* "slot_knowledge" and the like are not games. */
static bool list_slots(storage *store)
{
    sqlite3_stmt *rows = NULL;
    int status = query(store, "SELECT key FROM ItemTable", NULL, &rows);
    for (; status == SQLITE_ROW && store->count < MOST_SLOTS; status = sqlite3_step(rows)) {
        const char *key = (const char *)sqlite3_column_text(rows, 0);
        if (!key && sqlite3_errcode(store->database) == SQLITE_NOMEM) {
            status = SQLITE_NOMEM;
            break;
        }
        const char *name =
            key && strncmp(key, prefix, strlen(prefix)) == 0 ? key + strlen(prefix) : "";
        bool is_game = strcmp(name, "auto") == 0 || (name[0] >= '0' && name[0] <= '9');
        if (is_game && strlen(name) < sizeof store->slots[0].name) {
            memcpy(store->slots[store->count++].name, name, strlen(name) + 1);
        }
    }
    bool listed = status == SQLITE_ROW || status == SQLITE_DONE || refuse(store, status);
    sqlite3_finalize(rows);
    for (size_t i = 0; listed && i < store->count; i++) {
        listed = read_header(store, &store->slots[i]);
    }
    if (listed) {
        qsort(store->slots, store->count, sizeof(slot), newest_first);
    }
    return listed &&
           (store->count > 0 ||
            hs_fail(store->job->error, "this storage file holds no Game Dev Tycoon save"));
}

static const slot *choose_slot(const storage *store)
{
    const char *wanted = store->job->options.slot;
    if (!wanted) {
        return &store->slots[0];
    }
    wanted += strncmp(wanted, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    const char *names = "";
    for (size_t i = 0; i < store->count; i++) {
        if (hs_same_name(wanted, store->slots[i].name)) {
            return &store->slots[i];
        }
        names = hs_sprintf(store->job->arena, "%s%s%s", names, i ? ", " : "", store->slots[i].name);
    }
    (void)hs_fail(store->job->error, "there is no slot \"%s\"; the slots are %s", wanted, names);
    return NULL;
}

static void show_slots(const storage *store, const slot *chosen)
{
    static const hs_column columns[] = {{.key = "slot", .label = "Slot"},
                                        {.key = "company", .label = "Company"},
                                        {.key = "date", .label = "Date"},
                                        {.key = "saved", .label = "Saved (UTC)"}};
    hs_arena *arena = store->job->arena;
    hs_table *table =
        hs_add_table(&store->job->result->summary, "slots", columns,
                     .title = "Slots, newest first (choose with --slot)", .appendix = true);
    for (size_t i = 0; table && i < store->count; i++) {
        const slot *entry = &store->slots[i];
        const char *saved = entry->saved;
        bool dated = strspn(saved, "0123456789-T:") >= strlen("2024-06-18T03:53");
        hs_add_row(table, HS_STRING(hs_strdup(arena, entry->name)), HS_STRING(entry->company),
                   HS_STRING(entry->week >= 0 ? gdt_date(arena, entry->week) : NULL),
                   HS_STRING(dated ? hs_sprintf(arena, "%.10s %.5s", saved, saved + 11) : NULL));
        if (entry == chosen) {
            hs_mark_last_row(table, "shown");
        }
    }
}

static bool read_slot(storage *store, const slot *chosen)
{
    char key[48];
    json_t *json;
    json_t *first_office = NULL;
    (void)snprintf(key, sizeof key, "%s%s", prefix, chosen->name);
    bool read = load(store, key, SIZE_MAX, &json);
    if (read) {
        json_t *number = json_object_get(json_object_get(json, "company"), "slot");
        (void)snprintf(key, sizeof key, "%s%dL2", prefix,
                       (int)(json_integer_value(number) & 0xFFFF));
        read = load_if_sound(store, key, SIZE_MAX, &first_office) &&
               gdt_add_company(store->job, json, first_office);
    }
    if (!read) {
        hs_error_locate(store->job->error, "slot %s", chosen->name);
    }
    json_decref(json);
    json_decref(first_office);
    return read;
}

bool gdt_read_storage(hs_job *job, const hs_file *file)
{
    storage store = {.job = job};
    int status = open_database(&store, file);
    bool listed = (status == SQLITE_OK || refuse(&store, status)) && check_pages(&store) &&
                  list_slots(&store);
    const slot *chosen = listed ? choose_slot(&store) : NULL;
    bool read = chosen && read_slot(&store, chosen);
    if (read && strcmp(job->result->action, "diff") != 0) {
        show_slots(&store, chosen);
    }
    sqlite3_close(store.database);
    return read;
}
