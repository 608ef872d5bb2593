/* Each change is made to a copy of the design, which is then judged again. The points stay as they
 * are, except with another topic. */
#include "games/gdt/plan/changes.h"

#include "base/number.h"
#include "games/gdt/plan/sliders.h"
#include "games/gdt/words.h"

/* What would show as 0.00 is no gain. */
static const double least_gain = 0.005;

typedef struct workshop {
    hs_arena *arena;
    const gdt_scenario *scenario;
    const gdt_rules *rules;
    const gdt_moment *moment;
    const gdt_design *design;
    gdt_expectation unchanged;
    gdt_change best; /* of the kind in hand; it has no words until one gains */
    gdt_changes *changes;
} workshop;

static bool gains_on(const gdt_expectation *one, const gdt_expectation *other)
{
    double lead = one->mean_mark - other->mean_mark;
    return lead >= least_gain || (lead > -1e-9 && one->score - other->score >= least_gain);
}

static gdt_expectation expectation_of(const workshop *shop, const gdt_design *design)
{
    gdt_conditions conditions =
        gdt_conditions_at(shop->rules, &shop->moment->state, design->week, NULL);
    return gdt_expectation_of(&conditions, design);
}

HS_PRINTF(3, 4)
static void consider(workshop *shop, const gdt_design *changed, const char *format, ...)
{
    gdt_expectation expected = expectation_of(shop, changed);
    if (gains_on(&expected, shop->best.words ? &shop->best.expected : &shop->unchanged)) {
        va_list arguments;
        va_start(arguments, format);
        shop->best = (gdt_change){hs_vsprintf(shop->arena, format, arguments), *changed, expected,
                                  changed->topic != shop->design->topic};
        va_end(arguments);
    }
}

/* Ends a kind of change. */
static void keep_best(workshop *shop)
{
    gdt_changes *changes = shop->changes;
    if (!shop->best.words) {
        return;
    }
    size_t at = changes->count++;
    for (; at > 0 && gains_on(&shop->best.expected, &changes->items[at - 1].expected); at--) {
        changes->items[at] = changes->items[at - 1];
    }
    changes->items[at] = shop->best;
    shop->best.words = NULL;
}

static void fix_bugs(workshop *shop)
{
    gdt_design changed = *shop->design;
    changed.bugs = 0;
    consider(shop, &changed, "fix %s bug%s", HS_WHOLE(shop->design->bugs),
             shop->design->bugs == 1 ? "" : "s");
    keep_best(shop);
}

/* The shortest move that gains the most. */
static void move_slider(workshop *shop, int field)
{
    gdt_design changed = *shop->design;
    int from = changed.sliders[field];
    for (int distance = 1; distance <= 100; distance++) {
        for (int to = from - distance; to <= from + distance; to += 2 * distance) {
            if (to >= 0 && to <= 100 && to % GDT_SLIDER_STEP == 0) {
                changed.sliders[field] = to;
                consider(shop, &changed, "move %s from %d to %d", shop->rules->fields[field].name,
                         from, to);
            }
        }
    }
    keep_best(shop);
}

static void rebalance(workshop *shop)
{
    gdt_design changed = *shop->design;
    double total = changed.design + changed.tech;
    double ideal = total / (1 + gdt_tech_per_design(shop->rules, &changed));
    for (int step = 1; step <= 100; step++) {
        double moved = round((ideal - shop->design->design) * step / 100);
        changed.design = fmax(shop->design->design + moved, 0);
        changed.tech = fmax(total - changed.design, 0);
        consider(shop, &changed, "turn %s %s points into %s", HS_WHOLE(fabs(moved)),
                 moved < 0 ? "design" : "tech", moved < 0 ? "tech" : "design");
    }
    keep_best(shop);
}

static void change_audience(workshop *shop)
{
    gdt_design changed = *shop->design;
    bool any = gdt_has_researched(shop->scenario, GDT_TARGET_AUDIENCES);
    for (changed.audience = 0; any && changed.audience < GDT_AUDIENCES; changed.audience++) {
        consider(shop, &changed, "make it for %s", gdt_audience_name(changed.audience));
    }
    keep_best(shop);
}

static void rearrange_platforms(workshop *shop)
{
    const gdt_design *design = shop->design;
    for (int i = 0; design->platform_count > 1 && i < design->platform_count; i++) {
        gdt_design changed = *design;
        changed.platform_count--;
        for (int later = i; later < changed.platform_count; later++) {
            changed.platforms[later] = design->platforms[later + 1];
        }
        consider(shop, &changed, "drop %s", design->platforms[i]->name);
        keep_best(shop);
    }
    for (int i = 0; i < design->platform_count; i++) {
        for (int later = i + 1; later < design->platform_count; later++) {
            gdt_design changed = *design;
            changed.platforms[i] = design->platforms[later];
            changed.platforms[later] = design->platforms[i];
            consider(shop, &changed, "pick the platforms in the order %s",
                     gdt_platforms_name(shop->arena, &changed));
        }
    }
    keep_best(shop);
}

static bool can_take(const workshop *shop, const gdt_platform *platform)
{
    const gdt_design *design = shop->design;
    for (int i = 0; i < design->platform_count; i++) {
        if (design->platforms[i] == platform) {
            return false;
        }
    }
    return gdt_on_market(shop->scenario, platform, design->week) &&
           (design->size < GDT_LARGE || platform->allows_large) &&
           !(gdt_licence_cost(shop->scenario, platform) + platform->dev_cost >
             shop->scenario->cash);
}

/* A place past the last adds one. */
static void change_platform(workshop *shop, int place)
{
    gdt_design changed = *shop->design;
    bool added = place == changed.platform_count;
    changed.platform_count += added;
    for (size_t i = 0; i < gdt_platform_count(shop->scenario); i++) {
        const gdt_platform *platform = changed.platforms[place] =
            gdt_platform_at(shop->scenario, i);
        if (!can_take(shop, platform)) {
            continue;
        }
        if (added) {
            consider(shop, &changed, "add %s", platform->name);
        } else {
            consider(shop, &changed, "use %s in place of %s", platform->name,
                     shop->design->platforms[place]->name);
        }
    }
    keep_best(shop);
}

static void change_series(workshop *shop)
{
    const gdt_design *design = shop->design;
    gdt_design changed = *design;
    changed.parent_week = -INFINITY;
    changed.engine = GDT_OTHER_ENGINE;
    if (!design->expansion) {
        consider(shop, &changed, "make it a new game, not a sequel");
        keep_best(shop);
    }
    if (gdt_is_too_soon(design->parent_week, design->week)) {
        changed = *design;
        changed.week = design->parent_week + GDT_SEQUEL_WAIT_WEEKS;
        consider(shop, &changed, "release it in %s, %d weeks after the game it follows",
                 gdt_date(shop->arena, changed.week), GDT_SEQUEL_WAIT_WEEKS);
        keep_best(shop);
    }
    if (design->engine == GDT_SAME_ENGINE) {
        changed = *design;
        changed.engine = GDT_BETTER_ENGINE;
        consider(shop, &changed, "use a better engine than the game it follows");
        keep_best(shop);
    }
}

static void change_topic(workshop *shop)
{
    const gdt_design *design = shop->design;
    double fit = gdt_mix(design->topic->genre, design->genre, design->second_genre);
    for (size_t i = 0; fit > 0 && i < gdt_topic_count(shop->scenario); i++) {
        gdt_design changed = *design;
        const gdt_topic *topic = changed.topic = gdt_topic_at(shop->scenario, i);
        if (topic == design->topic || !gdt_has_topic(shop->scenario, topic)) {
            continue;
        }
        gdt_set_weights(shop->rules, &changed);
        changed.repeats_last =
            gdt_repeats_last(shop->moment, topic, design->genre, design->second_genre);
        changed.new_topic = design->trend == GDT_NEW_TOPICS_TREND &&
                            gdt_is_new_topic(shop->scenario, shop->moment, topic);
        gdt_set_total(&changed, (design->design + design->tech) / fit *
                                    gdt_mix(topic->genre, design->genre, design->second_genre));
        consider(shop, &changed, "change the topic to %s", topic->name);
    }
    keep_best(shop);
}

void gdt_find_changes(hs_arena *arena, const gdt_scenario *scenario, const gdt_moment *moment,
                      const gdt_design *design, gdt_changes *changes)
{
    workshop shop = {arena, scenario, gdt_rules_of(scenario), moment, design, .changes = changes};
    shop.unchanged = expectation_of(&shop, design);
    changes->count = 0;
    fix_bugs(&shop);
    for (int field = 0; field < GDT_FIELDS; field++) {
        move_slider(&shop, field);
    }
    rebalance(&shop);
    change_audience(&shop);
    rearrange_platforms(&shop);
    bool room = design->platform_count < GDT_MOST_PLATFORMS &&
                gdt_has_researched(scenario, GDT_MULTI_PLATFORM);
    for (int place = 0; place < design->platform_count + room; place++) {
        change_platform(&shop, place);
    }
    change_series(&shop);
    change_topic(&shop);
}
