#include "games/gdt/save/custom.h"

static void read_numbers(gdt_reading *reading, json_t *list, const char *key, double *numbers,
                         size_t least, size_t most)
{
    size_t count = json_array_size(list);
    if (count < least || count > most) {
        gdt_fault(reading, key, hs_sprintf(reading->job->arena, "needs %zu numbers", most));
    }
    for (size_t i = 0; i < count && !reading->failed; i++) {
        if (!json_is_number(json_array_get(list, i))) {
            gdt_fault(reading, key, "holds something that is not a number");
        }
        numbers[i] = json_number_value(json_array_get(list, i));
    }
}

/* The mobile form wraps each list in an object. */
static void read_fits(gdt_reading *reading, json_t *object, const char *key, double *fits,
                      size_t count)
{
    json_t *value = json_object_get(object, key);
    json_t *list = json_is_object(value) ? json_object_get(value, "weights") : value;
    read_numbers(reading, list, key, fits, count, count);
}

gdt_platform gdt_read_platform(gdt_reading *reading, json_t *object)
{
    gdt_require(reading, object, "id");
    gdt_platform platform = {.allows_large = true};
    platform.id = gdt_text(reading, object, "id");
    platform.name = gdt_text(reading, object, "name");
    platform.name = platform.name ? platform.name : platform.id;
    platform.tech_level = gdt_number(reading, object, "techLevel", 0);
    platform.licence_cost = gdt_number(reading, object, "licencePrize", 0);
    platform.dev_cost = gdt_number(reading, object, "developmentCosts", 0);
    read_fits(reading, object, "genreWeightings", platform.genre, GDT_GENRES);
    read_fits(reading, object, "audienceWeightings", platform.audience, GDT_AUDIENCES);
    return platform;
}

gdt_topic gdt_read_topic(gdt_reading *reading, json_t *object)
{
    gdt_require(reading, object, "id");
    gdt_topic topic = {.id = gdt_text(reading, object, "id")};
    topic.name = gdt_text(reading, object, "name");
    topic.name = topic.name ? topic.name : topic.id;
    read_fits(reading, object, "genreWeightings", topic.genre, GDT_GENRES);
    read_fits(reading, object, "audienceWeightings", topic.audience, GDT_AUDIENCES);

    json_t *rows = gdt_array(reading, object, "missionOverrides", GDT_GENRES);
    size_t count = rows ? (size_t)GDT_GENRES * GDT_FIELDS : 0;
    double *weights = gdt_items(reading, count, sizeof *weights);
    for (size_t genre = 0; weights && genre < json_array_size(rows); genre++) {
        read_numbers(reading, json_array_get(rows, genre), "a row of missionOverrides",
                     &weights[genre * GDT_FIELDS], 1, GDT_FIELDS);
    }
    topic.weights = (hs_reals){weights, count};
    return topic;
}
