/* Writes the bodies of small made-up saves. */
#include "civ4/saves.h"

int main(int argc, char **argv)
{
    return argc == 2 && write_seeds(argv[1], make_body) ? 0 : 1;
}
