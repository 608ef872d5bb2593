/* A number is rewritten as digits and a power of ten, "1,093.5K" as "10935e2". That form has no
 * decimal mark, so strtod reads it exactly and alike in every locale. */
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 100, GROUP = 3, MAX_EXPONENT = 9999 };

typedef struct numeral {
    char digits[MAX_DIGITS + sizeof "e-99999"];
    size_t count;
    int exponent;
} numeral;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool skip(const char **text, const char *prefix)
{
    size_t length = strlen(prefix);
    bool found = strncmp(*text, prefix, length) == 0;
    *text += found ? length : 0;
    return found;
}

static bool skip_space(const char **text)
{
    const char *no_break = "\xC2\xA0";
    const char *narrow_no_break = "\xE2\x80\xAF";
    return skip(text, " ") || skip(text, "\t") || skip(text, no_break) ||
           skip(text, narrow_no_break);
}

static void skip_spaces(const char **text)
{
    while (skip_space(text)) {
    }
}

/* Returns how many digits it took. Past MAX_DIGITS it stops, which leaves the text unread. */
static size_t take_digits(const char **text, numeral *number)
{
    size_t before = number->count;
    while (is_digit(**text) && number->count < MAX_DIGITS) {
        number->digits[number->count++] = *(*text)++;
    }
    return number->count - before;
}

static bool skip_group_mark(const char **text, hs_decimal_mark mark)
{
    const char *after = *text;
    bool found = skip(&after, mark == HS_DECIMAL_POINT ? "," : ".") || skip(&after, "'") ||
                 skip(&after, "\xE2\x80\x99") || skip_space(&after);
    if (!found || !is_digit(*after)) {
        return false;
    }
    *text = after;
    return true;
}

static bool take_whole_part(const char **text, hs_decimal_mark mark, numeral *number)
{
    size_t leading = take_digits(text, number);
    bool may_group = leading >= 1 && leading <= GROUP && number->digits[0] != '0';
    while (may_group && skip_group_mark(text, mark)) {
        if (take_digits(text, number) != GROUP) {
            return false;
        }
    }
    return true;
}

static bool take_exponent(const char **text, numeral *number)
{
    int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    const char *start = *text;
    int exponent = 0;
    while (is_digit(**text) && exponent <= MAX_EXPONENT / 10) {
        exponent = 10 * exponent + (*(*text)++ - '0');
    }
    number->exponent += sign * exponent;
    return *text > start;
}

static void take_suffix(const char **text, numeral *number)
{
    skip_spaces(text);
    if (skip(text, "K") || skip(text, "k")) {
        number->exponent += 3;
    } else if (skip(text, "M") || skip(text, "m")) {
        number->exponent += 6;
    }
    skip_spaces(text);
}

bool hs_parse_number(const char *text, hs_decimal_mark mark, double *value)
{
    const char *true_minus = "\xE2\x88\x92";
    numeral number = {0};
    skip_spaces(&text);
    bool negative = !skip(&text, "+") && (skip(&text, "-") || skip(&text, true_minus));
    if (!take_whole_part(&text, mark, &number)) {
        return false;
    }
    if (skip(&text, mark == HS_DECIMAL_POINT ? "." : ",")) {
        number.exponent = -(int)take_digits(&text, &number);
    }
    if ((skip(&text, "e") || skip(&text, "E")) && !take_exponent(&text, &number)) {
        return false;
    }
    take_suffix(&text, &number);
    if (number.count == 0 || *text != '\0') {
        return false;
    }
    (void)snprintf(number.digits + number.count, sizeof number.digits - number.count, "e%d",
                   number.exponent);
    double size = strtod(number.digits, NULL);
    *value = negative && size != 0 ? -size : size;
    return isfinite(size);
}
