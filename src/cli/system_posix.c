#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity
#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_THREADS = 64 };

void sys_start(int *argc, char ***argv) // NOLINT(readability-non-const-parameter)
{
    (void)argc;
    (void)argv;
    /* A closed pipe or a full quota is then a failed write, which is reported. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

void sys_hold_window(void)
{
}

bool sys_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

FILE *sys_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

static bool write_and_close(FILE *stream, const char *bytes, size_t size)
{
    if (stream == NULL) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, stream) == size;
    return fclose(stream) == 0 && written;
}

static bool replace_regular_file(const char *path, const char *bytes, size_t size)
{
    char *draft;
    if (asprintf(&draft, "%s.%ld.part", path, (long)getpid()) < 0) {
        return false;
    }
    FILE *stream = fopen(draft, "wbx");
    bool created = stream != NULL;
    bool done = write_and_close(stream, bytes, size) && rename(draft, path) == 0;
    int problem = errno;
    if (created && !done) {
        (void)remove(draft);
    }
    free(draft);
    errno = problem;
    return done;
}

bool sys_replace_file(const char *path, const char *bytes, size_t size)
{
    sys_info info;
    if (sys_describe(path, &info) && !info.is_regular) {
        return write_and_close(fopen(path, "wb"), bytes, size);
    }
    char *target = realpath(path, NULL);
    bool done = replace_regular_file(target ? target : path, bytes, size);
    free(target);
    return done;
}

bool sys_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool sys_describe(const char *path, sys_info *info)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return false;
    }
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0) {
        return false;
    }
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    *info = (sys_info){.is_folder = S_ISDIR(status.st_mode),
                       .is_regular = S_ISREG(status.st_mode),
                       .is_link = is_link,
                       .size = (uint64_t)status.st_size,
                       .modified = (int64_t)modified};
    return true;
}

bool sys_list_folder(const char *path, bool (*visit)(const char *name, void *context),
                     void *context)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        bool is_self_or_parent =
            strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        if (!is_self_or_parent && !visit(entry->d_name, context)) {
            break;
        }
    }
    return closedir(folder) == 0;
}

size_t sys_core_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

typedef struct task {
    void (*work)(void *context);
    void *context;
} task;

static void *start_task(void *argument)
{
    const task *shared = argument;
    shared->work(shared->context);
    return NULL;
}

void sys_run_threads(size_t count, void (*work)(void *context), void *context)
{
    task shared = {work, context};
    pthread_t others[MOST_THREADS];
    size_t started = 0;
    while (started + 1 < count && started < MOST_THREADS &&
           pthread_create(&others[started], NULL, start_task, &shared) == 0) {
        started++;
    }
    work(context);
    while (started > 0) {
        (void)pthread_join(others[--started], NULL);
    }
}

void sys_sleep(unsigned milliseconds)
{
    struct timespec span = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    (void)nanosleep(&span, NULL);
}
