/* A hit moves the target past its own game score, so strength beyond a 10 is not only wasted: it is
 * charged to every later game.
 *
 * Each step has a ladder of designs. A policy gives each step a limit on the game score, as a part
 * of the target that it meets, and takes the rung with the best expected mark under that limit.
 * With no limits it is the greedy plan. Limits are tried on the same simulated careers, first one
 * for all steps and then step by step, until none gains. */
#include "games/gdt/plan/run.h"

#include "base/error.h"
#include "base/rounding.h"
#include "games/gdt/marks.h"
#include "games/gdt/plan/expected.h"
#include "games/gdt/plan/ladder.h"

enum { TRAINING_CAREERS = 150, TRIAL_CAREERS = 1000, MOST_SWEEPS = 3 };

/* Choices are remembered for targets 1% apart. */
enum { TARGET_STEPS = 100, TARGETS = 1200, HIT_COUNTS = 4 };

static const double limits[] = {INFINITY, 1.3, 1.2, 1.12, 1.06, 1.01, 0.96, 0.89, 0.8};
enum { NO_LIMIT, LIMITS = HS_COUNT(limits) };

/* What a limit must add to the mean mark, so that luck in the careers does not choose it. */
static const double least_gain = 0.002;

typedef struct choice {
    bool known;
    unsigned char rung[LIMITS];
} choice;

typedef struct stage {
    gdt_ladder ladder;
    gdt_outcomes outcomes;
    double usual_target;
    choice choices[HIT_COUNTS][TARGETS];
} stage;

typedef struct policy {
    int limit[GDT_LONGEST_RUN];
} policy;

typedef struct simulator {
    const gdt_rules *rules;
    gdt_state start;
    stage *stages;
    int count;
} simulator;

/* The stronger rung wins a tie. */
static choice choose(const gdt_conditions *conditions, const gdt_ladder *ladder)
{
    choice made = {.known = true};
    double best[LIMITS] = {0};
    for (int i = 0; i < ladder->count; i++) {
        const gdt_rung *rung = &ladder->rungs[i];
        double mark = gdt_expected_mark(conditions, &rung->game.design, &rung->factors);
        for (int limit = 0; limit < LIMITS; limit++) {
            bool allowed = rung->game_score <= limits[limit] * conditions->target;
            bool last_resort = i == ladder->count - 1 && best[limit] == 0;
            if ((allowed && mark > best[limit] + 1e-6) || last_resort) {
                best[limit] = mark;
                made.rung[limit] = (unsigned char)i;
            }
        }
    }
    return made;
}

static const gdt_rung *rung_for(const simulator *sim, int step, const gdt_state *state, int limit)
{
    stage *own = &sim->stages[step];
    double target = gdt_target(sim->rules, &state->record, own->ladder.rungs[0].game.design.week);
    double steps = ceil(TARGET_STEPS * log(target / own->usual_target));
    steps = hs_clamp(steps, -TARGETS / 2.0, TARGETS / 2.0 - 1);
    choice *made = &own->choices[state->hits < HIT_COUNTS ? state->hits : HIT_COUNTS - 1]
                                [(int)steps + TARGETS / 2];
    if (!made->known) {
        gdt_conditions conditions = {sim->rules, *state,
                                     own->usual_target * exp(steps / TARGET_STEPS), own->outcomes};
        *made = choose(&conditions, &own->ladder);
    }
    return &own->ladder.rungs[made->rung[limit]];
}

/* Each game has dice of its own, so that two policies meet the same luck. */
static double play_career(const simulator *sim, const policy *plan, int career)
{
    gdt_state state = sim->start;
    double sum = 0;
    for (int step = 0; step < sim->count; step++) {
        const gdt_outcomes *outcomes = &sim->stages[step].outcomes;
        const gdt_rung *rung = rung_for(sim, step, &state, plan->limit[step]);
        gdt_dice dice = {.seed = (uint64_t)career << 32 | (uint64_t)step};
        gdt_factors factors = rung->factors;
        factors.points *= outcomes->factor[(int)(gdt_draw(&dice) * outcomes->count)];
        gdt_rating rating = gdt_rate(sim->rules, &rung->game.design, &factors, &state);
        gdt_outcome outcome = gdt_play(&rating, &dice);
        gdt_reviewers reviewers = gdt_reviewers_at(sim->rules, outcome.score, factors.experts);
        sum += gdt_mean_mark(&reviewers);
        state = gdt_state_after(sim->rules, &rung->game.design, &state, &rating, &outcome);
    }
    return sum / sim->count;
}

static bool adopt_if_better(const simulator *sim, const policy *tried, policy *best, double *value)
{
    double mean = 0;
    for (int career = 0; career < TRAINING_CAREERS; career++) {
        mean += play_career(sim, tried, career) / TRAINING_CAREERS;
    }
    if (mean <= *value + least_gain) {
        return false;
    }
    *best = *tried;
    *value = mean;
    return true;
}

/* The last game has no later one to spare. */
static policy best_policy(const simulator *sim)
{
    policy best = {{NO_LIMIT}};
    double value = 0;
    for (int limit = NO_LIMIT; limit < LIMITS; limit++) {
        policy tried = {{NO_LIMIT}};
        for (int step = 0; step < sim->count - 1; step++) {
            tried.limit[step] = limit;
        }
        adopt_if_better(sim, &tried, &best, &value);
    }
    bool gained = true;
    for (int sweep = 0; gained && sweep < MOST_SWEEPS; sweep++) {
        gained = false;
        for (int i = 0; i < (sim->count - 1) * LIMITS; i++) {
            policy tried = best;
            tried.limit[i / LIMITS] = i % LIMITS;
            gained |=
                best.limit[i / LIMITS] != i % LIMITS && adopt_if_better(sim, &tried, &best, &value);
        }
    }
    return best;
}

static void compare_with_greedy(const simulator *sim, const policy *plan, gdt_run *run)
{
    const policy greedy = {{NO_LIMIT}};
    double squares = 0;
    run->planned = run->greedy = 0;
    for (int career = TRAINING_CAREERS; career < TRAINING_CAREERS + TRIAL_CAREERS; career++) {
        double planned = play_career(sim, plan, career);
        double unplanned = play_career(sim, &greedy, career);
        run->planned += planned / TRIAL_CAREERS;
        run->greedy += unplanned / TRIAL_CAREERS;
        squares += (planned - unplanned) * (planned - unplanned) / TRIAL_CAREERS;
    }
    double gain = run->planned - run->greedy;
    run->gain_error = sqrt(fmax(squares - gain * gain, 0) / TRIAL_CAREERS);
    run->careers = TRIAL_CAREERS;
}

/* Today's trend and new staff are gone by the second game, and the points have grown. */
static bool begin_step(hs_arena *arena, const gdt_step *before, const gdt_design *last,
                       gdt_step *step, hiscore_error *error)
{
    gdt_moment moment = before->brief.moment;
    moment.week = last->week;
    moment.last_topic = last->topic->name;
    moment.last_genre = last->genre;
    moment.last_second_genre = last->second_genre;
    step->scenario = before->scenario;
    step->scenario.game.trend = GDT_NO_TREND;
    step->scenario.game.repeats_last = HS_UNSET_CHOICE;
    step->scenario.game.new_staff = 0;
    if (!gdt_brief_of(arena, &step->scenario, &moment, last->week, &step->brief, error)) {
        return false;
    }
    step->brief.estimate = before->brief.estimate;
    step->brief.estimate.points *= 1 + step->brief.estimate.growth;
    return true;
}

static bool build_stages(hs_arena *arena, const gdt_brief *first, simulator *sim, gdt_step *steps,
                         hiscore_error *error)
{
    steps[0] = (gdt_step){.scenario = *first->scenario, .brief = *first};
    for (int i = 0; i < sim->count; i++) {
        stage *own = &sim->stages[i];
        if (i > 0 && !begin_step(arena, &steps[i - 1], &own[-1].ladder.rungs[0].game.design,
                                 &steps[i], error)) {
            hs_error_locate(error, "game %d", i + 1);
            return false;
        }
        if (!gdt_build_ladder(&steps[i].brief, &own->ladder)) {
            return hs_fail_memory(error);
        }
        own->outcomes = gdt_outcomes_of(&first->estimate);
        own->usual_target =
            gdt_target(sim->rules, &sim->start.record, own->ladder.rungs[0].game.design.week);
    }
    return true;
}

/* The policy's games if each earns its estimated points and has the likelier luck. */
static void follow(const simulator *sim, const policy *plan, gdt_step *steps)
{
    gdt_state state = sim->start;
    for (int i = 0; i < sim->count; i++) {
        const gdt_rung *rung = rung_for(sim, i, &state, plan->limit[i]);
        const gdt_design *design = &rung->game.design;
        steps[i].brief.moment.state = state;
        steps[i].game = rung->game;
        steps[i].strongest = sim->stages[i].ladder.rungs[0].game_score;
        steps[i].holds_back = rung > rung_for(sim, i, &state, NO_LIMIT);
        gdt_rating rating = gdt_rate(sim->rules, design, &rung->factors, &state);
        gdt_odds odds;
        gdt_odds_of(&rating, &odds);
        gdt_outcome outcome = gdt_expected_outcome(&odds);
        if (state.record.top != sim->start.record.top) {
            steps[i].brief.moment.record_entry = HS_UNSET_INT;
        }
        state = gdt_state_after(sim->rules, design, &state, &rating, &outcome);
    }
}

bool gdt_find_run(hs_arena *arena, const gdt_brief *brief, int games, gdt_run *run,
                  hiscore_error *error)
{
    simulator sim = {brief->rules, brief->moment.state,
                     hs_alloc(arena, (size_t)games, sizeof(stage)), games};
    *run = (gdt_run){.steps = hs_alloc(arena, (size_t)games, sizeof(gdt_step)), .count = games};
    if (!sim.stages || !run->steps) {
        return hs_fail_memory(error);
    }
    if (!build_stages(arena, brief, &sim, run->steps, error)) {
        return false;
    }
    policy plan = best_policy(&sim);
    compare_with_greedy(&sim, &plan, run);
    follow(&sim, &plan, run->steps);
    return true;
}
