#include "output.h"

#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

cli_status cli_run(hiscore_request *request, hiscore_result **result)
{
    hiscore_error error;
    *result = hiscore_run(request, &error);
    hiscore_request_free(request);
    return *result ? CLI_DONE : cli_report(&error);
}

hiscore_format cli_format(const cli_args *args)
{
    if (args->json || args->csv) {
        return args->json ? HISCORE_JSON : HISCORE_CSV;
    }
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool unwanted = (no_color && *no_color != '\0') || (terminal && strcmp(terminal, "dumb") == 0);
    return sys_is_terminal(stdout) && !unwanted ? HISCORE_COLOR_TEXT : HISCORE_TEXT;
}

cli_status cli_print(FILE *stream, const hiscore_result *result, hiscore_format format)
{
    hiscore_error error;
    char *text = hiscore_render(result, format, &error);
    if (text == NULL) {
        return cli_report(&error);
    }
    (void)fputs(text, stream);
    hiscore_text_free(text);
    return CLI_DONE;
}

static cli_status save(const char *path, const hiscore_result *result, hiscore_format format)
{
    if (path == NULL) {
        return CLI_DONE;
    }
    hiscore_error error;
    char *text = hiscore_render(result, format, &error);
    if (text == NULL) {
        return cli_report(&error);
    }
    cli_status status =
        sys_replace_file(path, text, strlen(text))
            ? CLI_DONE
            : cli_fail(CLI_BAD_INPUT, "%s: cannot write: %s", path, strerror(errno));
    hiscore_text_free(text);
    return status;
}

cli_status cli_show(const cli_args *args, const hiscore_result *result)
{
    bool is_scenario = args->command->answers_with_scenario;
    cli_status status = save(args->svg_path, result, HISCORE_SVG);
    if (status == CLI_DONE) {
        status = save(args->out_path, result, HISCORE_SCENARIO);
    }
    if (status == CLI_DONE && !(is_scenario && args->out_path != NULL)) {
        status = cli_print(stdout, result, cli_format(args));
    }
    if (status == CLI_DONE && (is_scenario || args->csv)) {
        (void)fflush(stdout);
        status = cli_print(stderr, result, HISCORE_NOTES);
    }
    return status;
}

cli_status cli_run_and_show(const cli_args *args, hiscore_request *request)
{
    hiscore_result *result;
    cli_status status = cli_run(request, &result);
    status = status ? status : cli_show(args, result);
    hiscore_result_free(result);
    return status;
}

cli_status cli_finish(cli_status status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return cli_fail(CLI_BAD_INPUT, "cannot write the result: %s", strerror(errno));
    }
    return status;
}
