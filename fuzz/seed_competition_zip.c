#include "competition/inbox.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const submission game = {.name = "easy/ann", .text = GAME("\"turn\":200,\"population\":10")};
    const submission sheet = {
        .name = "r.csv", .text = "player,score\nann,5\n", .stored = true, .zip64 = true};
    hs_file inner = made_up_zip((submission[]){game, {0}});
    submission stored = AS_SUBMISSION("b.zip", inner);
    stored.stored = true;
    hs_file outer = made_up_zip((submission[]){game, sheet, stored, {0}});
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/nested.zip", argc == 2 ? argv[1] : ".");
    FILE *out = fopen(path, "wb");
    bool written = out != NULL && fwrite(outer.bytes, 1, outer.size, out) == outer.size;
    free((void *)inner.bytes);
    free((void *)outer.bytes);
    return out != NULL && fclose(out) == 0 && written ? 0 : 1;
}
