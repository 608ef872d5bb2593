/* hiscore: game scores computed, explained and forecast exactly as the games do.
 *
 * Build a request, run it, render the result. The library never prints, exits or opens a file,
 * and has no global state: threads may call it at once, each with its own request. All text is
 * UTF-8.
 */
#ifndef HISCORE_H
#define HISCORE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HISCORE_BUILDING_SHARED)
#define HISCORE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HISCORE_API __attribute__((visibility("default")))
#else
#define HISCORE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A larger file is refused, so a caller need not read more than one byte past this. */
#define HISCORE_MAX_FILE_SIZE ((size_t)64 * 1024 * 1024)

typedef struct hiscore_request hiscore_request;
typedef struct hiscore_result hiscore_result;

typedef enum hiscore_status {
    HISCORE_OK = 0,
    HISCORE_BAD_INPUT = 1,
    HISCORE_BAD_USAGE = 2,
    HISCORE_NO_MEMORY = 3,
    HISCORE_CANCELLED = 4
} hiscore_status;

typedef struct hiscore_error {
    int64_t offset; /* the byte at which reading failed, or -1 */
    hiscore_status status;
    char message[800];    /* one line: what, where, and what would be right */
    char code[32];        /* the kind of fault, such as "out-of-range" */
    char about[176];      /* the fields and options that it concerns; docs/json.md has the form */
    int32_t cause_length; /* how much of `message` comes before the command line's remedy */
} hiscore_error;

typedef enum hiscore_format {
    HISCORE_TEXT = 0,
    HISCORE_COLOR_TEXT = 1, /* with ANSI colours */
    HISCORE_JSON = 2,       /* on one line */
    HISCORE_CSV = 3,
    HISCORE_SVG = 4,
    HISCORE_SCENARIO = 5, /* the scenario behind the result, as JSON that can be an input */
    HISCORE_NOTES = 6     /* the result's notes alone, one a line */
} hiscore_format;

HISCORE_API const char *hiscore_version(void);

/* A request for an action, such as "score", "forecast" or "plan". NULL if memory ran out.
 * The calls that fill it in copy their strings, accept a NULL request, and leave any complaint
 * for hiscore_run to make. */
HISCORE_API hiscore_request *hiscore_request_new(const char *action);
HISCORE_API void hiscore_request_free(hiscore_request *request);

/* Adds a save, a JSON scenario or a CSV, recognised by content. `name` is for messages and may be
 * NULL. The bytes are borrowed: keep them until hiscore_run returns. */
HISCORE_API void hiscore_request_input(hiscore_request *request, const char *name,
                                       const void *bytes, size_t size);

/* Adds a companion to the input: a history, a scenario file, a mod's data, a calibration or an
 * earlier save. Borrowed in the same way. */
HISCORE_API void hiscore_request_with(hiscore_request *request, const char *name, const void *bytes,
                                      size_t size);

/* Sets a field as a player would type it, over whatever the input says. The key "game" names the
 * game of a request that has no input. */
HISCORE_API void hiscore_request_field(hiscore_request *request, const char *key,
                                       const char *value);

/* Sets "entry", "slot", "encoding", "spoilers" (default "no"), "explain" (default "yes"; "no"
 * leaves only values and notes) or "full" (default "no"; "yes" adds the detail to the text). */
HISCORE_API void hiscore_request_option(hiscore_request *request, const char *key,
                                        const char *value);

/* The caller owns the result, which depends on neither the request nor its bytes.
 * On failure returns NULL and fills `error`. */
HISCORE_API hiscore_result *hiscore_run(const hiscore_request *request, hiscore_error *error);
HISCORE_API void hiscore_result_free(hiscore_result *result);

/* NUL-terminated text for hiscore_text_free. On failure, such as SVG of a result with nothing to
 * draw, returns NULL and fills `error`. */
HISCORE_API char *hiscore_render(const hiscore_result *result, hiscore_format format,
                                 hiscore_error *error);
HISCORE_API void hiscore_text_free(char *text);

#ifdef __cplusplus
}
#endif

#endif
