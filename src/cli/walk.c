#include "walk.h"

#include "output.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 1000000, DEEPEST = 64 };

typedef struct walk {
    bool (*wanted)(const char *path);
    cli_words *found;
    size_t capacity;
    const char *folder;
    int depth;
    cli_status status;
} walk;

static char *joined(walk *walker, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = *name != '\0' && length > 0 && strchr("/\\", folder[length - 1]) == NULL;
    size_t size = length + strlen(name) + sizeof "/";
    char *path = malloc(size);
    if (path == NULL) {
        walker->status = cli_fail(CLI_BAD_INPUT, "out of memory");
        return NULL;
    }
    (void)snprintf(path, size, "%s%s%s", folder, needs_slash ? "/" : "", name);
    return path;
}

static void add(walk *walker, const char *path)
{
    cli_words *found = walker->found;
    if (found->count == MOST_FILES) {
        walker->status = cli_fail(CLI_BAD_INPUT, "there are more than a million files");
        return;
    }
    if (found->count == walker->capacity) {
        walker->capacity = 2 * walker->capacity + 1;
        char **items = realloc(found->items, walker->capacity * sizeof *items);
        if (items == NULL) {
            walker->status = cli_fail(CLI_BAD_INPUT, "out of memory");
            return;
        }
        found->items = items;
    }
    found->items[found->count] = joined(walker, path, "");
    found->count += found->items[found->count] != NULL;
}

static void enter(walk *walker, const char *folder);

static bool visit(const char *name, void *context)
{
    walk *walker = context;
    char *path = name[0] == '.' ? NULL : joined(walker, walker->folder, name);
    sys_info info;
    if (path != NULL && sys_describe(path, &info)) {
        if (info.is_folder && !info.is_link) {
            enter(walker, path);
        } else if (info.is_regular && walker->wanted(path)) {
            add(walker, path);
        }
    }
    free(path);
    return walker->status == CLI_DONE;
}

static void enter(walk *walker, const char *folder)
{
    const char *parent = walker->folder;
    walker->folder = folder;
    bool listed = ++walker->depth <= DEEPEST && sys_list_folder(folder, visit, walker);
    if (!listed && walker->status == CLI_DONE) {
        add(walker, folder);
    }
    walker->depth--;
    walker->folder = parent;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

cli_status cli_walk(const cli_words *paths, bool (*wanted)(const char *path), cli_words *found)
{
    *found = (cli_words){0};
    walk walker = {.wanted = wanted, .found = found, .status = CLI_DONE};
    for (size_t i = 0; i < paths->count && walker.status == CLI_DONE; i++) {
        size_t first = found->count;
        sys_info info;
        if (sys_describe(paths->items[i], &info) && info.is_folder) {
            enter(&walker, paths->items[i]);
        } else {
            add(&walker, paths->items[i]);
        }
        if (found->count > first) {
            qsort(found->items + first, found->count - first, sizeof *found->items, by_name);
        }
    }
    return walker.status;
}

void cli_walk_free(cli_words *found)
{
    for (size_t i = 0; i < found->count; i++) {
        free(found->items[i]);
    }
    free(found->items);
    *found = (cli_words){0};
}
