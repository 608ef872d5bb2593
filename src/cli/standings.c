#include "standings.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 40, PROGRESS_STEPS = 200 };

typedef struct survey {
    cli_args args;
    const cli_files *companions;
    const cli_listing *listing;
    cli_files *standings;
    bool shows_progress;
    atomic_size_t taken, done;
} survey;

hiscore_result *cli_standing(const cli_args *args, const cli_files *companions,
                             const cli_found *file, const char *earlier, hiscore_error *error)
{
    cli_file content;
    if (file->problem != 0 || !cli_read(file->path, &content)) {
        int problem = file->problem != 0 ? file->problem : errno;
        error->status = problem == ENOMEM ? HISCORE_NO_MEMORY : HISCORE_BAD_INPUT;
        (void)snprintf(error->message, sizeof error->message, "%s", cli_read_problem(problem));
        return NULL;
    }
    hiscore_request *request = cli_new_request(args, "standing");
    hiscore_request_option(request, "explain", args->explain ? "yes" : "no");
    hiscore_request_input(request, NULL, content.bytes, content.size);
    if (earlier != NULL) {
        hiscore_request_input(request, NULL, earlier, strlen(earlier));
    }
    cli_add_companions(request, companions);
    hiscore_result *result = hiscore_run(request, error);
    hiscore_request_free(request);
    free(content.bytes);
    return result;
}

static cli_file copy_of(const char *name, const char *text)
{
    size_t size = strlen(text);
    char *bytes = malloc(size + 1);
    return (cli_file){name, bytes ? memcpy(bytes, text, size + 1) : NULL, size};
}

/* It has no bytes if memory ran out. */
static cli_file standing_of(const survey *run, const cli_found *file)
{
    hiscore_error error;
    hiscore_result *result = cli_standing(&run->args, run->companions, file, NULL, &error);
    char *json = result ? hiscore_render(result, HISCORE_JSON, &error) : NULL;
    hiscore_result_free(result);
    cli_file standing = {.name = file->path};
    if (json != NULL || error.status != HISCORE_NO_MEMORY) {
        standing = copy_of(file->path, json ? json : cli_error_json(&error, 0).json);
    }
    hiscore_text_free(json);
    return standing;
}

static void show_progress(size_t done, size_t all)
{
    if (done * PROGRESS_STEPS / all == (done - 1) * PROGRESS_STEPS / all) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', done * BAR_WIDTH / all);
    (void)fprintf(stderr, "\r[%-*s] %zu of %zu files", BAR_WIDTH, bar, done, all);
}

static void work(void *context)
{
    survey *run = context;
    size_t count = run->listing->count;
    for (size_t next; (next = run->taken++) < count;) {
        run->standings->items[next] = standing_of(run, &run->listing->items[next]);
        if (run->shows_progress) {
            show_progress(++run->done, count);
        }
    }
}

cli_status cli_read_standings(const cli_args *args, const cli_files *companions,
                              const cli_listing *listing, cli_files *standings)
{
    *standings = (cli_files){calloc(listing->count + 1, sizeof *standings->items), 0};
    if (standings->items == NULL) {
        return cli_fail_memory();
    }
    standings->count = listing->count;
    survey run = {.args = *args,
                  .companions = companions,
                  .listing = listing,
                  .standings = standings,
                  .shows_progress = sys_is_terminal(stderr)};
    run.args.fields.count = 0; /* they are meant for the action that takes the standings */
    run.args.explain = false;
    size_t cores = sys_core_count();
    sys_run_threads(cores < listing->count ? cores : listing->count, work, &run);
    if (run.shows_progress) {
        (void)fprintf(stderr, "\r%*s\r", BAR_WIDTH + 30, "");
    }
    for (size_t i = 0; i < standings->count; i++) {
        if (standings->items[i].bytes == NULL) {
            return cli_fail_to_read(standings->items[i].name, ENOMEM);
        }
    }
    return CLI_DONE;
}
