#include "base/about.h"

#include <stdio.h>
#include <string.h>

static const char *next_remedy(const char *at)
{
    for (at += strspn(at, " "); *at != '\0'; at += strspn(at, " ")) {
        if (*at == '-' || at[strcspn(at, "= ")] == '=') {
            return at;
        }
        at += strcspn(at, " ");
    }
    return NULL;
}

hs_remedy hs_typed_remedy(const char *about)
{
    hs_remedy remedy = {""};
    size_t used = 0;
    const char *item = about ? next_remedy(about) : NULL;
    while (item != NULL && used < sizeof remedy.text) {
        size_t length = strcspn(item, " ");
        const char *next = next_remedy(item + length);
        const char *joint = used == 0 ? "" : next ? ", " : " or ";
        used += (size_t)snprintf(remedy.text + used, sizeof remedy.text - used, "%s%.*s%s", joint,
                                 (int)length, item, item[length - 1] == '=' ? "…" : "");
        item = next;
    }
    return remedy;
}
