/* Writes small made-up saves. */
#include "civ4/saves.h"

static hs_file make_compressed(const made_save *save)
{
    hs_file head = make_head(save);
    hs_file body = make_body(save);
    hs_file file = compress_save(head, body);
    discard_file(head);
    discard_file(body);
    return file;
}

int main(int argc, char **argv)
{
    return argc == 2 && write_seeds(argv[1], make_compressed) ? 0 : 1;
}
