/* A scenario as JSON that can be read back: for editing, a field or a row a line. */
#include "render/json_writer.h"
#include "render/render.h"

static void start_member(hs_buffer *out, const char *key, bool spread)
{
    hs_put(out, spread ? ",\n  " : "");
    hs_json_key(out, key);
    hs_put(out, spread ? " " : "");
}

static void write_spread_rows(hs_buffer *out, const hs_field *field, const void *scenario)
{
    hs_rows rows = hs_field_list(field, scenario);
    for (size_t i = 0; i < rows.count; i++) {
        hs_put(out, i == 0 ? "[\n    " : ",\n    ");
        hs_json_item(out, field, hs_item_at(field, rows, i));
    }
    hs_put(out, "\n  ]");
}

void hs_render_scenario(hs_buffer *out, const hiscore_result *result, bool spread)
{
    hs_put(out, spread ? "{\n  \"format\": " : "{\"format\":");
    hs_json_number(out, HS_FORMAT_VERSION);
    start_member(out, "game", spread);
    hs_json_string(out, result->game);
    for (size_t i = 0; i < result->fields->count; i++) {
        const hs_field *field = &result->fields->items[i];
        /* Naming the rule set keeps a stored scenario's meaning if the default ever moves on. */
        bool names_rules = i == 0 && hs_field_is_set(field, result->scenario);
        if (!names_rules && hs_field_is_left_out(field, result->scenario)) {
            continue;
        }
        start_member(out, field->name, spread);
        if (spread && field->type == HS_ROW) {
            write_spread_rows(out, field, result->scenario);
        } else {
            hs_json_field(out, field, result->scenario);
        }
    }
    hs_put(out, spread ? "\n}\n" : "}\n");
}
