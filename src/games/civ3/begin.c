/* What every action does first: refuse fields that contradict each other, and say what is assumed.
 */
#include "games/civ3/actions.h"

#include "base/rounding.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TURNS_PAST_THE_LIMIT = 50 };

static bool check_year(hs_job *job, const civ3_position *p, double year)
{
    const civ3_calendar *calendar = &p->settings.calendar;
    if (calendar->assumed) {
        return hs_fail(job->error, "the calendar of %s is not known, so give a turn and not a year",
                       p->settings.title);
    }
    if (year < floor(civ3_year(calendar, 0)) || year > civ3_year(calendar, CIV3_MAX_TURN)) {
        return hs_fail(job->error, "year %.0f is not between %s and %s", year,
                       civ3_date(job->arena, calendar, 0),
                       civ3_date(job->arena, calendar, CIV3_MAX_TURN));
    }
    return true;
}

static bool check_row_year(hs_job *job, const civ3_position *p, const civ3_census *row)
{
    if (hs_is_set(row->turn) || !row->year) {
        return true;
    }
    double year = civ3_read_year(row->year);
    return isnan(year)
               ? hs_fail(job->error, "\"%s\" is not a year such as 550 BC or 1400 AD", row->year)
               : check_year(job, p, year);
}

static bool check_history(hs_job *job, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    const civ3_census *rows = s->history.items;
    int64_t above = 0;
    for (size_t i = 0; i < s->history.count; i++) {
        if (!check_row_year(job, p, &rows[i])) {
            hs_error_locate(job->error, "history, row %zu", i + 1);
            return false;
        }
        int64_t turn = civ3_row_turn(p, &rows[i], above);
        if (i > 0 && turn <= above) {
            return hs_fail(job->error,
                           "history: turn %" PRId64 " comes after turn %" PRId64
                           "; the turns must rise from row to row",
                           turn, above);
        }
        if (turn > CIV3_MAX_TURN) {
            return hs_fail(job->error, "history: runs past the limit of %d turns", CIV3_MAX_TURN);
        }
        if (i > 0 && turn > above + 1) {
            hs_add_note(job->result, NULL, NULL,
                        "The history skips turns: each row's counts are held until "
                        "the next row.");
        }
        above = turn;
    }
    return true;
}

/* A save's averages belong to its own turn, and would give a plausible wrong score on another. */
static bool check_turn(hs_job *job, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    const civ3_scenario *saved = job->original;
    if (hs_is_set(s->year) && !check_year(job, p, (double)s->year)) {
        return false;
    }
    if (saved && hs_is_set(saved->stored) && hs_is_set(saved->today.turn) &&
        !hs_is_set(s->score_so_far) && p->stated_turn != saved->today.turn) {
        return hs_fail(job->error,
                       "the saved score is from turn %" PRId64 "; to play on from there, give "
                       "finish_turn=%" PRId64 " and leave the turn and year as they are",
                       saved->today.turn,
                       p->stated_turn > saved->today.turn ? p->stated_turn : saved->today.turn + 1);
    }
    return s->score_so_far > 0 && hs_or(p->stated_turn, 0) == 0
               ? hs_fail(
                     job->error,
                     "score_so_far needs the turn that it is from, such as turn=200 or year=850")
               : true;
}

static bool check_fields(hs_job *job, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    if (isnan(p->settings.multiplier)) {
        return hs_fail(job->error, "difficulty %s is only in Conquests; use rules=conquests",
                       p->settings.difficulty);
    }
    if (hs_is_set(s->finish_turn) && s->finish_turn < p->tally.turn) {
        return hs_fail(job->error, "finish_turn %" PRId64 " has passed: this is turn %" PRId64,
                       s->finish_turn, p->tally.turn);
    }
    if (p->ended_turn > p->tally.turn) {
        return hs_fail(job->error,
                       "ended_turn %" PRId64 " is after turn %" PRId64
                       "; for a win to come, give finish_turn",
                       p->ended_turn, p->tally.turn);
    }
    if (s->span_turns.count != s->span_units.count) {
        return hs_fail(job->error, "span_turns has %zu items and span_units %zu; give as many",
                       s->span_turns.count, s->span_units.count);
    }
    if (civ3_victory_points(s, &p->settings, CIV3_MAX_TURN) > HS_MAX_EXACT) {
        return hs_fail(job->error, "the victory points are too many to add up exactly");
    }
    return check_history(job, p);
}

static void note_standard_assumptions(hs_job *job, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    if (civ3_lists_victory_points(s)) {
        hs_add_note(job->result, NULL, NULL,
                    "This game uses standard scoring, so victory points do not count; "
                    "scoring=victory-points counts them.");
    }
    if (p->settings.calendar.assumed) {
        hs_add_note(job->result, NULL, NULL,
                    "The calendar of %s is not known, so the stock one is assumed for the win "
                    "bonus. Its .biq file or a save has the real one.",
                    p->settings.title);
    } else if (!p->settings.stock_calendar) {
        hs_add_note(job->result, NULL, NULL,
                    "The win bonus is assumed to count down to 2050 AD on this "
                    "calendar too: no real game confirms it.");
    }
    const civ3_census *first = s->history.items;
    if (s->history.count > 0 && !hs_is_set(s->score_so_far) && !hs_is_set(s->stored) &&
        civ3_row_turn(p, first, 0) > 1) {
        hs_add_note(job->result, NULL, NULL,
                    "Turns before turn %" PRId64 " count as zeros; give turn and score_so_far for "
                    "what they scored.",
                    civ3_row_turn(p, first, 0));
    } else if (p->tally.turn > 0 && !p->counts_scored && !hs_is_set(s->score_so_far) &&
               p->computed == 0) {
        hs_add_note(job->result, NULL, NULL,
                    "With no score_so_far, the turns up to %" PRId64 " count as zeros.",
                    p->tally.turn);
    } else if (!hs_is_set(p->stated_turn) && !hs_is_set(s->finish_turn) && s->history.count == 0) {
        hs_add_note(job->result, NULL, NULL,
                    "No date was given, so this is turn 0. For a game under way, give "
                    "year and score_so_far.");
    }
}

static void note_victory_point_assumptions(hs_job *job, const civ3_scenario *s)
{
    if (s->rules == CIV3_VANILLA) {
        hs_add_note(job->result, NULL, NULL,
                    "Victory points are counted by the rules of Conquests.");
    }
    if (hs_is_set(s->score_so_far) || s->history.count > 0) {
        hs_add_note(job->result, NULL, NULL,
                    "This game is played for victory points, so the standard score "
                    "does not count; victory_points gives those earned so far.");
    }
}

bool civ3_begin(hs_job *job, const civ3_scenario *scenario, civ3_position *position)
{
    *position = civ3_position_of(scenario);
    if (!check_turn(job, position) || !check_fields(job, position)) {
        return false;
    }
    if (position->settings.by_victory_points) {
        note_victory_point_assumptions(job, scenario);
    } else {
        note_standard_assumptions(job, position);
    }
    return true;
}

static bool same_game(const civ3_scenario *now, const civ3_scenario *then)
{
    for (size_t i = 0; i < now->score_history.count && i < then->score_history.count; i++) {
        if (now->score_history.items[i] != then->score_history.items[i]) {
            return false;
        }
    }
    return true;
}

bool civ3_find_earlier(hs_job *job, const civ3_position *p, int64_t turns_back,
                       civ3_position *earlier)
{
    int64_t wanted = p->tally.turn - turns_back;
    *earlier = (civ3_position){0};
    for (size_t i = 0; i < job->earlier_count; i++) {
        civ3_position then = civ3_position_of(job->earlier[i]);
        if (!same_game(p->scenario, then.scenario)) {
            return hs_fail(job->error,
                           "the save from turn %" PRId64 " is of another game: its scores differ",
                           then.tally.turn);
        }
        if (then.tally.turn >= p->tally.turn) {
            return hs_fail(job->error,
                           "the save from turn %" PRId64 " is not earlier than turn %" PRId64,
                           then.tally.turn, p->tally.turn);
        }
        if (!earlier->scenario ||
            llabs(then.tally.turn - wanted) < llabs(earlier->tally.turn - wanted)) {
            *earlier = then;
        }
    }
    return true;
}

int64_t civ3_last_turn(const civ3_position *p)
{
    int64_t limit = p->settings.turn_limit.value;
    int64_t last = limit > p->tally.turn ? limit : p->tally.turn;
    if (limit <= p->tally.turn && (p->decided || limit < p->tally.turn)) {
        last += TURNS_PAST_THE_LIMIT;
    }
    return hs_or(p->scenario->finish_turn, last < CIV3_MAX_TURN ? last : CIV3_MAX_TURN);
}

/* The game shows years and not turns, so a turn that is too late is often a year. */
static const char *if_it_is_a_year(hs_arena *arena, const civ3_position *p, int64_t number)
{
    const civ3_calendar *calendar = &p->settings.calendar;
    int64_t turn = civ3_first_turn_in(calendar, (double)number);
    if (calendar->assumed || turn == 0 || turn > p->settings.turn_limit.value ||
        floor(civ3_year(calendar, turn)) != (double)number) {
        return "";
    }
    return hs_sprintf(arena, " (the year %" PRId64 " is turn %" PRId64 ")", number, turn);
}

void civ3_note_past_the_limit(hs_job *job, const civ3_position *p, int64_t turn)
{
    int64_t limit = p->settings.turn_limit.value;
    if (!p->decided && turn > limit) {
        hs_add_note(job->result, NULL, NULL,
                    "The game ends on %s; later turns are only playing on%s.",
                    civ3_turn_and_date(job->arena, &p->settings.calendar, limit),
                    if_it_is_a_year(job->arena, p, hs_or(p->scenario->finish_turn, p->tally.turn)));
    }
}

void civ3_note_last_turn(hs_job *job, const civ3_position *p)
{
    if (!hs_is_set(p->scenario->finish_turn)) {
        civ3_use_setting(job, p, p->settings.turn_limit, "turn_limit");
    }
    civ3_note_past_the_limit(job, p, civ3_last_turn(p));
}

bool civ3_earliest_win(hs_job *job, const civ3_position *p, int64_t *turn)
{
    int64_t given = p->scenario->earliest_win;
    *turn = HS_UNSET_INT;
    if (p->decided || !hs_is_set(given)) {
        return true;
    }
    *turn = given > p->tally.turn ? given : p->tally.turn;
    return *turn <= civ3_last_turn(p) ||
           hs_fail(job->error, "earliest_win %" PRId64 " is after the last turn, %" PRId64 "%s",
                   given, civ3_last_turn(p), if_it_is_a_year(job->arena, p, given));
}

int64_t civ3_use_setting(hs_job *job, const civ3_position *p, civ3_setting setting,
                         const char *field)
{
    if (setting.assumed) {
        hs_add_note(job->result, NULL, NULL, "%s is not known for %s, so the stock %s is assumed.",
                    field, p->settings.title, HS_WHOLE(setting.value));
    }
    return setting.value;
}

/* No real save has shown a future tech or a victory point. */
hs_confidence civ3_score_confidence(const civ3_position *p)
{
    bool untested = p->settings.by_victory_points || p->census.future_techs > 0 ||
                    p->tally.points[CIV3_FUTURE_TECHS] > 0;
    hs_confidence confidence = untested ? HS_PUBLISHED : p->settings.rules->confidence;
    if (p->tally.bonus > 0 && !p->settings.by_victory_points) {
        return hs_weaker(confidence, civ3_bonus_confidence(&p->settings, p->tally.bonus_turn));
    }
    return confidence;
}
