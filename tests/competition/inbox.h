/* Submissions for tests and fuzzers: zips written from a description, and rankings as one line. */
#ifndef TEST_INBOX_H
#define TEST_INBOX_H

#include "support/call.h"

#define GAME(fields) "{\"game\":\"civ4\",\"max_population\":1000,\"max_land\":1000," fields "}"
#define STANDING(name, values)                                                \
    "{\"format\":1,\"game\":\"civ4\",\"entries\":[{\"id\":0,\"name\":\"" name \
    "\",\"values\":{\"fingerprint\":\"" name "\"," values "}}]}"

/* A list of these ends with one that has no name. */
typedef struct submission {
    const char *name;
    const char *text;
    size_t size; /* 0 for the length of `text` */
    /* In a zip: */
    bool stored, zip64;
    unsigned flags, method, attributes;
    uint32_t claimed_size; /* 0 for the true one */
    bool bad_checksum;
} submission;

/* Free its bytes. */
hs_file made_up_zip(const submission *files);

#define AS_SUBMISSION(file_name, file) \
    ((submission){.name = (file_name), .text = (const char *)(file).bytes, .size = (file).size})

/* The result of `rank`, for hiscore_text_free. It must be the same from the files themselves and
 * from their standings. */
char *rank_as(hiscore_format format, const submission *files, const char *fields);

/* Some columns of the CSV, as "1 Ann; 2 Bob; ". `keys` is such as "place player". */
void assert_columns(const submission *files, const char *fields, const char *keys,
                    const char *expected);

void assert_rank_says(const submission *files, const char *fields, const char *words);
void assert_rank_refuses(const submission *files, const char *fields, const char *words);

#endif
