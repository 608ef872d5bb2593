#include "games/galciv2/metaverse.h"

static const struct {
    double percent;
    int64_t banded_from_day, steady_from_day;
} ages[] = {
#include "data/galciv2/ageing.inc"
};

/* galciv2.13 */
double galciv2_metaverse_share(int64_t days, int ageing)
{
    size_t band = HS_COUNT(ages) - 1;
    while (band > 0 && days < (ageing == GALCIV2_STEADY_AGEING ? ages[band].steady_from_day
                                                               : ages[band].banded_from_day)) {
        band--;
    }
    return ages[band].percent / 100;
}

static double divisor(size_t games)
{
    return pow((double)games, 0.4);
}

/* galciv2.13 */
double galciv2_metaverse_rating(double aged_sum, size_t games)
{
    return aged_sum / divisor(games);
}

double galciv2_break_even(double aged_sum, size_t games)
{
    return galciv2_metaverse_rating(aged_sum, games) * divisor(games + 1) - aged_sum;
}

/* galciv2.14: a sixth less for every whole 30 days. */
double galciv2_altmeta_share(int64_t days)
{
    int64_t months = days / 30;
    return months < 6 ? (double)(6 - months) / 6 : 0;
}
