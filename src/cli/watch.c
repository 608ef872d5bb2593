/* `watch` looks through a folder twice a second. A new or changed file is read once it has looked
 * the same twice running. If it cannot be read the game may still be writing it, so it is tried
 * again for some seconds before anything is said, and again whenever it changes. */
#include "commands.h"
#include "output.h"
#include "standing.h"
#include "system.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>

enum { PAUSE_MILLISECONDS = 500, TRIES = 10, OLD_FILES_TRIED = 20 };

typedef struct sighting {
    const char *path;
    sys_info info;
    int tries_left;
    bool settled;
} sighting;

/* The folder at one moment, in the order of its paths. */
typedef struct view {
    cli_words paths;
    sighting *files;
} view;

typedef struct watcher {
    cli_args args;
    cli_files companions;
    char *last; /* the JSON of the last standing printed */
} watcher;

static int by_path(const void *a, const void *b)
{
    return strcmp(((const sighting *)a)->path, ((const sighting *)b)->path);
}

static int oldest_first(const void *a, const void *b)
{
    int64_t first = ((const sighting *)a)->info.modified;
    int64_t second = ((const sighting *)b)->info.modified;
    return first != second ? (first > second) - (first < second) : by_path(a, b);
}

static void sort_view(view *folder, int (*order)(const void *, const void *))
{
    qsort(folder->files, folder->paths.count, sizeof *folder->files, order);
}

static void free_view(view *folder)
{
    cli_walk_free(&folder->paths);
    free(folder->files);
}

static cli_status look(const cli_words *roots, const view *before, view *now)
{
    *now = (view){0};
    sys_info root;
    if (!sys_describe(roots->items[0], &root) || !root.is_folder) {
        return cli_fail(CLI_BAD_INPUT, "%s: there is no such folder", roots->items[0]);
    }
    cli_status status = cli_walk(roots, cli_any_file, &now->paths);
    if (status != CLI_DONE) {
        return status;
    }
    now->files = calloc(now->paths.count + 1, sizeof *now->files);
    if (now->files == NULL) {
        return cli_fail(CLI_BAD_INPUT, "out of memory");
    }
    for (size_t i = 0; i < now->paths.count; i++) {
        sighting *file = &now->files[i];
        file->path = now->paths.items[i];
        (void)sys_describe(file->path, &file->info); /* if it has gone, the next look sees that */
        const sighting *was =
            before ? bsearch(file, before->files, before->paths.count, sizeof *file, by_path)
                   : NULL;
        file->settled =
            was && was->info.size == file->info.size && was->info.modified == file->info.modified;
        file->tries_left = file->settled ? was->tries_left : TRIES;
    }
    return CLI_DONE;
}

static bool print(watcher *watch, const hiscore_result *result, hiscore_error *error)
{
    char *text = hiscore_render(result, cli_format(&watch->args), error);
    char *json = text ? hiscore_render(result, HISCORE_JSON, error) : NULL;
    if (json != NULL) {
        bool repeats_header = watch->args.csv && watch->last != NULL;
        (void)fputs(repeats_header ? strchr(text, '\n') + 1 : text, stdout);
        (void)fflush(stdout);
        hiscore_text_free(watch->last);
        watch->last = json;
    }
    hiscore_text_free(text);
    return json != NULL;
}

static bool report(watcher *watch, const char *path, hiscore_error *error)
{
    hiscore_result *result =
        cli_standing(&watch->args, &watch->companions, path, watch->last, error);
    bool printed = result != NULL && print(watch, result, error);
    hiscore_result_free(result);
    return printed;
}

static void report_new_files(watcher *watch, view *folder)
{
    sort_view(folder, oldest_first);
    for (sighting *file = folder->files; file < folder->files + folder->paths.count; file++) {
        hiscore_error error;
        if (!file->settled || file->tries_left == 0) {
            continue;
        }
        if (report(watch, file->path, &error)) {
            file->tries_left = 0;
        } else if (--file->tries_left == 0 || error.status == HISCORE_BAD_USAGE) {
            file->tries_left = 0;
            cli_say("%s: %s", file->path, error.message);
        }
    }
    sort_view(folder, by_path);
}

/* Starts from the newest file that can be read. The very newest, if it cannot, is treated as new:
 * it may be half written, or the player may need to hear why. */
static void report_where_things_stand(watcher *watch, view *folder)
{
    sort_view(folder, oldest_first);
    bool found = false;
    for (size_t age = 0; age < folder->paths.count; age++) {
        sighting *file = &folder->files[folder->paths.count - 1 - age];
        hiscore_error error;
        found = found || (age < OLD_FILES_TRIED && report(watch, file->path, &error));
        file->tries_left = age == 0 && !found ? TRIES : 0;
    }
    sort_view(folder, by_path);
}

static cli_status follow(watcher *watch)
{
    const cli_words *roots = &watch->args.paths;
    view folder;
    cli_status status = look(roots, NULL, &folder);
    if (status == CLI_DONE) {
        cli_say("Watching %s; Ctrl+C stops.", roots->items[0]);
        report_where_things_stand(watch, &folder);
    }
    while (status == CLI_DONE && !ferror(stdout)) {
        sys_sleep(PAUSE_MILLISECONDS);
        view before = folder;
        status = look(roots, &before, &folder);
        free_view(&before);
        if (status == CLI_DONE) {
            report_new_files(watch, &folder);
        }
    }
    free_view(&folder);
    return status;
}

cli_status cli_watch(const cli_args *args)
{
    if (args->paths.count != 1 || args->svg_path || args->out_path) {
        return cli_fail(CLI_BAD_USAGE, "watch follows one folder and writes no file");
    }
    watcher watch = {.args = *args};
    watch.args.explain = true;
    cli_status status = cli_read_all(&args->companions, &watch.companions);
    if (status == CLI_DONE) {
        status = follow(&watch);
    }
    hiscore_text_free(watch.last);
    cli_files_free(&watch.companions);
    return status;
}
