/* JSON Lines in and out, a line at a time, so that memory does not grow with the input. */
#include "commands.h"
#include "files.h"
#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4 * 1024 * 1024 };

typedef struct batch {
    const cli_args *args;
    cli_files companions;
    FILE *stream;
    char *line;
    size_t length; /* may be more than was kept */
    size_t number;
} batch;

/* Gives up on a line as long as the largest file, since it may never end. */
static bool read_line(batch *run)
{
    size_t length = 0;
    int c = 0;
    while (length <= HISCORE_MAX_FILE_SIZE && (c = getc(run->stream)) != EOF && c != '\n') {
        if (length < LONGEST_LINE) {
            run->line[length] = (char)c;
        }
        length++;
    }
    run->line[length < LONGEST_LINE ? length : LONGEST_LINE] = '\0';
    run->length = length;
    run->number++;
    return c != EOF || length > 0;
}

/* The library's messages hold no control characters, which leaves two to escape. */
static bool print_error(const batch *run, const char *message)
{
    (void)fputs("{\"error\":{\"message\":\"", stdout);
    for (; *message != '\0'; message++) {
        (void)printf(*message == '"' || *message == '\\' ? "\\%c" : "%c", *message);
    }
    (void)printf("\",\"line\":%zu}}\n", run->number);
    return false;
}

static bool score_line(const batch *run)
{
    if (run->length > LONGEST_LINE) {
        return print_error(run, "the line is longer than the limit of 4 MiB");
    }
    if (strspn(run->line, " \t\r") == run->length) {
        return true;
    }
    if (memchr(run->line, '\0', run->length) != NULL) {
        return print_error(run, "the line is not UTF-8 text; save the file as UTF-8");
    }
    hiscore_request *request = cli_new_request(run->args, "score");
    hiscore_request_option(request, "explain", run->args->explain ? "yes" : "no");
    hiscore_request_input(request, NULL, run->line, run->length);
    cli_add_companions(request, &run->companions);
    hiscore_error error;
    hiscore_result *result = hiscore_run(request, &error);
    char *json = result ? hiscore_render(result, HISCORE_JSON, &error) : NULL;
    bool scored = json != NULL || print_error(run, error.message);
    (void)fputs(json ? json : "", stdout);
    hiscore_text_free(json);
    hiscore_result_free(result);
    hiscore_request_free(request);
    return scored;
}

static cli_status score_lines(batch *run, const char *path)
{
    size_t failures = 0;
    size_t first_failure = 0;
    while (!ferror(stdout) && run->length <= HISCORE_MAX_FILE_SIZE && read_line(run)) {
        if (!score_line(run) && failures++ == 0) {
            first_failure = run->number;
        }
    }
    const char *name = run->stream == stdin ? "standard input" : path;
    if (ferror(run->stream)) {
        return cli_fail(CLI_BAD_INPUT, "%s: %s", name, cli_read_problem(errno));
    }
    if (run->length > HISCORE_MAX_FILE_SIZE) {
        return cli_fail(CLI_BAD_INPUT, "%s: line %zu does not end, so the rest was not read", name,
                        run->number);
    }
    if (failures > 0) {
        return cli_fail(CLI_BAD_INPUT,
                        "%s: %zu line%s could not be scored, the first being line %zu", name,
                        failures, failures == 1 ? "" : "s", first_failure);
    }
    return CLI_DONE;
}

static cli_status score_file(batch *run, const char *path)
{
    run->stream = cli_open(path);
    if (run->stream == NULL) {
        return cli_fail(CLI_BAD_INPUT, "%s: %s", path, cli_read_problem(errno));
    }
    run->line = malloc(LONGEST_LINE + 1);
    cli_status status =
        run->line ? score_lines(run, path) : cli_fail(CLI_BAD_INPUT, "out of memory");
    free(run->line);
    if (run->stream != stdin) {
        (void)fclose(run->stream);
    }
    return status;
}

cli_status cli_batch(const cli_args *args)
{
    if (args->paths.count > 1 || args->csv || args->svg_path || args->out_path) {
        return cli_fail(CLI_BAD_USAGE, "batch reads one file and prints JSON Lines");
    }
    batch run = {.args = args};
    cli_status status = cli_read_all(&args->companions, &run.companions);
    if (status == CLI_DONE) {
        status = score_file(&run, args->paths.count > 0 ? args->paths.items[0] : "-");
    }
    cli_files_free(&run.companions);
    return status;
}
