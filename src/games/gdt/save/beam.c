#include "games/gdt/save/beam.h"

bool gdt_is_better_history(const gdt_history *a, const gdt_history *b)
{
    return a->misses != b->misses ? a->misses < b->misses : a->oddity < b->oddity;
}

static bool same_future(const gdt_rules *rules, double next_week, const gdt_history *a,
                        const gdt_history *b)
{
    const gdt_record *first = &a->state.record;
    const gdt_record *second = &b->state.record;
    return first->from == second->from && first->delta == second->delta &&
           first->top == second->top && a->last.garage == b->last.garage &&
           a->state.hits == b->state.hits && a->state.weak_run == b->state.weak_run &&
           (first->week == second->week || (!gdt_is_ramping(rules, first, next_week) &&
                                            !gdt_is_ramping(rules, second, next_week)));
}

void gdt_offer_history(gdt_beam *beam, const gdt_history *offered, size_t width,
                       const gdt_rules *rules, double next_week)
{
    if (beam->count > 0 && offered->misses != beam->histories[0].misses) {
        if (offered->misses > beam->histories[0].misses) {
            return;
        }
        beam->count = 0;
    }
    size_t rival = 0;
    bool merges = false;
    for (size_t i = 0; i < beam->count && !merges; i++) {
        merges = same_future(rules, next_week, offered, &beam->histories[i]);
        rival = merges || gdt_is_better_history(&beam->histories[rival], &beam->histories[i])
                    ? i
                    : rival;
    }
    if (!merges && beam->count < width) {
        beam->histories[beam->count++] = *offered;
    } else if (gdt_is_better_history(offered, &beam->histories[rival])) {
        beam->histories[rival] = *offered;
    }
}
