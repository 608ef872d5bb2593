/* The simplest DCL packer: literals, and copies of the byte before. */
#include "civ3/writer.h"

#include <string.h>

enum { SHORTEST_RUN = 264, LONGEST_RUN = 518, END = 519 };

typedef struct packer {
    writer w;
    size_t bit;
} packer;

static void put_bits(packer *p, size_t value, size_t count)
{
    for (size_t i = 0; i < count; i++, p->bit++) {
        if (p->bit % 8 == 0) {
            put_zeros(&p->w, 1);
        }
        p->w.bytes[p->bit / 8] |= (uint8_t)((value >> i & 1) << p->bit % 8);
    }
}

static void put_run(packer *p, size_t length)
{
    put_bits(p, 1, 8);
    put_bits(p, length - SHORTEST_RUN, 8);
    if (length != END) {
        put_bits(p, 3, 8);
    }
}

static packer pack(const uint8_t *bytes, size_t size)
{
    packer p = {0};
    put_bits(&p, 0x0600, 16);
    for (size_t at = 0; at < size;) {
        size_t run = 0;
        while (at > 0 && at + run < size && run < LONGEST_RUN && bytes[at + run] == bytes[at - 1]) {
            run++;
        }
        if (run >= SHORTEST_RUN) {
            put_run(&p, run);
            at += run;
        } else {
            put_bits(&p, (size_t)bytes[at++] << 1, 9);
        }
    }
    return p;
}

made_up_file made_up_packed(hs_file plain)
{
    packer p = pack(plain.bytes, plain.size);
    put_run(&p, END);
    return finish(&p.w);
}

made_up_file made_up_bomb(const char *magic, size_t mebibytes)
{
    packer p = pack((const uint8_t *)magic, strlen(magic));
    for (size_t runs = (mebibytes << 20) / LONGEST_RUN; runs > 0; runs--) {
        put_run(&p, LONGEST_RUN);
    }
    put_run(&p, END);
    return finish(&p.w);
}
