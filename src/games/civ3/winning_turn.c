/* A save does not say when its game was won, but the bonus leaves two traces. The stored score
 * exceeds what the averages give by the bonus, worn down by the turns played since; and the history
 * jumps on the turn after the win. Among the turns where the history leaves room for the jump, the
 * right one accounts for the excess. If none does, the save disagrees with itself, and the earliest
 * (the one with the clearest jump) is taken. */
#include "games/civ3/position.h"
#include "games/civ3/readers.h"

/* Even a turn that earns nothing leaves this much of the score before it. Rows are cut to whole
 * numbers. */
static bool history_allows(hs_ints history, const civ3_totals *won)
{
    size_t after = (size_t)won->bonus_turn + 1;
    if (after >= history.count) {
        return true;
    }
    double kept = ((double)history.items[after - 1] + won->bonus) * (double)won->bonus_turn;
    return (double)history.items[after] + 1 >= kept / (double)after;
}

int64_t civ3_find_winning_turn(const civ3_scenario *winner)
{
    civ3_position p = civ3_position_of(winner);
    double excess = winner->stored - p.recorded;
    civ3_totals won = p.totals;
    int64_t earliest = won.turn;
    int64_t best = won.turn;
    double best_miss = INFINITY;
    for (won.bonus_turn = won.turn; won.bonus_turn >= 0; won.bonus_turn--) {
        won.bonus = civ3_win_bonus(&p.settings, won.bonus_turn);
        bool too_early = won.bonus_turn == 0 && won.turn > 0;
        if (too_early || !history_allows(winner->score_history, &won)) {
            continue;
        }
        earliest = won.bonus_turn;
        /* Turns with no bonus all fit alike; of those, the time limit is the likeliest. */
        double miss = fabs(excess - civ3_bonus_share(&won));
        if (miss < best_miss ||
            (miss == best_miss && won.bonus_turn == p.settings.turn_limit.value)) {
            best = won.bonus_turn;
            best_miss = miss;
        }
    }
    return best_miss <= CIV3_TOLERANCE ? best : earliest;
}
