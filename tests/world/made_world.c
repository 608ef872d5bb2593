#include "made_world.h"

#include "support/honest.h"

#include <stdlib.h>

/* "~" is water, "." free land, a capital an owner's land, and "?" or "c" what Rome has not seen. */
static const char drawing[] = "??????????"
                              "?~~~~~~?c?"
                              "?~RR.EE?c?"
                              "?~RR.EE???"
                              "?~~~~~~???"
                              "??????????";

static const char *date_of(hs_arena *arena, const void *scenario, int64_t turn)
{
    (void)scenario;
    return hs_year_name(arena, 10 * turn);
}

static const hs_calendar calendar = {.date_of = date_of};
static const hs_game game = {.id = "made", .name = "Made", .calendar = &calendar};

static hs_world_tile tile_of(char letter)
{
    int owner = letter == 'R' ? ROME : letter == 'E' ? EGYPT : letter == 'c' ? CHINA : HS_NOBODY;
    return (hs_world_tile){.is = {letter == '~' ? HS_COAST : HS_GRASSLAND, .owner = (int8_t)owner},
                           .explored = letter != '?' && letter != 'c',
                           .known_owner = (int8_t)owner,
                           .counts = letter != '~'};
}

static void add_city(made_world *made, const char *name, int32_t place, int owner, double culture)
{
    made->cities[made->world.city_count++] = (hs_city){.name = name,
                                                       .place = place,
                                                       .owner = owner,
                                                       .seen = owner != CHINA,
                                                       .size = 4,
                                                       .culture = culture,
                                                       .culture_per_turn = 2.5,
                                                       .turns_to_grow = 3,
                                                       .turns_to_expand = HS_UNSET_INT,
                                                       .turns_to_culture_goal = HS_UNSET_INT,
                                                       .turns_to_starve = HS_UNSET_INT};
}

static void make_status(made_world *made)
{
    made->victories[MADE_DOMINATION] =
        (hs_victory){HS_BY_DOMINATION, "domination", 400,           1000, "tiles",
                     HS_PUBLISHED,     HS_UNSET_INT, HS_UNSET_REAL, NULL};
    made->victories[MADE_CULTURE] = (hs_victory){
        HS_BY_CULTURE, "culture", 900, 20000, "culture in Roma", HS_VERIFIED, 482, 730.9, NULL};
    made->victories[MADE_CONQUEST] =
        (hs_victory){HS_BY_CHOICE,  "conquest",         0, 2, "rivals", HS_VERIFIED, HS_UNSET_INT,
                     HS_UNSET_REAL, "2 rivals are left"};
    made->status = (hs_victory_status){
        .turn = 100,
        .last_turn = 540,
        .confidence = HS_VERIFIED,
        .victories = {made->victories, HS_COUNT(made->victories)},
        .domination = {true, 400, 1000, 80, 100, HS_UNSET_INT, .confidence = HS_VERIFIED},
        .city_culture_turns = 382,
        .ahead = HS_UNSET_INT};
}

void make_world(made_world *made, const char *action)
{
    *made =
        (made_world){.subject = {.name = "Rome", .human = true},
                     .civs = {{.name = "Rome"}, {.name = "Egypt", .met = true}, {.name = "China"}},
                     .world = {.player = ROME,
                               .turn = 100,
                               .civs = made->civs,
                               .civ_count = MADE_CIVS,
                               .columns = MADE_COLUMNS,
                               .rows = MADE_ROWS,
                               .tiles = made->tiles,
                               .cities = made->cities,
                               .coming = made->coming,
                               .rivals = made->rivals,
                               .events = made->events,
                               .borders = made->borders,
                               .scores = {made->scores, HS_COUNT(made->scores)}}};
    hiscore_result *result = hs_result_new(action, true);
    made->job = (hs_job){.game = &game,
                         .result = result,
                         .arena = &result->arena,
                         .error = &made->error,
                         .subject = &made->subject};
    for (size_t i = 0; i < HS_COUNT(made->tiles); i++) {
        made->tiles[i] = tile_of(drawing[i]);
    }
    add_city(made, "Thebes", AT(6, 2), EGYPT, 50);
    add_city(made, "Veii", AT(3, 3), ROME, 10.9);
    add_city(made, "Beijing", AT(8, 1), CHINA, 5000);
    add_city(made, "Roma", AT(2, 2), ROME, 900);
    make_status(made);
}

void add_event(made_world *made, hs_event event)
{
    made->events[made->world.event_count++] = event;
}

void add_border(made_world *made, int32_t turn, int32_t place, int owner)
{
    made->borders[made->world.border_count++] = (hs_border_change){turn, place, (int8_t)owner};
}

hiscore_result *run_made(made_world *made)
{
    hs_job *job = &made->job;
    assert_true(made->world.columns == 0 || hs_set_world(job, &made->world));
    if (hs_wants_past(job)) {
        made->story.world = job->world;
        made->story.calendar = &calendar;
        made->story.spoilers = job->options.spoilers;
        hs_tell_story(hs_subject_entry(job), &made->story);
    } else {
        assert_non_null(hs_report_victory(job, &made->status));
    }
    return job->result;
}

char *render_made(made_world *made, hiscore_format format)
{
    hiscore_result *result = run_made(made);
    const char *fault = test_fault_in_result(result);
    char *text = hiscore_render(result, format, NULL);
    hiscore_result_free(result);
    assert_string_equal(fault ? fault : "", "");
    assert_non_null(text);
    return text;
}

json_t *json_of_made(made_world *made)
{
    char *text = render_made(made, HISCORE_JSON);
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    hiscore_text_free(text);
    assert_non_null(json);
    return json;
}

void assert_json(json_t *result, const char *path, const char *expected)
{
    char *text = json_dumps(test_find(result, path), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}
