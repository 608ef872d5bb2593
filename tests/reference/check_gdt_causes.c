/* Every cause listed for every real game, typed back, must gain what it says. */
#include "gdt/typed_back.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static const struct {
        const char *path, *slot;
        int games;
    } careers[] = {{"saves/gdt/slot_1", "", 48},
                   {"saves/gdt/late_career.json", "", 60},
                   {"saves/gdt/file__0.localstorage", "|slot=auto", 48},
                   {"saves/gdt/file__0.localstorage", "|slot=1", 48},
                   {"saves/gdt/file__0.localstorage", "|slot=1L4", 44},
                   {"saves/gdt/file__0.localstorage", "|slot=1L3", 24},
                   {"saves/gdt/file__0.localstorage", "|slot=1L2", 10}};
    if (argc != 2) {
        return 2;
    }
    cause_count count = {0};
    for (size_t i = 0; i < HS_COUNT(careers); i++) {
        hs_file file = test_load_file(argv[1], careers[i].path);
        for (int entry = 0; entry < careers[i].games; entry++) {
            char options[40];
            (void)snprintf(options, sizeof options, "entry=%d%s", entry, careers[i].slot);
            type_causes_back((test_call){.input = file, .options = options}, &count);
        }
        free((void *)file.bytes);
    }
    printf("%d causes of %d reviews were typed back, with %d faults\n", count.typed_back,
           count.reviews, count.faults);
    return count.faults == 0 && count.typed_back > count.reviews ? 0 : 1;
}
