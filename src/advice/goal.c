/* Goal seek, put into words and tables. The search is in goal_search.c. */
#include "advice/goal.h"

#include "advice/goal_search.h"

#define LEVERS_IN_HEADLINE 2

#define POINTS(seek, value) HS_NUM(value, (seek)->goal->measure->decimals)

static const char *date_of(const hs_goal_search *seek, int64_t turn)
{
    const hs_goal *goal = seek->goal;
    return goal->date_of ? goal->date_of(seek->job->arena, seek->scenario, turn) : NULL;
}

/* "turn 210 (1500 AD)" */
static const char *turn_name(const hs_goal_search *seek, int64_t turn)
{
    const char *date = date_of(seek, turn);
    const char *name = hs_sprintf(seek->job->arena, "turn %s", HS_WHOLE(turn));
    return date ? hs_sprintf(seek->job->arena, "%s (%s)", name, date) : name;
}

static const char *advise_turns(const hs_goal_search *seek, const char *target)
{
    hs_arena *arena = seek->job->arena;
    const hs_turn_trial *turns = &seek->turns;
    const char *first = turn_name(seek, turns->first);
    const char *last = turn_name(seek, turns->last);
    if (turns->count == 1) {
        return hs_sprintf(arena, "Only a win on %s reaches %s.", first, target);
    }
    if (turns->count <= turns->last - turns->first) {
        return hs_sprintf(arena, "A win on %s of the turns from %s to %s reaches %s.",
                          HS_WHOLE(turns->count), first, last, target);
    }
    bool to_the_end = turns->last == seek->goal->last_turn;
    if (turns->first == seek->goal->first_turn) {
        return to_the_end
                   ? hs_sprintf(arena, "A win on any turn up to %s reaches %s.", last, target)
                   : hs_sprintf(arena, "Win by %s to reach %s.", last, target);
    }
    if (to_the_end) {
        return hs_sprintf(arena, "Win on %s or later to reach %s.", first, target);
    }
    return hs_sprintf(arena, "Win between %s and %s to reach %s.", first, last, target);
}

/* "Population 420 (+249), or Land 900 (+300)" */
static const char *levers_needed(const hs_goal_search *seek)
{
    const char *list = "";
    for (size_t i = 0, named = 0; i < seek->goal->lever_count && named < LEVERS_IN_HEADLINE; i++) {
        const hs_lever_trial *lever = &seek->levers[i];
        if (!isnan(lever->needed)) {
            list = hs_sprintf(seek->job->arena, "%s%s%s at %s (%s)", list, named++ ? ", or " : "",
                              lever->label, HS_NUM(lever->needed, HS_TRIM),
                              HS_SIGNED(lever->needed - lever->now, HS_TRIM));
        }
    }
    return list;
}

/* The levers are tried on the scenario's own finishing turn, which the advice must name. */
static const char *on_own_turn(const hs_goal_search *seek)
{
    double turn = seek->turn_field ? hs_field_get(seek->turn_field, seek->scenario) : HS_UNSET_REAL;
    return isnan(turn) ? ""
                       : hs_sprintf(seek->job->arena, " on %s", turn_name(seek, (int64_t)turn));
}

static const char *advise(const hs_goal_search *seek)
{
    hs_arena *arena = seek->job->arena;
    double goal = seek->goal->target;
    const char *target = hs_strdup(arena, HS_NUM(goal, HS_TRIM));
    if (seek->turns.count > 0) {
        return advise_turns(seek, target);
    }
    if (seek->now >= goal) {
        return hs_sprintf(arena, "%s is already reached, with %s to spare.", target,
                          POINTS(seek, seek->now - goal));
    }
    if (hs_one_lever_reaches(seek)) {
        return hs_sprintf(arena, "%s%s takes %s.", target, on_own_turn(seek), levers_needed(seek));
    }
    if (seek->together_reaches) {
        return hs_sprintf(arena, "No one change reaches %s%s, but several together do.", target,
                          on_own_turn(seek));
    }
    if (seek->ceiling >= goal) {
        return hs_sprintf(arena,
                          "%s takes several changes and another finishing turn; at their limits "
                          "they give %s.",
                          target, POINTS(seek, seek->ceiling));
    }
    return hs_sprintf(arena, "%s is out of reach by %s: everything at its limit gives %s.", target,
                      POINTS(seek, goal - seek->ceiling), POINTS(seek, seek->ceiling));
}

static const char *name_best_lever(const hs_goal_search *seek)
{
    const hs_lever_trial *best = &seek->levers[0];
    if (seek->goal->lever_count == 0 || !(best->per_unit > 0)) {
        return "No single unit of anything raises the score now.";
    }
    return hs_sprintf(seek->job->arena, "The next unit is worth most in %s: %s points.",
                      best->label, HS_SIGNED(best->per_unit, HS_TRIM));
}

static void add_turn(const hs_goal_search *seek, hs_section *entry, const char *key,
                     const char *label, int64_t turn)
{
    bool found = seek->turns.count > 0;
    hs_add_value(entry, key, found ? HS_NUMBER(turn) : HS_NULL, .label = label,
                 .remark = found ? date_of(seek, turn) : NULL, .style = {.plain = true});
}

static void add_values(const hs_goal_search *seek, hs_section *entry)
{
    const hs_score_kind *measure = seek->goal->measure;
    double goal = seek->goal->target;
    hs_style points = {.decimals = measure->decimals};
    hs_add_value(entry, measure->key, HS_NUMBER(seek->now), .label = measure->label,
                 .style = points, .confidence = seek->goal->confidence, .major = true);
    if (!hs_is_set(goal)) {
        return;
    }
    hs_add_value(entry, "goal", HS_NUMBER(goal), .label = "Goal", .style = {.decimals = HS_TRIM});
    hs_add_value(entry, "short_by", HS_NUMBER(fmax(goal - seek->now, 0)),
                 .label = seek->now < goal ? "Short by" : NULL,
                 .remark = "the goal minus the score", .style = points);
    hs_add_value(entry, "reachable", HS_TRUTH(seek->ceiling >= goal));
    hs_add_value(entry, "ceiling", hs_finite_or_null(seek->ceiling), .style = points);
    if (seek->turn_field) {
        bool late = seek->turns.first > seek->goal->first_turn;
        add_turn(seek, entry, "win_from", late ? "First turn that reaches it" : NULL,
                 seek->turns.first);
        bool early = seek->turns.last < seek->goal->last_turn;
        add_turn(seek, entry, "win_by", early ? "Last turn that reaches it" : NULL,
                 seek->turns.last);
    }
}

static bool has_curve(const hs_goal *goal)
{
    return hs_is_set(goal->target) && goal->turn_field && goal->first_turn < goal->last_turn;
}

/* The first table, for --csv, but the chart only if there is no curve. */
static void add_levers(const hs_goal_search *seek, hs_section *entry)
{
    const hs_score_kind *measure = seek->goal->measure;
    hs_style amount = {.decimals = HS_TRIM};
    hs_style change = {.decimals = HS_TRIM, .sign = true};
    const hs_column columns[] = {
        {.key = "field"},
        {.key = "label",
         .label = "Change",
         .role = has_curve(seek->goal) ? HS_ROLE_NONE : HS_ROLE_X},
        {.key = "now", .label = "Now", .style = amount},
        {"needed", "Needed alone", amount, HS_ROLE_NONE, .confidence = seek->goal->confidence},
        {"together", "Needed together", amount, HS_ROLE_NONE, .confidence = seek->goal->confidence},
        {.key = "limit", .label = "Limit", .style = amount},
        {"at_limit",
         "Score there",
         {.decimals = measure->decimals},
         HS_ROLE_NONE,
         .confidence = seek->goal->confidence},
        {"per_unit", "Next unit", change, HS_ROLE_BAR, .confidence = seek->goal->confidence},
    };
    hs_table *table = hs_add_table(entry, "levers", columns, .title = "What each change brings");
    for (size_t i = 0; i < seek->goal->lever_count; i++) {
        const hs_lever_trial *lever = &seek->levers[i];
        hs_add_row(table, HS_STRING(lever->field->name), HS_STRING(lever->label),
                   hs_finite_or_null(lever->now), hs_finite_or_null(lever->needed),
                   hs_finite_or_null(lever->together), hs_finite_or_null(lever->limit),
                   hs_finite_or_null(lever->at_limit), hs_finite_or_null(lever->per_unit));
    }
}

static void add_turns(const hs_goal_search *seek, hs_section *entry)
{
    const hs_goal *goal = seek->goal;
    hs_style points = {.decimals = goal->measure->decimals};
    const hs_column columns[] = {
        {.key = "turn", .label = "Turn", .style = {.plain = true}, .role = HS_ROLE_X},
        {.key = "date", .label = "Date", .role = HS_ROLE_X_LABEL},
        {goal->measure->key, goal->measure->label, points, HS_ROLE_LINE,
         .confidence = goal->confidence},
        {.key = "goal", .label = "Goal", .style = points, .role = HS_ROLE_LINE},
    };
    hs_table *table =
        hs_add_table(entry, "turns", columns, .title = "By finishing turn", .chart_only = true);
    bool reached = seek->turns.count > 0;
    bool in_time = reached && seek->turns.first == goal->first_turn;
    int64_t marked = in_time ? seek->turns.last : reached ? seek->turns.first : seek->turns.best;
    for (int64_t turn = goal->first_turn; turn <= goal->last_turn; turn++) {
        hs_add_row(table, HS_NUMBER(turn), HS_STRING(date_of(seek, turn)),
                   hs_finite_or_null(hs_measure_on_turn(seek, turn)), HS_NUMBER(goal->target));
        if (turn == marked && seek->turns.count <= goal->last_turn - goal->first_turn) {
            hs_mark_last_row(table, in_time ? "last chance" : reached ? "first chance" : "closest");
        }
    }
}

bool hs_seek_goal(hs_job *job, hs_section *entry, const void *scenario, const hs_goal *goal)
{
    hs_goal_search seek;
    if (!hs_search_goal(job, scenario, goal, &seek)) {
        return false;
    }
    add_values(&seek, entry);
    if (!hs_wants_explanation(entry)) {
        return true;
    }
    bool aimed = hs_is_set(goal->target);
    hs_set_headline(entry, goal->confidence, "%s", aimed ? advise(&seek) : name_best_lever(&seek));
    add_levers(&seek, entry);
    if (has_curve(goal)) {
        add_turns(&seek, entry);
    }
    return true;
}
