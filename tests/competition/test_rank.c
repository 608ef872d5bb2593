#include "base/buffer.h"
#include "base/number.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

typedef struct entrant {
    const char *file;
    const char *text;
} entrant;

#define GAME(fields) "{\"game\":\"civ4\",\"max_population\":1000,\"max_land\":1000," fields "}"
#define WON(fields) GAME("\"state\":\"over\",\"won\":true,\"victory\":\"conquest\"," fields)
#define STANDING(name, values)                                                \
    "{\"format\":1,\"game\":\"civ4\",\"entries\":[{\"id\":0,\"name\":\"" name \
    "\",\"values\":{\"fingerprint\":\"" name "\"," values "}}]}"

static char *rank(const entrant *entrants, const char *fields, hiscore_format format)
{
    hiscore_request *request = test_request((test_call){.action = "rank", .fields = fields});
    for (const entrant *at = entrants; at->file; at++) {
        hiscore_request_input(request, at->file, at->text, strlen(at->text));
    }
    hiscore_result *result = hiscore_run(request, NULL);
    char *text = hiscore_render(result, format, NULL);
    assert_non_null(text);
    hiscore_result_free(result);
    hiscore_request_free(request);
    return text;
}

static void put_ranking(hs_buffer *out, json_t *rows)
{
    enum { PLACE = 0, FILE_NAME = 12, MARKS = 13 };
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const char *marks = json_string_value(json_array_get(row, MARKS));
        hs_putf(out, "%s%s ", HS_WHOLE(json_number_value(json_array_get(row, PLACE))),
                json_string_value(json_array_get(row, FILE_NAME)));
        hs_putf(out, "%s%s", marks ? marks : "", marks ? " " : "");
    }
}

/* As "1b 2a | 1c | ": each file with its place and marks, and a bar after each table. */
static void assert_order(const entrant *entrants, const char *fields, const char *expected)
{
    char *text = rank(entrants, fields, HISCORE_JSON);
    json_t *result = json_loads(text, 0, NULL);
    json_t *rankings = test_find(result, "entries");
    hs_buffer out = {0};
    for (size_t i = 0; i < json_array_size(rankings); i++) {
        put_ranking(&out, test_find(json_array_get(rankings, i), "tables.0.rows"));
        hs_put(&out, "| ");
    }
    char *order = hs_buffer_take(&out);
    assert_string_equal(order, expected);
    free(order);
    json_decref(result);
    hiscore_text_free(text);
}

static const entrant league[] = {
    {"league/a", WON("\"turn\":200,\"population\":10,\"difficulty\":\"noble\"")},
    {"league/b", WON("\"turn\":300,\"population\":900,\"difficulty\":\"deity\"")},
    {"league/c", GAME("\"turn\":100,\"population\":900")},
    {"league/d", GAME("\"turn\":100,\"population\":5,\"state\":\"over\"")},
    {"league/e", GAME("\"turn\":400,\"population\":50,\"state\":\"played-on\"")},
    {"league/f", WON("\"turn\":300,\"population\":100,\"speed\":\"marathon\"")},
    {0},
};

static void finished_played_on_and_unfinished_games_are_apart(void **state)
{
    (void)state;
    assert_order(league, NULL, "1b 2f 3a 4d | 1e | 1c | ");
}

static void by_date_is_by_the_calendar_with_winners_first(void **state)
{
    (void)state;
    assert_order(league, "by=date", "1f 2a 3b 4d | 1e | 1c | ");
}

static void groups_start_with_the_hardest_level(void **state)
{
    (void)state;
    assert_order(league, "group=difficulty", "1b | 1f 2a 3d | 1e | 1c | ");
    assert_order(league, "group=victory,speed", "1b 2a | 1f | 1d | 1e | 1c | ");
    ASSERT_REFUSED("difficulty", .action = "rank", .fields = "group=dificulty");
    ASSERT_REFUSED("by and group", .action = "rank", .fields = "sort=date");
}

static void kinds_of_scoring_never_mix_and_equals_share_a_place(void **state)
{
    (void)state;
    const entrant entrants[] = {
        {"a", STANDING("A", "\"scoring\":\"Standard\",\"final_score\":5")},
        {"b", STANDING("B", "\"scoring\":\"Victory points\",\"final_score\":7")},
        {"c", STANDING("C", "\"scoring\":\"Standard\",\"final_score\":9")},
        {"d", STANDING("D", "\"scoring\":\"Standard\",\"final_score\":9")},
        {0},
    };
    assert_order(entrants, NULL, "1c 1d 3a | 1b | ");
}

static void duplicates_and_wrong_stored_scores_are_marked(void **state)
{
    (void)state;
    const entrant entrants[] = {
        {"z", GAME("\"population\":100,\"turn\":200")},
        {"a", GAME("\"turn\":200,\"population\":100")},
        {"b", GAME("\"turn\":200,\"population\":50,\"stored_score\":251")},
        {"c", GAME("\"turn\":200,\"population\":40,\"stored_score\":200")},
        {0},
    };
    assert_order(entrants, NULL, "1a 0z duplicate 2b disagrees 3c | ");
}

static void unreadable_files_are_listed_and_the_rest_ranked(void **state)
{
    (void)state;
    const entrant entrants[] = {
        {"empty", ""},
        {"locked", "{\"error\":{\"message\":\"Permission denied\"}}"},
        {"odd", STANDING("A", "\"status\":\"abandoned\"")},
        {"good", GAME("\"turn\":200")},
        {0},
    };
    assert_order(entrants, NULL, "1good | ");
    char *csv = rank(entrants, NULL, HISCORE_CSV);
    assert_contains(csv, "\nempty,unreadable,the file is empty,");
    assert_contains(csv, "\nlocked,unreadable,Permission denied,");
    assert_contains(csv, "\nodd,unreadable,");
    hiscore_text_free(csv);
}

static void standings_rank_as_their_games_do(void **state)
{
    (void)state;
    entrant digests[HS_COUNT(league)] = {{0}};
    char *texts[HS_COUNT(league)] = {0};
    for (size_t i = 0; league[i].file; i++) {
        texts[i] = RENDER(HISCORE_JSON, .action = "standing", .input = TEXT_FILE(league[i].text));
        digests[i] = (entrant){league[i].file, texts[i]};
    }
    char *direct = rank(league, "by=date", HISCORE_JSON);
    char *digested = rank(digests, "by=date", HISCORE_JSON);
    assert_string_equal(digested, direct);
    hiscore_text_free(direct);
    hiscore_text_free(digested);
    for (size_t i = 0; i < HS_COUNT(texts); i++) {
        hiscore_text_free(texts[i]);
    }
}

static void a_standing_tells_the_change_since_an_earlier_one(void **state)
{
    (void)state;
    char *then = RENDER(HISCORE_JSON, .action = "standing",
                        .input = TEXT_FILE(GAME("\"turn\":200,\"population\":100")));
    char *now = RENDER(HISCORE_TEXT, .action = "standing", .second_input = TEXT_FILE(then),
                       .input = TEXT_FILE(GAME("\"turn\":204,\"population\":110,\"land\":635,"
                                               "\"domination_land\":640")));
    assert_contains(now, "score 1,820 (+1,320 since turn 200), winning now gives ");
    assert_contains(now, "ATTENTION: ");
    hiscore_text_free(then);
    hiscore_text_free(now);
}

static void a_name_stays_text_in_every_format(void **state)
{
    (void)state;
    const entrant entrants[] = {{"@file", STANDING("=<b>\\u001b", "\"final_score\":5")}, {0}};
    const struct {
        hiscore_format format;
        const char *words;
    } cases[] = {{HISCORE_TEXT, "  =<b>�  "},
                 {HISCORE_CSV, ",'=<b>�,"},
                 {HISCORE_CSV, "\n'@file,"},
                 {HISCORE_SVG, ">=&lt;b&gt;�<"}};
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        char *text = rank(entrants, NULL, cases[i].format);
        assert_contains(text, cases[i].words);
        hiscore_text_free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finished_played_on_and_unfinished_games_are_apart),
        cmocka_unit_test(by_date_is_by_the_calendar_with_winners_first),
        cmocka_unit_test(groups_start_with_the_hardest_level),
        cmocka_unit_test(kinds_of_scoring_never_mix_and_equals_share_a_place),
        cmocka_unit_test(duplicates_and_wrong_stored_scores_are_marked),
        cmocka_unit_test(unreadable_files_are_listed_and_the_rest_ranked),
        cmocka_unit_test(standings_rank_as_their_games_do),
        cmocka_unit_test(a_standing_tells_the_change_since_an_earlier_one),
        cmocka_unit_test(a_name_stays_text_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
