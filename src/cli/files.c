#include "files.h"

#include "output.h"
#include "system.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ = 64 * 1024, MOST_MIB_AT_ONCE = 256 };

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

FILE *cli_open(const char *path)
{
    sys_info info;
    if (is_standard_input(path)) {
        return stdin;
    }
    if (sys_describe(path, &info) && info.is_folder) {
        errno = EISDIR;
        return NULL;
    }
    return sys_open_to_read(path);
}

/* Asks for one byte more than `expected`, to see the end without growing. */
static bool read_stream(FILE *stream, size_t expected, cli_file *file)
{
    while (file->size <= HISCORE_MAX_FILE_SIZE && expected <= HISCORE_MAX_FILE_SIZE) {
        char *bytes = realloc(file->bytes, expected + 1);
        if (bytes == NULL) {
            errno = ENOMEM;
            return false;
        }
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, expected + 1 - file->size, stream);
        if (file->size <= expected) {
            return !ferror(stream);
        }
        expected = file->size < HISCORE_MAX_FILE_SIZE / 2 ? 2 * file->size : HISCORE_MAX_FILE_SIZE;
    }
    errno = EFBIG;
    return false;
}

bool cli_read(const char *path, cli_file *file)
{
    *file = (cli_file){.name = is_standard_input(path) ? "standard input" : path};
    FILE *stream = cli_open(path);
    if (stream == NULL) {
        return false;
    }
    sys_info info;
    size_t expected = FIRST_READ;
    if (stream != stdin && sys_describe(path, &info) && info.is_regular) {
        expected = info.size > HISCORE_MAX_FILE_SIZE ? SIZE_MAX : (size_t)info.size;
    }
    bool done = read_stream(stream, expected, file);
    int problem = errno;
    if (stream != stdin) {
        (void)fclose(stream);
    }
    if (!done) {
        free(file->bytes);
        file->bytes = NULL;
    }
    errno = problem;
    return done;
}

const char *cli_read_problem(int error_number)
{
    switch (error_number) {
    case EFBIG:
        return "the file is larger than the limit of 64 MiB";
    case EISDIR:
        return "this is a folder, not a file";
    case ENOENT:
        return "there is no such file";
    default:
        return strerror(error_number);
    }
}

static cli_status complain(const char *name, int error_number)
{
    bool may_be_game = error_number == ENOENT && strpbrk(name, "./\\") == NULL;
    return cli_fail(CLI_BAD_INPUT, "%s: %s%s", name, cli_read_problem(error_number),
                    may_be_game ? " or game; \"hiscore rules\" lists the games" : "");
}

cli_status cli_read_all(const cli_words *paths, cli_files *files)
{
    *files = (cli_files){calloc(paths->count + 1, sizeof *files->items), 0};
    if (files->items == NULL) {
        return cli_fail(CLI_BAD_INPUT, "out of memory");
    }
    size_t total = 0;
    while (files->count < paths->count) {
        cli_file *file = &files->items[files->count];
        if (!cli_read(paths->items[files->count++], file)) {
            return complain(file->name, errno);
        }
        total += file->size;
        if (total > (size_t)MOST_MIB_AT_ONCE << 20) {
            return cli_fail(CLI_BAD_INPUT,
                            "%s: with this, the files pass the limit of %d MiB in all", file->name,
                            MOST_MIB_AT_ONCE);
        }
    }
    return CLI_DONE;
}

void cli_files_free(cli_files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].bytes);
    }
    free(files->items);
    *files = (cli_files){0};
}

void cli_add_companions(hiscore_request *request, const cli_files *files)
{
    for (const cli_file *file = files->items; file < files->items + files->count; file++) {
        hiscore_request_with(request, file->name, file->bytes, file->size);
    }
}

bool cli_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    while (dot != NULL && *dot != '\0' && tolower((unsigned char)*dot) == *extension) {
        dot++;
        extension++;
    }
    return dot != NULL && *dot == '\0' && *extension == '\0';
}
