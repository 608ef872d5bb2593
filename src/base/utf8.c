#include "base/utf8.h"

static bool is_surrogate(uint32_t character)
{
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t hs_utf8_next(const char **text)
{
    static const uint32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return HS_REPLACEMENT;
    }
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return HS_REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < least_for_length[length] || character > 0x10FFFF || is_surrogate(character)) {
        return HS_REPLACEMENT;
    }
    *text += length - 1;
    return character;
}

bool hs_utf8_valid(const char *text)
{
    while (*text != '\0') {
        const char *start = text;
        if (hs_utf8_next(&text) == HS_REPLACEMENT && text == start + 1) {
            return false;
        }
    }
    return true;
}

bool hs_is_control(uint32_t character)
{
    bool c0_or_c1 = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool separates_or_overrides = character >= 0x2028 && character <= 0x202E;
    bool isolates = character >= 0x2066 && character <= 0x2069;
    bool marks_direction = character == 0x061C || character == 0x200E || character == 0x200F;
    return c0_or_c1 || separates_or_overrides || isolates || marks_direction;
}
