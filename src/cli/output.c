#include "output.h"

#include "commands.h"
#include "files.h"
#include "system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MESSAGE = 2048 };

void cli_say(const char *format, ...)
{
    unsigned char line[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf((char *)line, sizeof line, format, arguments);
    va_end(arguments);
    for (unsigned char *at = line; *at != '\0'; at++) {
        bool c1_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        if (c1_control) {
            *at++ = '?';
        }
        if (c1_control || *at < ' ' || *at == 0x7F) {
            *at = '?';
        }
    }
    (void)fprintf(stderr, "%s\n", line);
    (void)fflush(stderr);
}

cli_status cli_report(const hiscore_error *error)
{
    return cli_fail(error->status == HISCORE_BAD_USAGE ? CLI_BAD_USAGE : CLI_BAD_INPUT, "%s",
                    error->message);
}

cli_error_line cli_error_json(const hiscore_error *error, size_t line)
{
    cli_error_line made = {"{\"error\":{\"message\":\""};
    size_t length = strlen(made.json);
    /* The library's messages hold no control characters, which leaves two to escape. */
    for (const char *at = error->message; *at != '\0'; at++) {
        if (*at == '"' || *at == '\\') {
            made.json[length++] = '\\';
        }
        made.json[length++] = *at;
    }
    (void)snprintf(made.json + length, sizeof made.json - length,
                   line > 0 ? "\",\"line\":%zu}}" : "\"}}", line);
    return made;
}

static bool is_among(const char *path, const cli_words *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        if (sys_same_file(path, paths->items[i])) {
            return true;
        }
    }
    return false;
}

static cli_status check_output(const cli_args *args, const cli_words *inputs, const char *path,
                               const char *extension)
{
    sys_info info;
    if (path == NULL || !sys_describe(path, &info) || !info.is_regular) {
        return CLI_DONE;
    }
    if (is_among(path, inputs) || is_among(path, &args->companions)) {
        return cli_fail(CLI_BAD_USAGE, "%s: this is an input, so it is not overwritten", path);
    }
    /* A forgotten file name makes the next word the output, and that word is often a save. */
    if (info.size > 0 && !cli_has_extension(path, extension)) {
        return cli_fail(CLI_BAD_USAGE,
                        "%s: this exists and is not a %s file, so it is not overwritten", path,
                        extension);
    }
    return CLI_DONE;
}

cli_status cli_check_outputs(const cli_args *args, const cli_words *inputs)
{
    cli_status status = check_output(args, inputs, args->svg_path, ".svg");
    return status == CLI_DONE ? check_output(args, inputs, args->out_path, ".json") : status;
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

cli_status cli_finish(cli_status status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return cli_fail(CLI_BAD_INPUT, "cannot write the result: %s", strerror(errno));
    }
    return status;
}
