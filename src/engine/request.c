#include "engine/request.h"

#include "base/names.h"

#include <stdlib.h>

const char *hiscore_version(void)
{
    return HISCORE_VERSION;
}

static const char *kept(hiscore_request *request, const char *text)
{
    return hs_strdup(&request->arena, text ? text : "");
}

hiscore_request *hiscore_request_new(const char *action)
{
    hiscore_request *request = calloc(1, sizeof *request);
    if (request != NULL) {
        request->action = kept(request, action);
    }
    return request;
}

void hiscore_request_free(hiscore_request *request)
{
    if (request != NULL) {
        hs_arena_free(&request->arena);
        free(request);
    }
}

static void add_file(hiscore_request *request, hs_files *files, const char *name, const void *bytes,
                     size_t size)
{
    hs_file *items = hs_grow(&request->arena, files->items, files->count, sizeof *items);
    if (items != NULL) {
        items[files->count++] =
            (hs_file){name ? kept(request, name) : NULL, bytes ? bytes : "", bytes ? size : 0};
        files->items = items;
    }
}

static void add_setting(hiscore_request *request, hs_settings *settings, const char *key,
                        const char *value)
{
    hs_setting *items = hs_grow(&request->arena, settings->items, settings->count, sizeof *items);
    if (items != NULL) {
        items[settings->count++] = (hs_setting){kept(request, key), kept(request, value)};
        settings->items = items;
    }
}

void hiscore_request_input(hiscore_request *request, const char *name, const void *bytes,
                           size_t size)
{
    if (request != NULL) {
        add_file(request, &request->inputs, name, bytes, size);
    }
}

void hiscore_request_with(hiscore_request *request, const char *name, const void *bytes,
                          size_t size)
{
    if (request != NULL) {
        add_file(request, &request->companions, name, bytes, size);
    }
}

void hiscore_request_field(hiscore_request *request, const char *key, const char *value)
{
    if (request != NULL && hs_same_name(key, "game")) {
        request->game = kept(request, value);
    } else if (request != NULL) {
        add_setting(request, &request->fields, key, value);
    }
}

void hiscore_request_option(hiscore_request *request, const char *key, const char *value)
{
    if (request != NULL) {
        add_setting(request, &request->options, key, value);
    }
}
