/* Each game of the real save predicted from those before it, beside repeating the last game. The
 * figures are those of docs/gdt-plan.md; the estimate must beat the baseline's split, and its total
 * must be no further off than the error that it claims. */
#include "core/result.h"
#include "games/gdt/plan/estimate.h"
#include "support/call.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct misses {
    double total, bias, split; /* sums */
    int balances;              /* called rightly */
} misses;

static void add_miss(misses *sums, const gdt_rules *rules, const gdt_design *real, double design,
                     double tech)
{
    double total = real->design + real->tech;
    double ratio = gdt_tech_per_design(rules, real);
    sums->total += fabs((design + tech) / total - 1);
    sums->bias += (design + tech) / total - 1;
    sums->split += fabs(tech / (design + tech) - real->tech / total);
    sums->balances +=
        gdt_balance_of(ratio, design, tech) == gdt_balance_of(ratio, real->design, real->tech);
}

static void print_row(const char *name, const misses *sums, int count)
{
    printf("| %s | %.1f%% | %+.1f%% | %.1f points | %d of %d |\n", name, 100 * sums->total / count,
           100 * sums->bias / count, 100 * sums->split / count, sums->balances, count);
}

static bool back_test(const gdt_scenario *saved)
{
    const gdt_rules *rules = gdt_rules_of(saved);
    gdt_moment moment = gdt_career_start(saved);
    gdt_review review;
    hiscore_error error;
    misses model = {0};
    misses naive = {0};
    int count = 0;
    int within = 0;
    while (moment.next < saved->log.count && gdt_career_next(saved, &moment, &review, &error)) {
        if (review.before.next == 0) {
            continue;
        }
        const gdt_release *last = gdt_listed(saved, review.before.next - 1);
        gdt_estimate estimate = gdt_estimate_at(saved, &review.before);
        gdt_design guess = review.design;
        gdt_estimate_points(&estimate, rules, &guess);
        add_miss(&model, rules, &review.design, guess.design, guess.tech);
        add_miss(&naive, rules, &review.design, last->design, last->tech);
        within +=
            fabs(log((guess.design + guess.tech) / (review.design.design + review.design.tech))) <=
            estimate.error;
        count++;
    }
    printf(
        "| | Total, mean error | Bias | Tech's per cent, mean error | Balance called rightly |\n");
    print_row("The estimate", &model, count);
    print_row("The same as the last game", &naive, count);
    printf("%d of %d totals lie within the stated error; 68%% should\n", within, count);
    return count > 0 && model.split < naive.split && 2 * within > count;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        return 2;
    }
    hs_file file = test_load_file(argv[1], "saves/gdt/file__0.localstorage");
    hiscore_error error;
    hiscore_result *result = test_try((test_call){.action = "export", .input = file}, &error);
    bool passed = result && back_test(result->scenario);
    if (!result) {
        printf("%s\n", error.message);
    }
    hiscore_result_free(result);
    free((void *)file.bytes);
    return passed ? 0 : 1;
}
