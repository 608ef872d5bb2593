#include "civ3/made_up.h"

int main(int argc, char **argv)
{
    made_up_biq own = {.title = "Caf\xE9",
                       .civ_name = "Atlantis",
                       .flags = 0x2001,
                       .time_unit = 1,
                       .start_month = 3,
                       .start_year = 1800,
                       .units_per_turn = 2,
                       .turn_limit = 96,
                       .vp_limit = 900,
                       .vp_location = 30};
    made_up_file plain = made_up_scenario(&own);
    made_up_file packed = made_up_packed(plain.file);
    return argc == 2 && made_up_write(plain, argv[1], "plain") &&
                   made_up_write(packed, argv[1], "packed") &&
                   made_up_write(made_up_scenario(&(made_up_biq){.version = 4}), argv[1], "vanilla")
               ? 0
               : 1;
}
