/* What a career has earned: each released game's accounts, and the career score (gdt.18). */
#ifndef GDT_MONEY_H
#define GDT_MONEY_H

#include "core/result.h"
#include "games/gdt/career.h"

/* From the save, over the game's whole run, but for the estimate. Each may be unset. */
typedef struct gdt_accounts {
    double units, units_estimate;
    double income, cost, profit;
    double fans_gained;
} gdt_accounts;

gdt_accounts gdt_accounts_of(const gdt_scenario *scenario, const gdt_review *review);

void gdt_add_accounts(hs_section *entry, const gdt_review *review, const gdt_accounts *accounts);

/* The career so far. It starts as zeros. */
typedef struct gdt_earnings {
    size_t counted; /* games whose profit is known */
    size_t best, worst;
    double profit, best_profit, worst_profit;
    double most_units;
    int nines, eights; /* games that scored at least so much */
} gdt_earnings;

void gdt_count_earnings(gdt_earnings *earnings, const gdt_review *review,
                        const gdt_accounts *accounts);

/* The values `career_score`, `profit`, `best_game` and `worst_game`, for a scenario with a log. */
void gdt_add_earnings(hs_section *summary, const gdt_scenario *scenario,
                      const gdt_earnings *earnings);

#endif
