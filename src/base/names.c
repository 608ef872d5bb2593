#include "base/names.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 14, EXAMPLES_LISTED = 5, SHORTEST_PART = 3 };

/* The next character that counts, in lower case; NUL at the end. */
static char next_letter(const char **text)
{
    for (; **text != '\0'; (*text)++) {
        unsigned char c = (unsigned char)**text;
        if (c >= 'A' && c <= 'Z') {
            (*text)++;
            return (char)(c - 'A' + 'a');
        }
        if (c == 0xC2 && (*text)[1] == '\xA0') {
            (*text)++; /* a no-break space, as in a name copied from a web page */
        } else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c >= 0x80) {
            return *(*text)++;
        }
    }
    return '\0';
}

bool hs_same_name(const char *a, const char *b)
{
    if (a == NULL || b == NULL) {
        return false;
    }
    /* Programs spell names exactly, and `batch` compares millions. */
    while (*a == *b && *a > '\0' && *a <= '~') {
        a++;
        b++;
    }
    for (;;) {
        char letter = next_letter(&a);
        if (letter != next_letter(&b)) {
            return false;
        }
        if (letter == '\0') {
            return true;
        }
    }
}

static const char *member(const hs_choices *choices, int index, size_t offset)
{
    const char *text;
    memcpy(&text, (const char *)choices->rows + (size_t)index * choices->stride + offset,
           sizeof text);
    return text;
}

const char *hs_choice_id(const hs_choices *choices, int index)
{
    return member(choices, index, choices->id_offset);
}

const char *hs_choice_name(const hs_choices *choices, int index)
{
    const char *name = member(choices, index, choices->name_offset);
    return name ? name : hs_choice_id(choices, index);
}

int hs_find_choice(const hs_choices *choices, const char *text)
{
    /* Ids come first: export writes them, and one row's name may be another's id. */
    for (int i = 0; i < (int)choices->count; i++) {
        if (hs_same_name(hs_choice_id(choices, i), text)) {
            return i;
        }
    }
    for (int i = 0; i < (int)choices->count; i++) {
        if (hs_same_name(hs_choice_name(choices, i), text)) {
            return i;
        }
    }
    return -1;
}

typedef struct letters {
    char text[LONGEST_COMPARED + 1];
    size_t count;
} letters;

static letters letters_of(const char *name)
{
    letters found = {{0}, 0};
    while (name && found.count < LONGEST_COMPARED &&
           (found.text[found.count] = next_letter(&name)) != '\0') {
        found.count++;
    }
    return found;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static size_t edits_between(const letters *a, const letters *b)
{
    size_t rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a->count; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            size_t changed = above[j - 1] + (a->text[i - 1] != b->text[j - 1]);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->text[i - 1] == b->text[j - 2] &&
                a->text[i - 2] == b->text[j - 1]) {
                row[j] = least(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a->count % 3][b->count];
}

/* Lower is nearer: misspellings, then names that start with or hold the text. */
static size_t remoteness(const letters *typed, const char *name)
{
    letters known = letters_of(name);
    size_t edits = edits_between(typed, &known);
    if (edits <= 1 + typed->count / 4 && edits < typed->count) {
        return edits;
    }
    const char *part = typed->count >= SHORTEST_PART ? strstr(known.text, typed->text) : NULL;
    if (part == NULL) {
        return SIZE_MAX;
    }
    return edits + (part == known.text ? LONGEST_COMPARED : 2 * LONGEST_COMPARED);
}

int hs_nearest_choice(const hs_choices *choices, const char *text)
{
    letters typed = letters_of(text);
    int nearest = -1;
    size_t best = SIZE_MAX;
    for (int i = 0; i < (int)choices->count; i++) {
        size_t score = least(remoteness(&typed, hs_choice_id(choices, i)),
                             remoteness(&typed, hs_choice_name(choices, i)));
        if (score < best) {
            best = score;
            nearest = i;
        }
    }
    return nearest;
}

static void write_hint(char *hint, size_t size, const hs_choices *choices, const char *text)
{
    int nearest = hs_nearest_choice(choices, text);
    if (nearest >= 0) {
        (void)snprintf(hint, size, "; did you mean \"%s\"?", hs_choice_name(choices, nearest));
        return;
    }
    size_t used = 0;
    bool all = choices->count <= MOST_LISTED;
    const char *opening = all ? "; choose from " : "; some that are: ";
    for (int i = 0; i < (all ? (int)choices->count : EXAMPLES_LISTED) && used < size; i++) {
        used += (size_t)snprintf(hint + used, size - used, "%s%s", i == 0 ? opening : ", ",
                                 hs_choice_id(choices, i));
    }
}

bool hs_choose(const hs_choices *choices, const char *text, const char *what, const char *where,
               int *index, hiscore_error *error)
{
    int found = hs_find_choice(choices, text);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char hint[sizeof error->message / 2] = "";
    write_hint(hint, sizeof hint, choices, text);
    return hs_fail(error, "%s \"%.80s\" is not %s%s", what, text, where ? where : "known", hint);
}

bool hs_parse_bool(const char *text, bool *value)
{
    static const char *const words[] = {"no", "yes", "false", "true", "0",
                                        "1",  "off", "on",    "n",    "y"};
    for (size_t i = 0; i < HS_COUNT(words) && strpbrk(text, "-.") == NULL; i++) {
        if (hs_same_name(text, words[i])) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool hs_is_listed(const char *name, const char *list, const char *separator)
{
    while (list && *list != '\0') {
        char item[LONGEST_COMPARED + 1] = "";
        size_t length = strcspn(list, separator);
        memcpy(item, list, length < LONGEST_COMPARED ? length : LONGEST_COMPARED);
        if (hs_same_name(item, name)) {
            return true;
        }
        list += length + (list[length] != '\0');
    }
    return false;
}
