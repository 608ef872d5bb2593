#include "games/guess/written.h"

#include "base/names.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Steps over the number at the start of the text. */
static bool take_number(const char **text, double *value)
{
    char number[32];
    size_t length = strspn(*text, " 0123456789.,");
    (void)snprintf(number, sizeof number, "%.*s", (int)length, *text);
    *text += length;
    return length < sizeof number && hs_parse_number(number, HS_DECIMAL_POINT, value);
}

/* Another unit, such as cm, would give another badge, so it is not passed over. */
static bool is_unit(const char *text)
{
    return *text == '\0' || strcmp(text, "%") == 0 ||
           hs_is_listed(text, "fps bpm mm mmHg px pixels", " ");
}

bool guess_read_amount(const char *text, double *value)
{
    double amount;
    if (!take_number(&text, &amount) || !is_unit(text)) {
        return false;
    }
    *value = round(amount);
    return *text != '\0' || *value != amount;
}

static bool read_pair(const char *text, const char *joint, double *first, double *second)
{
    if (!take_number(&text, first) || strncmp(text, joint, strlen(joint)) != 0) {
        return false;
    }
    text += strlen(joint);
    *first = round(*first);
    return take_number(&text, second) && is_unit(text);
}

bool guess_read_blood_pressure(const char *text, double *value)
{
    double diastolic;
    return read_pair(text, "/", value, &diastolic) || guess_read_amount(text, value);
}

bool guess_read_focus(const char *text, double *value)
{
    double out_of;
    return (read_pair(text, "/", value, &out_of) && out_of == 100) ||
           guess_read_amount(text, value);
}

bool guess_read_texture_size(const char *text, double *value)
{
    static const char *const times[] = {"x", "X", "×", "*"};
    for (size_t i = 0; i < HS_COUNT(times); i++) {
        double height;
        if (read_pair(text, times[i], value, &height)) {
            *value = fmax(*value, round(height));
            return true;
        }
    }
    return guess_read_amount(text, value);
}
