/* A stream, a line at a time, in bounded memory. Start from {.stream = stream}. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stdio.h>

enum { CLI_LONGEST_LINE = 4 * 1024 * 1024 };

typedef struct cli_lines {
    FILE *stream;
    size_t number; /* of the last line read */
    bool endless;  /* that line outgrew the largest file, so reading was given up */
    char block[16 * 1024];
    size_t at, filled;
} cli_lines;

bool cli_has_line(cli_lines *lines);

/* Gives the line's length. If that is within CLI_LONGEST_LINE, `text` has the line and a NUL. */
size_t cli_read_line(cli_lines *lines, char *text);

#endif
