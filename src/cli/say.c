#include "say.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 2048 };

/* Control characters, and those that reorder or break the line. */
static bool acts_on_a_terminal(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0x61C ||
           character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* The bytes of the first character, or 0 if it is harmful or not UTF-8. */
static size_t printable_length(const unsigned char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = *text < 0x80 ? 1 : *text < 0xC0 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t character = length > 1 ? *text & (0xFFU >> length) : *text;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        character = character << 6 | (text[i] & 0x3FU);
    }
    bool is_valid = character >= least[length] && character <= 0x10FFFF && character >> 11 != 0x1B;
    return is_valid && !acts_on_a_terminal(character) ? length : 0;
}

void cli_say(const char *format, ...)
{
    unsigned char line[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf((char *)line, sizeof line, format, arguments);
    va_end(arguments);
    for (unsigned char *at = line; *at != '\0'; at += printable_length(at)) {
        *at = printable_length(at) > 0 ? *at : '?';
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
