#include "civ3/made_up.h"

int main(int argc, char **argv)
{
    made_up_game game = made_up_default();
    game.turn = 12;
    game.biq.turn_limit = 30;
    game.biq.civ_name = "Atlantis";
    made_up_file plain = made_up_save(&game);
    made_up_file packed = made_up_packed(plain.file);
    return argc == 2 && made_up_write(plain, argv[1], "plain") &&
                   made_up_write(packed, argv[1], "packed")
               ? 0
               : 1;
}
