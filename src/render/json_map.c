/* A map as JSON. Each layer is a string with one character a tile, counted from "0". */
#include "render/json_map.h"

#include "render/json_writer.h"
#include "render/terrain.h"

static void write_layer(hs_buffer *out, const char *key, const hs_map *map, size_t member)
{
    hs_json_key(out, key);
    hs_put(out, "\"");
    for (int32_t place = 0; place < map->columns * map->rows; place++) {
        int8_t index = ((const int8_t *)&map->tiles[place])[member];
        char letter = (char)(index < 0 ? '.' : '0' + index);
        hs_put_bytes(out, letter == '\\' ? "\\\\" : &letter, letter == '\\' ? 2 : 1);
    }
    hs_put(out, "\"");
}

static void write_known(hs_buffer *out, const char *key, int64_t number)
{
    if (hs_is_set(number)) {
        hs_json_number_member(out, key, (double)number);
    }
}

static void write_legends(hs_buffer *out, const hs_map *map)
{
    static const char *const features[HS_FEATURES] = {
        [HS_NO_FEATURE] = "",   [HS_ICE] = "Ice",          [HS_OASIS] = "Oasis",
        [HS_MARSH] = "Marsh",   [HS_HILLS] = "Hills",      [HS_FOREST] = "Forest",
        [HS_JUNGLE] = "Jungle", [HS_MOUNTAIN] = "Mountain"};
    hs_json_open_member(out, "terrains", "[");
    for (size_t i = 0; i < HS_TERRAINS; i++) {
        hs_json_open(out, "{");
        hs_json_text_member(out, "name", hs_terrain_looks[i].name);
        hs_json_text_member(out, "color", hs_terrain_looks[i].color);
        hs_json_close(out, "}");
    }
    hs_json_close(out, "]");
    hs_json_open_member(out, "features", "[");
    for (size_t i = 0; i < HS_FEATURES; i++) {
        hs_json_string(out, features[i]);
    }
    hs_json_close(out, "]");
    hs_json_open_member(out, "civs", "[");
    for (size_t i = 0; i < map->civs.count; i++) {
        const hs_map_civ *civ = &map->civs.items[i];
        if (civ->name == NULL) {
            hs_json_string(out, NULL);
            continue;
        }
        hs_json_open(out, "{");
        hs_json_text_member(out, "name", civ->name);
        hs_json_key(out, "color");
        hs_json_item(out, &(hs_field){.type = HS_COLOR}, &civ->color);
        hs_json_close(out, "}");
    }
    hs_json_close(out, "]");
}

static void write_cities(hs_buffer *out, const hs_map *map)
{
    hs_json_open_member(out, "cities", "[");
    for (size_t i = 0; i < map->cities.count; i++) {
        const hs_map_city *city = &map->cities.items[i];
        hs_json_open(out, "{");
        hs_json_text_member(out, "name", city->name ? city->name : "");
        write_known(out, "place", city->place);
        write_known(out, "owner", city->owner);
        write_known(out, "size", city->size);
        hs_json_flag_member(out, "capital", city->capital);
        write_known(out, "row", city->row);
        write_known(out, "from", city->from);
        write_known(out, "until", city->until);
        hs_json_close(out, "}");
    }
    hs_json_close(out, "]");
}

static void write_changes(hs_buffer *out, const char *key, hs_border_changes changes)
{
    hs_json_open_member(out, key, "[");
    for (size_t i = 0; i < changes.count; i++) {
        hs_json_open(out, "[");
        hs_json_number(out, changes.items[i].turn);
        hs_json_number(out, changes.items[i].place);
        hs_json_number(out, changes.items[i].owner);
        hs_json_close(out, "]");
    }
    hs_json_close(out, "]");
}

void hs_json_map(hs_buffer *out, const hs_map *map)
{
    hs_json_open_member(out, "map", "{");
    hs_json_text_member(out, "tiling", map->tiling == HS_DIAMONDS ? "diamonds" : "squares");
    write_known(out, "columns", map->columns);
    write_known(out, "rows", map->rows);
    write_layer(out, "terrain", map, offsetof(hs_tile, terrain));
    write_layer(out, "feature", map, offsetof(hs_tile, feature));
    write_layer(out, "rivers", map, offsetof(hs_tile, rivers));
    write_layer(out, "owner", map, offsetof(hs_tile, owner));
    write_legends(out, map);
    write_known(out, "player", map->player);
    write_cities(out, map);
    write_changes(out, "coming", map->coming);
    hs_json_text_member(out, "coming_label", map->coming_label);
    write_changes(out, "history", map->history);
    hs_json_open_member(out, "frames", "[");
    for (size_t i = 0; i < map->frames.count; i++) {
        hs_json_open(out, "{");
        write_known(out, "turn", map->frames.items[i].turn);
        hs_json_text_member(out, "caption", map->frames.items[i].caption);
        hs_json_close(out, "}");
    }
    hs_json_close(out, "]}");
}
