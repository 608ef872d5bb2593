/* hiscore_render: picks the renderer for a format. */
#include "base/error.h"
#include "render/render.h"

#include <stdlib.h>

static bool render(hs_buffer *out, const hiscore_result *result, hiscore_format format,
                   hiscore_error *error)
{
    switch (format) {
    case HISCORE_TEXT:
    case HISCORE_COLOR_TEXT:
        if (result->scenario_is_answer) {
            hs_render_scenario(out, result, true);
        } else {
            hs_render_text(out, result, format == HISCORE_COLOR_TEXT);
        }
        return true;
    case HISCORE_JSON:
        if (result->scenario_is_answer) {
            hs_render_scenario(out, result, false);
        } else if (result->json != NULL) {
            hs_put(out, result->json);
        } else {
            hs_render_json(out, result);
        }
        return true;
    case HISCORE_CSV:
        if (result->scenario_is_answer) {
            return hs_fail_usage(error, "%s gives a scenario, which is JSON", result->action);
        }
        hs_render_csv(out, result);
        return true;
    case HISCORE_SVG:
        return hs_render_svg(out, result) ||
               hs_fail_usage(error, "this result of %s has no chart or badge to draw",
                             result->action);
    case HISCORE_SCENARIO:
        if (result->scenario == NULL) {
            return hs_fail_usage(error, "this result does not come from one scenario");
        }
        hs_render_scenario(out, result, true);
        return true;
    case HISCORE_NOTES:
        hs_render_notes(out, result);
        return true;
    }
    return hs_fail_usage(error, "format %d is not known", (int)format);
}

char *hiscore_render(const hiscore_result *result, hiscore_format format, hiscore_error *error)
{
    hiscore_error unwanted;
    error = error ? error : &unwanted;
    hs_buffer out = {0};
    bool done = result ? render(&out, result, format, error)
                       : hs_fail_usage(error, "there is no result to render");
    char *text = hs_buffer_take(&out);
    if (!done) {
        free(text);
        return NULL;
    }
    if (text == NULL) {
        (void)hs_fail_memory(error);
    }
    return text;
}

void hiscore_text_free(char *text)
{
    free(text);
}
