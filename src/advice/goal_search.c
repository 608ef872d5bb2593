/* A lever's measure only ever moves one way, so the least setting that reaches the goal
 * is found by halving. The finishing turn has no such order, so every turn is tried. If no one
 * change is enough, all levers are moved by the same share of the way to their limits. */
#include "advice/goal_search.h"

#include "base/rounding.h"

#include <string.h>

#define SHARE_STEPS 10000
#define MOST_TURNS ((int64_t)HS_MAX_ITEMS)

static void reset(const hs_goal_search *seek)
{
    memcpy(seek->trial, seek->scenario, seek->job->game->fields->size);
}

static double setting(const hs_lever_trial *control, int64_t step)
{
    if (step == 0) {
        return control->now;
    }
    double start = control->now * control->steps_per_unit;
    if (control->limit > control->now) {
        return fmin((floor(start + 1e-6) + (double)step) / control->steps_per_unit, control->limit);
    }
    return fmax((ceil(start - 1e-6) - (double)step) / control->steps_per_unit, control->limit);
}

static int64_t share_of_steps(const hs_lever_trial *control, int64_t share)
{
    return hs_truncate(ceil((double)control->steps * (double)share / SHARE_STEPS));
}

static double measure_with(const hs_goal_search *seek, const hs_field *field, double value)
{
    reset(seek);
    hs_field_set(field, seek->trial, value);
    return seek->goal->measure->of(seek->trial);
}

/* One lever at a step; or, for NULL, all of them at that share of their steps. */
static double measure_at(const hs_goal_search *seek, const hs_lever_trial *control, int64_t step)
{
    if (control) {
        return measure_with(seek, control->field, setting(control, step));
    }
    reset(seek);
    for (const hs_lever_trial *each = seek->levers; each < seek->levers + seek->goal->lever_count;
         each++) {
        hs_field_set(each->field, seek->trial, setting(each, share_of_steps(each, step)));
    }
    return seek->goal->measure->of(seek->trial);
}

/* The first step up to `most` whose measure is not below `target`, or `most` + 1. A measure that is
 * not defined counts as not below, so an infinite target finds where it stops being defined. */
static int64_t first_step(const hs_goal_search *seek, const hs_lever_trial *control, int64_t most,
                          double target)
{
    int64_t low = 0;
    for (int64_t high = most + 1; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (measure_at(seek, control, middle) < target) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static hs_lever_trial try_lever(const hs_goal_search *seek, const hs_lever *declared,
                                const hs_field *field)
{
    hs_lever_trial control = {.field = field, .label = declared->label};
    control.now = hs_field_get(field, seek->scenario);
    control.limit = hs_clamp(declared->limit, field->min, field->max);
    control.limit = field->type == HS_REAL ? control.limit : trunc(control.limit);
    double span = isnan(control.now + declared->limit) ? 0 : control.limit - control.now;
    bool whole = field->type != HS_REAL || (fabs(span) >= 100 && control.now == trunc(control.now));
    control.steps_per_unit = whole ? 1 : 100;
    control.steps = hs_truncate(ceil(fabs(span) * control.steps_per_unit));
    control.steps = first_step(seek, &control, control.steps, (double)INFINITY) - 1;
    control.at_limit = measure_at(seek, &control, control.steps);
    control.per_unit = control.needed = control.together = HS_UNSET_REAL;
    if (control.steps > 0) {
        double unit = copysign(fmin(1, fabs(span)), span);
        control.per_unit = (measure_with(seek, field, control.now + unit) - seek->now) / fabs(unit);
    }
    double target = seek->goal->target;
    if (seek->now < target && control.at_limit >= target) {
        control.needed = setting(&control, first_step(seek, &control, control.steps, target));
    }
    return control;
}

static bool outranks(const hs_lever_trial *one, const hs_lever_trial *other)
{
    return one->per_unit > other->per_unit || (isnan(other->per_unit) && !isnan(one->per_unit));
}

/* Leaves them ranked by what one more unit brings. */
static bool try_levers(hs_goal_search *seek)
{
    for (size_t i = 0; i < seek->goal->lever_count; i++) {
        const hs_lever *declared = &seek->goal->levers[i];
        const hs_field *field =
            hs_need_field(seek->job->game->fields, declared->field, seek->job->error);
        if (!field) {
            return false;
        }
        hs_lever_trial control = try_lever(seek, declared, field);
        size_t place = i;
        for (; place > 0 && outranks(&control, &seek->levers[place - 1]); place--) {
            seek->levers[place] = seek->levers[place - 1];
        }
        seek->levers[place] = control;
    }
    return true;
}

/* With the trial scenario as it stands. */
static hs_turn_trial try_turns(const hs_goal_search *seek)
{
    const hs_goal *goal = seek->goal;
    hs_turn_trial found = {.best_value = HS_UNSET_REAL};
    for (int64_t turn = goal->first_turn; seek->turn_field && turn <= goal->last_turn; turn++) {
        hs_field_set(seek->turn_field, seek->trial, (double)turn);
        double value = goal->measure->of(seek->trial);
        if (value >= goal->target) {
            found.first = found.count++ == 0 ? turn : found.first;
            found.last = turn;
        }
        if (value > found.best_value || isnan(found.best_value)) {
            found.best = turn;
            found.best_value = value;
        }
    }
    return found;
}

bool hs_one_lever_reaches(const hs_goal_search *seek)
{
    for (size_t i = 0; i < seek->goal->lever_count; i++) {
        if (!isnan(seek->levers[i].needed)) {
            return true;
        }
    }
    return false;
}

static void try_together(hs_goal_search *seek)
{
    double target = seek->goal->target;
    int64_t most = first_step(seek, NULL, SHARE_STEPS, (double)INFINITY) - 1;
    double all = measure_at(seek, NULL, most);
    seek->ceiling = fmax(fmax(all, try_turns(seek).best_value), seek->turns.best_value);
    for (size_t i = 0; i < seek->goal->lever_count; i++) {
        seek->ceiling = fmax(seek->ceiling, seek->levers[i].at_limit);
    }
    seek->together_reaches = seek->now < target && all >= target && !hs_one_lever_reaches(seek);
    int64_t share = seek->together_reaches ? first_step(seek, NULL, most, target) : 0;
    for (size_t i = 0; seek->together_reaches && i < seek->goal->lever_count; i++) {
        hs_lever_trial *control = &seek->levers[i];
        control->together = setting(control, share_of_steps(control, share));
    }
}

bool hs_search_goal(hs_job *job, const void *scenario, const hs_goal *goal, hs_goal_search *seek)
{
    const hs_fields *fields = job->game->fields;
    *seek = (hs_goal_search){
        .job = job,
        .goal = goal,
        .scenario = scenario,
        .trial = hs_alloc(job->arena, 1, fields->size),
        .levers = hs_alloc(job->arena, goal->lever_count + 1, sizeof *seek->levers),
        .now = goal->measure->of(scenario),
    };
    if (!seek->trial || !seek->levers) {
        return hs_fail_memory(job->error);
    }
    if (!isfinite(seek->now)) {
        return hs_fail(job->error, "cannot plan: the scenario gives no number for \"%s\"",
                       goal->measure->label);
    }
    if (goal->turn_field) {
        seek->turn_field = hs_need_field(fields, goal->turn_field, job->error);
        if (!seek->turn_field) {
            return false;
        }
        if (goal->last_turn - goal->first_turn >= MOST_TURNS) {
            return hs_fail(job->error, "cannot plan over more than %s turns", HS_WHOLE(MOST_TURNS));
        }
    }
    if (!try_levers(seek)) {
        return false;
    }
    if (hs_is_set(goal->target)) {
        reset(seek);
        seek->turns = try_turns(seek);
        try_together(seek);
    }
    return true;
}

double hs_measure_on_turn(const hs_goal_search *seek, int64_t turn)
{
    return measure_with(seek, seek->turn_field, (double)turn);
}
