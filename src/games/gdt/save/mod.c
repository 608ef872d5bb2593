/* A mod's topics and platforms, given beside a save as a JSON file. */
#include "games/gdt/save/custom.h"
#include "games/gdt/save/save.h"

#include "formats/json.h"
#include "games/gdt/dates.h"

#include <string.h>

/* "year/month/week", each from 1; 0 if it is absent. */
static double read_date(gdt_reading *reading, json_t *object, const char *key)
{
    const char *text = gdt_text(reading, object, key);
    double week = 0;
    if (text && !gdt_parse_date(text, &week)) {
        gdt_fault(reading, key, "is not a date such as \"12/3/1\" (year, month, week)");
    }
    return week;
}

static void read_mod_topic(gdt_reading *reading, json_t *object, void *row)
{
    *(gdt_topic *)row = gdt_read_topic(reading, object);
}

static void read_mod_platform(gdt_reading *reading, json_t *object, void *row)
{
    gdt_platform *platform = row;
    *platform = gdt_read_platform(reading, object);
    platform->published_week = read_date(reading, object, "published");
    platform->retired_week = read_date(reading, object, "platformRetireDate");
}

static void append(gdt_reading *reading, json_t *mod, const char *key, hs_rows *rows, size_t size,
                   void (*read)(gdt_reading *, json_t *, void *))
{
    json_t *list = gdt_array(reading, mod, key, GDT_MOST_CUSTOM);
    char *all = list ? gdt_items(reading, rows->count + json_array_size(list), size) : NULL;
    if (!all) {
        return;
    }
    if (rows->count > 0) {
        memcpy(all, rows->items, rows->count * size);
    }
    rows->items = all;
    for (size_t i = 0; i < json_array_size(list) && !reading->failed; i++) {
        read(reading, json_array_get(list, i), all + rows->count++ * size);
        if (reading->failed) {
            hs_error_locate(reading->job->error, "%s[%zu]", key, i);
        }
    }
}

bool gdt_is_mod(const hs_file *file)
{
    return gdt_json_mentions(file, "Weightings\"") && !gdt_is_slot(file);
}

bool gdt_attach_mod(hs_job *job, const hs_file *file, void *scenario)
{
    json_t *mod = hs_json_load(file, job->error);
    if (!mod) {
        return false;
    }
    gdt_scenario *modded = scenario;
    gdt_reading reading = {.job = job};
    if (!json_object_get(mod, "topics") && !json_object_get(mod, "platforms")) {
        gdt_fault(&reading, "a mod's data", "is an object with a list \"topics\" or \"platforms\"");
    }
    append(&reading, mod, "topics", &modded->custom_topics, sizeof(gdt_topic), read_mod_topic);
    append(&reading, mod, "platforms", &modded->custom_platforms, sizeof(gdt_platform),
           read_mod_platform);
    json_decref(mod);
    return !reading.failed && gdt_fit_log(job, modded);
}
