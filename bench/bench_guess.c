/* Whether measuring a frame log takes time in proportion to its length. */
#include "bench.h"
#include "core/buffer.h"

#include <stdio.h>
#include <stdlib.h>

enum { HOUR_OF_FRAMES = 60 * 60 * 60 };

static void measure(void *log)
{
    hiscore_error error;
    hiscore_result *result =
        test_try((test_call){.action = "measure", .input = *(hs_file *)log}, &error);
    if (!result) {
        (void)fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    hiscore_result_free(result);
}

static double seconds_for(int frames)
{
    hs_buffer text = {0};
    hs_put(&text, "Application,ProcessID,Dropped,MsBetweenPresents,MsInPresentAPI\n");
    for (int i = 0; i < frames; i++) {
        hs_putf(&text, "Quest.exe,4242,0,%d.%03d,0.120\n", 15 + i % 3, i % 997);
    }
    hs_file log = {"frames.csv", (const uint8_t *)text.text, text.length};
    double seconds = bench_seconds(measure, &log);
    free(text.text);
    return seconds;
}

int main(void)
{
    bench_report("`measure` on a PresentMon log of an hour at 60 fps", "a tenth of the log",
                 seconds_for(HOUR_OF_FRAMES), seconds_for(HOUR_OF_FRAMES / 10), 11);
    return 0;
}
