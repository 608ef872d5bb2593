#include "civ3/made_up.h"

#include <string.h>

int main(int argc, char **argv)
{
    static made_up_world world = {
        .width = MADE_UP_SIDE,
        .height = MADE_UP_SIDE,
        .city_count = 2,
        .cities = {{"Alpha", 1, 4, 4, .content = 2, .culture = 12, .wonder = "The Tower"},
                   {"Beta", 2, 8, 4, .founded = 2, .content = 1}}};
    made_up_game game = made_up_default();
    game.turn = 6;
    game.world = &world;
    made_up_file made = made_up_save(&game);
    size_t start = made_up_offset_after(made.file, "RPLS");
    made.file.size -= start;
    memmove((uint8_t *)made.file.bytes, made.file.bytes + start, made.file.size);
    return argc == 2 && made_up_write(made, argv[1], "replay") ? 0 : 1;
}
