/* The action `forecast`: the exact odds of one review. */
#include "games/gdt/actions.h"

#include "games/gdt/entry.h"
#include "games/gdt/explain.h"
#include "games/gdt/marks.h"
#include "games/gdt/remarks.h"
#include "games/gdt/subject.h"
#include "games/gdt/words.h"

#define CHANCE .style = {.decimals = 1, .percent = true}

typedef struct review_forecast {
    const gdt_review *review;
    gdt_reviewers reviewers;
    gdt_mark_odds marks;
    hs_confidence sure;
} review_forecast;

static void add_values(hs_section *entry, const review_forecast *forecast)
{
    const gdt_odds *odds = &forecast->review->odds;
    hs_confidence sure = forecast->sure;
    bool by_chance = odds->low < odds->high;
    hs_add_value(entry, "mean_mark", HS_NUMBER(gdt_mean_mark(&forecast->reviewers)), .major = true,
                 .label = "Mean mark to expect", .remark = "each mean below, times its chance",
                 .style.decimals = 2, .confidence = sure);
    hs_add_value(entry, "score", HS_NUMBER(odds->mean), .label = "Review score", .major = true,
                 .remark = by_chance ? "on average" : "for certain", .style.decimals = 2,
                 .confidence = sure);
    gdt_add_luck_values(entry, odds, sure);
    hs_add_value(entry, "hit_chance", HS_NUMBER(fmin(odds->hit, 1)), .label = "A hit", CHANCE,
                 .remark = "the share of draws that reach 9 (gdt.9)", .major = true,
                 .confidence = sure);
    hs_add_value(entry, "perfect_chance", HS_NUMBER(forecast->marks.total[GDT_FOUR_TENS]),
                 .label = "10/10/10/10", .remark = "the odds of a mean mark of 10", CHANCE,
                 .confidence = sure);
    hs_add_value(entry, "eleven_chance", HS_NUMBER(forecast->marks.total[GDT_TOP_TOTAL]),
                 .label = "An 11", .remark = "the odds of a mean mark above 10", CHANCE,
                 .confidence = sure);
}

static void add_mean_marks(hs_section *entry, const review_forecast *forecast)
{
    const hs_column columns[] = {
        {"mean_mark", "Mean mark", {.decimals = 2}, HS_ROLE_X, .confidence = HS_VERIFIED},
        {.key = "chance",
         .label = "Chance",
         CHANCE,
         .role = HS_ROLE_BAR,
         .confidence = forecast->sure},
        {.key = "at_least", .label = "Or better", CHANCE, .confidence = forecast->sure}};
    hs_table *table =
        hs_add_table(entry, "mean_marks", columns, .title = "The mean of the four marks");
    double at_least[GDT_TOP_TOTAL + 2] = {0};
    for (int total = GDT_TOP_TOTAL; total >= 0; total--) {
        at_least[total] = fmin(at_least[total + 1] + forecast->marks.total[total], 1);
    }
    for (int total = 0; total <= GDT_TOP_TOTAL; total++) {
        if (forecast->marks.total[total] > 0) {
            hs_add_row(table, HS_NUMBER((double)total / GDT_REVIEWERS),
                       HS_NUMBER(forecast->marks.total[total]), HS_NUMBER(at_least[total]));
        }
    }
}

static void add_marks(hs_section *entry, const review_forecast *forecast)
{
    const hs_column columns[] = {
        {.key = "mark", .label = "Mark"},
        {.key = "chance", .label = "Each of the first three", CHANCE, .confidence = forecast->sure},
        {.key = "fourth_chance", .label = "The fourth", CHANCE, .confidence = forecast->sure}};
    hs_table *table = hs_add_table(entry, "marks", columns, .title = "One reviewer's mark");
    for (int mark = 1; mark <= GDT_TOP_MARK; mark++) {
        double first = forecast->marks.mark[0][mark];
        double fourth = forecast->marks.mark[GDT_REVIEWERS - 1][mark];
        if (first > 0 || fourth > 0) {
            hs_add_row(table, HS_NUMBER(mark), HS_NUMBER(first), HS_NUMBER(fourth));
        }
    }
}

/* Counts through the screens whose marks are each possible. False after the last. */
static bool next_screen(const gdt_mark_odds *odds, int marks[GDT_REVIEWERS], int lowest)
{
    for (int i = GDT_REVIEWERS - 1; i >= 0; i--) {
        while (++marks[i] <= GDT_TOP_MARK) {
            if (odds->mark[i][marks[i]] > 0) {
                return true;
            }
        }
        marks[i] = lowest;
    }
    return false;
}

static void add_screens(hs_section *entry, const review_forecast *forecast)
{
    const hs_column columns[] = {{.key = "marks", .label = "Marks"},
                                 {.key = "chance",
                                  .label = "Chance",
                                  .confidence = forecast->sure,
                                  .style = {.decimals = 3, .percent = true}}};
    hs_table *table =
        hs_add_table(entry, "screens", columns, .title = "Every possible screen", .no_text = true);
    int lowest = 1;
    while (lowest < GDT_TOP_MARK && forecast->marks.mark[0][lowest] == 0) {
        lowest++;
    }
    int marks[GDT_REVIEWERS] = {lowest, lowest, lowest, lowest};
    for (bool more = table != NULL; more; more = next_screen(&forecast->marks, marks, lowest)) {
        double chance = gdt_screen_chance(&forecast->reviewers, marks);
        const double shown[GDT_REVIEWERS] = {marks[0], marks[1], marks[2], marks[3]};
        double *copy =
            chance > 0 ? hs_copy(table->arena, shown, GDT_REVIEWERS, sizeof *copy) : NULL;
        if (copy) {
            hs_add_row(table, HS_NUMBERS(copy, GDT_REVIEWERS), HS_NUMBER(chance));
        }
    }
}

/* In quarters of a point, so that 8.5, 9 and 9.5 are edges. The last band is 10 itself. */
static void add_scores(hs_section *entry, const review_forecast *forecast)
{
    const gdt_odds *odds = &forecast->review->odds;
    const hs_column columns[] = {
        {.key = "from", .label = "From", .style.decimals = 2},
        {.key = "to", .label = "To", .style.decimals = 2},
        {.key = "chance", .label = "Chance", CHANCE, .confidence = forecast->sure}};
    hs_table *table = hs_add_table(entry, "scores", columns, .title = "The review score",
                                   .no_text = odds->low == odds->high);
    for (int quarter = 0; quarter <= 40; quarter++) {
        double from = quarter / 4.0;
        double chance = gdt_chance_below(odds, from + 0.25) - gdt_chance_below(odds, from);
        if (chance > 1e-12) {
            hs_add_row(table, HS_NUMBER(fmax(from, odds->low)),
                       HS_NUMBER(fmin(from + 0.25, odds->high)), HS_NUMBER(chance));
        }
    }
}

static void add_played(hs_job *job, hs_section *entry, const gdt_scenario *scenario,
                       const gdt_review *review)
{
    hs_reals marks = gdt_marks_of(job->arena, scenario, review);
    if (review->drawn && marks.count > 0) {
        hs_add_value(entry, "marks", HS_NUMBERS(marks.items, marks.count),
                     .label = "With this seed");
        hs_add_value(entry, "drawn_score", HS_NUMBER(review->outcome.score), .style.decimals = 2,
                     .label = "From a score of");
    }
}

static void add_odds(hs_job *job, const gdt_scenario *scenario, gdt_review *review)
{
    review_forecast forecast = {.review = review,
                                .reviewers = gdt_reviewers_of(gdt_rules_of(scenario), &review->odds,
                                                              review->factors.experts),
                                .sure = gdt_target_confidence(scenario, &review->before)};
    gdt_mark_odds_of(&forecast.reviewers, &forecast.marks);
    hs_section *entry = gdt_begin_entry(job, scenario, review);
    add_played(job, entry, scenario, review);
    add_values(entry, &forecast);
    hs_add_value(entry, "game_score", HS_NUMBER(review->rating.game_score), .label = "Game score",
                 .style.decimals = 1, .confidence = gdt_rules_confidence(gdt_rules_of(scenario)));
    gdt_add_target_values(entry, scenario, &review->before, review->design.week);
    if (hs_wants_explanation(entry)) {
        hs_set_headline(
            entry, forecast.sure, "%s %s expect a mean mark of %s, with %s%% odds of a hit.",
            entry->name, review->before.next < scenario->log.count ? "could" : "can",
            HS_NUM(gdt_mean_mark(&forecast.reviewers), 2), HS_WHOLE(100 * review->odds.hit));
        review->outcome = gdt_expected_outcome(&review->odds);
        gdt_explain_review(entry, scenario, review, review->odds.mean);
        add_mean_marks(entry, &forecast);
        add_marks(entry, &forecast);
        add_scores(entry, &forecast);
        add_screens(entry, &forecast);
    }
}

/* With no game to forecast there is still the target, and the luck of the latest release. */
static bool forecast_company(hs_job *job, const gdt_scenario *scenario)
{
    gdt_moment today;
    gdt_review latest;
    size_t count = scenario->log.count;
    if (!gdt_today(scenario, &today, job->error) ||
        (count > 0 && !gdt_listed_review(scenario, count - 1, &latest, job->error))) {
        return false;
    }
    gdt_report_today(job, scenario, &today);
    if (count > 0 && !latest.unknown) {
        add_odds(job, scenario, &latest);
        hs_add_note(job->result, NULL, NULL,
                    "No game is in development, so the odds are those that the latest "
                    "release had.");
    }
    hs_add_note(job->result, NULL, NULL,
                "For the odds of a new game, give its topic, genre, design and tech.");
    return true;
}

bool gdt_forecast(hs_job *job, const void *scenario)
{
    const gdt_scenario *gdt = scenario;
    gdt_note_mods(job->result, gdt);
    if (!job->options.entry && gdt->releases.count == 0 && !gdt_has_game_in_hand(gdt) &&
        gdt_has_company(gdt)) {
        return forecast_company(job, gdt);
    }
    gdt_review review;
    if (!gdt_chosen_review(job, gdt, &review) || !gdt_need_known(&review, job->error)) {
        return false;
    }
    add_odds(job, gdt, &review);
    return true;
}
