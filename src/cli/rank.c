/* `rank` on folders. Each core takes the next file and boils it down to its standing, a few hundred
 * bytes of JSON, so that only one save a core is in memory. The library then ranks the standings.
 */
#include "commands.h"
#include "output.h"
#include "standing.h"
#include "system.h"
#include "walk.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 40, PROGRESS_STEPS = 200 };

typedef struct survey {
    cli_args args; /* without the fields, which are for the ranking */
    cli_files companions;
    cli_words paths;
    char **standings;
    bool shows_progress;
    atomic_size_t taken, done, games;
} survey;

static char *copy_of(const char *text)
{
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

/* For free(); NULL if memory ran out. */
static char *standing_of(survey *run, const char *path)
{
    hiscore_error error;
    hiscore_result *result = cli_standing(&run->args, &run->companions, path, NULL, &error);
    char *json = result ? hiscore_render(result, HISCORE_JSON, &error) : NULL;
    hiscore_result_free(result);
    if (json == NULL) {
        return error.status == HISCORE_NO_MEMORY ? NULL : copy_of(cli_error_json(&error, 0).json);
    }
    run->games++;
    char *copy = copy_of(json);
    hiscore_text_free(json);
    return copy;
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
    for (size_t next; (next = run->taken++) < run->paths.count;) {
        run->standings[next] = standing_of(run, run->paths.items[next]);
        if (run->shows_progress) {
            show_progress(++run->done, run->paths.count);
        }
    }
}

/* With no standings yet, it only checks the fields. */
static cli_status rank(const cli_args *args, const survey *run)
{
    hiscore_request *request = cli_new_request(args, "rank");
    for (size_t i = 0; i < run->paths.count; i++) {
        if (run->standings[i] == NULL) {
            hiscore_request_free(request);
            return cli_fail(CLI_BAD_INPUT, "%s: out of memory", run->paths.items[i]);
        }
        hiscore_request_input(request, run->paths.items[i], run->standings[i],
                              strlen(run->standings[i]));
    }
    hiscore_error error;
    hiscore_result *result = hiscore_run(request, &error);
    hiscore_request_free(request);
    cli_status status = result == NULL         ? cli_report(&error)
                        : run->paths.count > 0 ? cli_show(args, result)
                                               : CLI_DONE;
    hiscore_result_free(result);
    return status;
}

static cli_status survey_and_rank(const cli_args *args, survey *run)
{
    size_t count = run->paths.count;
    if (count == 0) {
        return cli_fail(CLI_BAD_INPUT, "%s: there are no files here", args->paths.items[0]);
    }
    run->standings = calloc(count, sizeof *run->standings);
    if (run->standings == NULL) {
        return cli_fail(CLI_BAD_INPUT, "out of memory");
    }
    size_t cores = sys_core_count();
    sys_run_threads(cores < count ? cores : count, work, run);
    if (run->shows_progress) {
        (void)fprintf(stderr, "\r%*s\r", BAR_WIDTH + 30, "");
    }
    cli_status status = rank(args, run);
    for (size_t i = 0; i < count; i++) {
        free(run->standings[i]);
    }
    free(run->standings);
    if (status == CLI_DONE && run->games == 0) {
        (void)fflush(stdout);
        return cli_fail(CLI_BAD_INPUT, "none of the files could be ranked");
    }
    return status;
}

/* A mistyped path must not pass for one more unreadable file in a long list. */
static cli_status check_paths(const cli_words *paths)
{
    if (paths->count == 0) {
        return cli_fail(CLI_BAD_USAGE, "rank needs files or folders; see hiscore rank --help");
    }
    for (size_t i = 0; i < paths->count; i++) {
        sys_info info;
        if (strcmp(paths->items[i], "-") != 0 && !sys_describe(paths->items[i], &info)) {
            return cli_fail(CLI_BAD_INPUT, "%s: %s", paths->items[i], cli_read_problem(errno));
        }
    }
    return CLI_DONE;
}

cli_status cli_rank(const cli_args *args)
{
    survey run = {.args = *args, .shows_progress = sys_is_terminal(stderr)};
    run.args.fields.count = 0;
    run.args.explain = false;
    cli_status status = check_paths(&args->paths);
    if (status == CLI_DONE) {
        status = rank(args, &run);
    }
    if (status == CLI_DONE) {
        status = cli_read_all(&args->companions, &run.companions);
    }
    if (status == CLI_DONE) {
        status = cli_walk(&args->paths, cli_any_file, &run.paths);
    }
    if (status == CLI_DONE) {
        status = cli_check_outputs(args, &run.paths);
    }
    if (status == CLI_DONE) {
        status = survey_and_rank(args, &run);
    }
    cli_walk_free(&run.paths);
    cli_files_free(&run.companions);
    return status;
}
