/* Explains the score of the save or scenario on standard input. */
#include <hiscore.h>
#include <stdio.h>

int main(void)
{
    static char bytes[HISCORE_MAX_FILE_SIZE + 1];
    size_t size = fread(bytes, 1, sizeof bytes, stdin);

    hiscore_error error;
    hiscore_request *request = hiscore_request_new("score");
    hiscore_request_input(request, "standard input", bytes, size);
    hiscore_result *result = hiscore_run(request, &error);
    char *text = result ? hiscore_render(result, HISCORE_TEXT, &error) : NULL;
    fprintf(text ? stdout : stderr, "%s\n", text ? text : error.message);
    int status = text ? 0 : 1;

    hiscore_text_free(text);
    hiscore_result_free(result);
    hiscore_request_free(request);
    return status;
}
