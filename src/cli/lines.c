#include "lines.h"

#include "hiscore.h"

#include <string.h>

bool cli_has_line(cli_lines *lines)
{
    if (lines->at == lines->filled) {
        lines->at = 0;
        lines->filled = fread(lines->block, 1, sizeof lines->block, lines->stream);
    }
    return lines->filled > 0 && !lines->endless;
}

size_t cli_read_line(cli_lines *lines, char *text)
{
    size_t length = 0;
    const char *end = NULL;
    lines->number++;
    while (end == NULL && cli_has_line(lines)) {
        const char *start = lines->block + lines->at;
        end = memchr(start, '\n', lines->filled - lines->at);
        size_t taken = end ? (size_t)(end - start) : lines->filled - lines->at;
        if (length + taken <= CLI_LONGEST_LINE) {
            memcpy(text + length, start, taken);
            text[length + taken] = '\0';
        }
        length += taken;
        lines->at += taken + (end != NULL);
        lines->endless = length > HISCORE_MAX_FILE_SIZE;
    }
    return length;
}
