#include "engine/changes.h"

#include "base/date.h"

#include <string.h>

static const char *value_text(hs_arena *arena, const hs_field *field, const void *record)
{
    if (!hs_field_is_set(field, record)) {
        return "none";
    }
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case HS_TEXT:
        return *(const char *const *)member;
    case HS_CHOICE:
        return hs_choice_name(field->choices, *(const int *)member);
    case HS_BOOL:
        return *(const bool *)member ? "yes" : "no";
    case HS_DATE:
        return hs_strdup(arena, hs_figure_date(*(const hs_date *)member).text);
    default:
        return hs_strdup(arena, HS_NUM(hs_field_get(field, record), HS_TRIM));
    }
}

const char *hs_describe_change(hs_arena *arena, const hs_field *field, const void *before,
                               const void *after)
{
    if (!field->list) {
        return hs_sprintf(arena, "%s %s → %s", field->name, value_text(arena, field, before),
                          value_text(arena, field, after));
    }
    size_t had = hs_field_list(field, before).count;
    size_t has = hs_field_list(field, after).count;
    return had == has ? hs_sprintf(arena, "%s changed", field->name)
                      : hs_sprintf(arena, "%s (%zu → %zu items)", field->name, had, has);
}

const char *hs_base_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\")) != NULL;) {
        path = slash + 1;
    }
    return path;
}
