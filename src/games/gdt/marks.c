/* The reviewers stray from one base mark independently, except that the last may spoil or crown a
 * row of tens. So a screen's chance is a product of four, with the chance of four tens shared out
 * among 9, 10 and 11. */
#include "games/gdt/marks.h"

#include "base/rounding.h"

enum { WIDEST_STEP = 2, STEPS = 2 * WIDEST_STEP + 1 };

/* The least score for a base mark. The game gives a 9.5 the benefit of the doubt. */
static double threshold(const gdt_rules *rules, int base)
{
    if (base == GDT_EXACT_TEN) {
        return 10;
    }
    return base == 10 && !rules->article ? 9.5 : base;
}

static int base_of(const gdt_rules *rules, double score)
{
    int base = GDT_EXACT_TEN;
    while (base > 1 && score < threshold(rules, base)) {
        base--;
    }
    return base;
}

static double step_chance(int base, int step)
{
    double doubled = base == 5 || base == 6 ? 0.05 : 0;
    return step == 0 ? 0.5 : 0.25 * (step == 1 || step == -1 ? 1 - doubled : doubled);
}

static int mark_after(int base, int step)
{
    return (int)hs_clamp((base == GDT_EXACT_TEN ? 10 : base) + step, 1, 10);
}

static double mark_chance(int base, int mark)
{
    double chance = 0;
    for (int step = -WIDEST_STEP; step <= WIDEST_STEP; step++) {
        chance += mark_after(base, step) == mark ? step_chance(base, step) : 0;
    }
    return chance;
}

/* The chance that what would be a fourth ten is shown as `mark`. */
static double fourth_ten_becomes(const gdt_panel *panel, int base, int mark)
{
    bool flawless = base == GDT_EXACT_TEN && !panel->rules->article;
    double eleven = panel->perfect_enabled && flawless ? 0.4 : 0;
    double nine = panel->perfect_enabled ? 0 : flawless ? 0.8 : 1;
    return mark == 9 ? nine : mark == 11 ? eleven : mark == 10 ? 1 - nine - eleven : 0;
}

gdt_panel gdt_panel_at(const gdt_rules *rules, double score, int experts)
{
    gdt_panel panel = {.rules = rules, .perfect_enabled = experts >= 2};
    panel.base[base_of(rules, score)] = 1;
    return panel;
}

gdt_panel gdt_panel_of(const gdt_rules *rules, const gdt_odds *odds, int experts)
{
    gdt_panel panel = gdt_panel_at(rules, odds->high, experts);
    int highest = base_of(rules, odds->high);
    double below = 0;
    for (int base = base_of(rules, odds->low); base <= highest; base++) {
        double up_to = base == highest ? 1 : gdt_chance_below(odds, threshold(rules, base + 1));
        panel.base[base] = fmax(up_to - below, 0);
        below = up_to;
    }
    return panel;
}

static double mean_mark_at(const gdt_panel *panel, int base)
{
    double mean = 0;
    for (int step = -WIDEST_STEP; step <= WIDEST_STEP; step++) {
        mean += step_chance(base, step) * mark_after(base, step);
    }
    double ten = mark_chance(base, 10);
    double change = fourth_ten_becomes(panel, base, 11) - fourth_ten_becomes(panel, base, 9);
    return mean + ten * ten * ten * ten * change / GDT_REVIEWERS;
}

double gdt_mean_mark(const gdt_panel *panel)
{
    double mean = 0;
    for (int base = 1; base <= GDT_EXACT_TEN; base++) {
        mean += panel->base[base] > 0 ? panel->base[base] * mean_mark_at(panel, base) : 0;
    }
    return mean;
}

static double last_mark_chance(const gdt_panel *panel, int base, const int marks[GDT_REVIEWERS])
{
    int mark = marks[GDT_REVIEWERS - 1];
    if (marks[0] != 10 || marks[1] != 10 || marks[2] != 10) {
        return mark_chance(base, mark);
    }
    return (mark == 10 ? 0 : mark_chance(base, mark)) +
           mark_chance(base, 10) * fourth_ten_becomes(panel, base, mark);
}

static double screen_chance_at(const gdt_panel *panel, int base, const int marks[GDT_REVIEWERS])
{
    return panel->base[base] * mark_chance(base, marks[0]) * mark_chance(base, marks[1]) *
           mark_chance(base, marks[2]) * last_mark_chance(panel, base, marks);
}

double gdt_screen_chance(const gdt_panel *panel, const int marks[GDT_REVIEWERS])
{
    double chance = 0;
    for (int base = 1; base <= GDT_EXACT_TEN; base++) {
        chance += screen_chance_at(panel, base, marks);
    }
    return chance;
}

static void add_screens(const gdt_panel *panel, int base, gdt_mark_odds *odds)
{
    int lowest = mark_after(base, -WIDEST_STEP);
    for (int screen = 0; screen < STEPS * STEPS * STEPS * STEPS; screen++) {
        int marks[GDT_REVIEWERS];
        int total = 0;
        for (int i = 0, rest = screen; i < GDT_REVIEWERS; i++, rest /= STEPS) {
            marks[i] = lowest + rest % STEPS;
            total += marks[i];
        }
        double chance = screen_chance_at(panel, base, marks);
        if (chance > 0) {
            odds->total[total] += chance;
            for (int i = 0; i < GDT_REVIEWERS; i++) {
                odds->mark[i][marks[i]] += chance;
            }
        }
    }
}

void gdt_mark_odds_of(const gdt_panel *panel, gdt_mark_odds *odds)
{
    *odds = (gdt_mark_odds){0};
    for (int base = 1; base <= GDT_EXACT_TEN; base++) {
        if (panel->base[base] > 0) {
            add_screens(panel, base, odds);
        }
    }
}

void gdt_play_marks(const gdt_rules *rules, double score, int experts, gdt_dice *dice,
                    int marks[GDT_REVIEWERS])
{
    gdt_panel panel = gdt_panel_at(rules, score, experts);
    int base = base_of(rules, score);
    int total = 0;
    for (int i = 0; i < GDT_REVIEWERS; i++) {
        int step = -WIDEST_STEP;
        double left = gdt_draw(dice);
        while (step < WIDEST_STEP && left >= step_chance(base, step)) {
            left -= step_chance(base, step++);
        }
        marks[i] = mark_after(base, step);
        total += marks[i];
    }
    if (total == GDT_FOUR_TENS) {
        double draw = gdt_draw(dice);
        marks[GDT_REVIEWERS - 1] += (draw < fourth_ten_becomes(&panel, base, 11)) -
                                    (draw < fourth_ten_becomes(&panel, base, 9));
    }
}
