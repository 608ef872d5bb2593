#include "games/civ3/victories.h"

#include "games/civ3/victory_dates.h"

#include <string.h>

enum { MOST_VICTORIES = 9 };

/* Each follows "win by". */
const char civ3_total_culture[] = "total culture";
static const char *const names[] = {
    [CIV3_BY_DOMINATION] = "domination",
    [CIV3_BY_CONQUEST] = "conquest",
    [CIV3_BY_CULTURE] = "culture",
    [CIV3_BY_DIPLOMACY] = "diplomacy",
    [CIV3_BY_SPACE_RACE] = "the space race",
    [CIV3_BY_VICTORY_POINTS] = "victory points",
    [CIV3_BY_TIME_LIMIT] = "score at the time limit",
    [CIV3_BY_OTHER] = NULL,
};

static double known(int64_t value)
{
    return hs_is_set(value) ? (double)value : HS_UNSET_REAL;
}

static hs_domination domination_test(hs_arena *arena, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    civ3_domination d = civ3_domination_of(p);
    int64_t citizens = civ3_citizens(p);
    int64_t most = isnan(d.citizen_limit)
                       ? HS_UNSET_INT
                       : civ3_most_citizens_by_growth(&p->settings, s->rival_citizens);
    hs_expansion *expansions = hs_alloc(arena, s->expansions.count, sizeof *expansions);
    const civ3_expansion *rows = s->expansions.items;
    int64_t land = p->census.tiles;
    for (size_t i = 0; expansions && i < s->expansions.count; i++) {
        land += rows[i].tiles;
        expansions[i] = (hs_expansion){rows[i].turn, rows[i].cities, land > 0 ? land : 0};
    }
    return (hs_domination){
        .enabled = s->domination,
        .land = p->census.tiles,
        .land_needed = isnan(d.tile_limit) ? HS_UNSET_INT : (int64_t)d.tile_limit + 1,
        .population = citizens,
        .population_needed = isnan(d.citizen_limit) ? HS_UNSET_INT : (int64_t)d.citizen_limit + 1,
        .citizens_to_grow = !hs_is_set(most)  ? HS_UNSET_INT
                            : most < citizens ? 0
                                              : most + 1 - citizens,
        .confidence = civ3_domination_confidence(&p->settings),
        .expansions = {expansions, expansions ? s->expansions.count : 0},
    };
}

static const char *lacking_for_domination(hs_arena *arena, const hs_domination *test)
{
    if (!hs_is_set(test->land_needed)) {
        return "the world's land is not known";
    }
    int64_t tiles = test->land_needed - test->land;
    int64_t citizens = hs_or(test->population_needed, test->population) - test->population;
    const char *land = tiles > 0 ? hs_counted(arena, (uint64_t)tiles, "tile") : NULL;
    const char *people = citizens > 0 ? hs_counted(arena, (uint64_t)citizens, "citizen") : NULL;
    if (land && people) {
        return hs_sprintf(arena, "%s and %s short", land, people);
    }
    return land || people ? hs_sprintf(arena, "%s short", land ? land : people)
                          : "rivals' citizens are not known";
}

static hs_victory by_domination(hs_arena *arena, const civ3_position *p, const hs_domination *test)
{
    return (hs_victory){HS_BY_DOMINATION,
                        names[CIV3_BY_DOMINATION],
                        (double)test->land,
                        known(test->land_needed),
                        "tiles",
                        test->confidence,
                        .turn = civ3_domination_turn(p),
                        .missing = lacking_for_domination(arena, test)};
}

static const char *lacking_for_culture(const civ3_culture *culture)
{
    return !hs_is_set(culture->total) ? "your culture is not given"
           : culture->per_turn == 0   ? "no culture is being made"
                                      : "far off at today's rate";
}

static hs_victory by_city_culture(hs_arena *arena, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    return (hs_victory){
        HS_BY_CULTURE,
        names[CIV3_BY_CULTURE],
        known(s->city_culture.total),
        (double)s->city_culture_goal,
        hs_sprintf(arena, "culture in %s", s->culture_city ? s->culture_city : "one city"),
        p->settings.rules->confidence,
        .turn = civ3_when_tested(p, civ3_turn_of_city_culture(p)),
        .missing = lacking_for_culture(&s->city_culture)};
}

static hs_victory by_total_culture(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    return (hs_victory){HS_BY_CULTURE,
                        civ3_total_culture,
                        known(s->culture.total),
                        (double)p->settings.culture_goal,
                        "culture in all",
                        HS_PUBLISHED,
                        .turn = civ3_when_tested(p, civ3_turn_of_total_culture(p)),
                        .missing = hs_is_set(civ3_turn_of_culture_goal(p))
                                       ? "needs twice the best rival's"
                                       : lacking_for_culture(&s->culture)};
}

static hs_victory by_space_race(hs_arena *arena, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    int64_t left = s->ship_parts_needed - hs_or(s->ship_parts, 0);
    return (hs_victory){
        HS_BY_CHOICE,
        names[CIV3_BY_SPACE_RACE],
        known(s->ship_parts),
        (double)s->ship_parts_needed,
        "spaceship parts",
        HS_PUBLISHED,
        .turn = left <= 0 && s->ship_parts_needed > 0 ? p->totals.turn : HS_UNSET_INT,
        .missing = hs_is_set(s->ship_parts) && left > 0
                       ? hs_sprintf(arena, "%s to build", hs_counted(arena, (uint64_t)left, "part"))
                       : "needs a whole spaceship"};
}

static hs_victory undated(hs_victory_kind kind, const char *name, const char *missing)
{
    return (hs_victory){kind, name,         HS_UNSET_REAL, HS_UNSET_REAL,
                        "",   HS_PUBLISHED, HS_UNSET_INT,  .missing = missing};
}

static hs_victory by_diplomacy(const civ3_scenario *s)
{
    static const char *const missing[] = {[CIV3_UN_NOT_BUILT] = "needs the UN built, and a vote",
                                          [CIV3_UN_OWN] = "you have the UN; needs a vote",
                                          [CIV3_UN_RIVAL] = "a rival has the UN; needs a vote"};
    return undated(HS_BY_CHOICE, names[CIV3_BY_DIPLOMACY],
                   hs_is_set(s->united_nations) ? missing[s->united_nations] : "needs a UN vote");
}

static hs_victory by_conquest(hs_arena *arena, const civ3_position *p)
{
    int64_t rivals = p->scenario->rivals_alive;
    hs_victory victory = undated(
        HS_BY_CHOICE, names[CIV3_BY_CONQUEST],
        rivals > 0 ? hs_sprintf(arena, "%s to defeat", hs_counted(arena, (uint64_t)rivals, "rival"))
                   : "needs every rival defeated");
    victory.turn = rivals == 0 ? civ3_when_tested(p, p->totals.turn) : HS_UNSET_INT;
    return victory;
}

static hs_victory by_wonders(const civ3_scenario *s)
{
    hs_victory victory = undated(HS_BY_POINTS, "wonders", "best score when anyone builds the last");
    victory.have = known(s->great_wonders_built);
    victory.need = (double)s->great_wonders;
    victory.unit = "great wonders";
    return victory;
}

static hs_victory by_victory_points(const civ3_position *p, civ3_pace pace)
{
    int64_t limit = p->settings.vp_limit.value;
    double turns = civ3_turns_to_limit(pace.points, (double)limit, pace.per_turn);
    return (hs_victory){HS_BY_POINTS,
                        names[CIV3_BY_VICTORY_POINTS],
                        pace.points,
                        (double)limit,
                        "victory points",
                        p->settings.vp_limit.assumed ? HS_MODEL : HS_PUBLISHED,
                        .turn =
                            turns <= CIV3_MAX_TURN ? p->totals.turn + (int64_t)turns : HS_UNSET_INT,
                        .missing = "far off at today's pace"};
}

static hs_victory by_time(const civ3_position *p)
{
    double score = civ3_outcome_on(p, HS_UNSET_INT).shown;
    double rival = p->scenario->rival_score;
    int64_t limit = p->settings.turn_limit.value;
    return (hs_victory){HS_BY_TIME,
                        names[CIV3_BY_TIME_LIMIT],
                        score,
                        rival + 1,
                        p->settings.by_victory_points ? "victory points" : "points",
                        hs_weaker(civ3_score_confidence(p), HS_PUBLISHED),
                        .turn = score > rival && limit >= p->totals.turn ? limit : HS_UNSET_INT,
                        .missing = score < rival ? "a rival is ahead" : "needs the best score"};
}

static size_t list_victories(hs_arena *arena, const civ3_position *p, const hs_domination *test,
                             civ3_pace pace, hs_victory *victories)
{
    const civ3_scenario *s = p->scenario;
    const struct {
        bool enabled;
        hs_victory victory;
    } all[MOST_VICTORIES] = {
        {s->domination, by_domination(arena, p, test)},
        {s->culture_victory, by_city_culture(arena, p)},
        {s->culture_victory, by_total_culture(p)},
        {s->space_victory, by_space_race(arena, p)},
        {s->diplomatic_victory, by_diplomacy(s)},
        {s->conquest_victory, by_conquest(arena, p)},
        {s->wonder_victory, by_wonders(s)},
        {p->settings.by_victory_points, by_victory_points(p, pace)},
        {true, by_time(p)},
    };
    size_t count = 0;
    for (size_t i = 0; victories && i < MOST_VICTORIES; i++) {
        if (all[i].enabled) {
            victories[count] = all[i].victory;
            victories[count].final_score = HS_UNSET_REAL;
            victories[count].missing =
                hs_is_set(all[i].victory.turn) ? NULL : all[i].victory.missing;
            count++;
        }
    }
    return count;
}

hs_outcome civ3_ending_of(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    if (!p->decided) {
        return (hs_outcome){.turn = HS_UNSET_INT, .final_score = HS_UNSET_REAL};
    }
    double today = civ3_outcome_on(p, HS_UNSET_INT).shown;
    return (hs_outcome){
        .decided = true,
        .won = civ3_has_won(s),
        .winner = civ3_has_won(s) ? NULL : s->winner,
        .victory = names[civ3_has_won(s) ? s->victory : s->winners_victory],
        .turn = p->ended_turn,
        .final_score = p->ended_turn < p->totals.turn ? hs_or(civ3_score_at_end(p), today) : today,
        .confidence = civ3_score_confidence(p),
    };
}

hs_victory_status civ3_victory_status(hs_arena *arena, const civ3_position *p, civ3_pace pace)
{
    const civ3_scenario *s = p->scenario;
    int64_t city_turn = civ3_turn_of_city_culture(p);
    int64_t limit = p->settings.turn_limit.value;
    hs_victory_status status = {
        .scenario = s,
        .turn = p->totals.turn,
        .last_turn = limit >= p->totals.turn ? limit : HS_UNSET_INT,
        .confidence = HS_VERIFIED,
        .outcome = civ3_ending_of(p),
        .domination = domination_test(arena, p),
        .city_culture_turns = hs_is_set(city_turn) ? city_turn - p->totals.turn : HS_UNSET_INT,
        .ahead = s->ahead,
    };
    hs_victory *victories = hs_alloc(arena, MOST_VICTORIES, sizeof *victories);
    status.victories.items = victories;
    status.victories.count = list_victories(arena, p, &status.domination, pace, victories);
    return status;
}

/* Notes belong to the whole result, so with rivals listed it would not be clear whose they are. */
void civ3_note_warnings(hs_job *job, const civ3_position *p, const char *topic)
{
    if (p->decided || job->options.spoilers) {
        return;
    }
    hs_victory_status status = civ3_victory_status(job->arena, p, civ3_pace_of(p, NULL));
    hs_standing standing = {0};
    hs_warn_of_endings(job, &status, &standing);
    for (size_t i = 0; i < standing.warning_count; i++) {
        if (strstr(standing.warnings[i].code, topic)) {
            hs_add_note(job->result, standing.warnings[i].code, NULL, "%s",
                        standing.warnings[i].text);
        }
    }
}
