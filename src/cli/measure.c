/* `measure` on folders. A game's folder is mostly files that cannot be measured, and too large to
 * read whole, so there the extension decides. */
#include "commands.h"
#include "files.h"
#include "output.h"
#include "walk.h"

static bool can_be_measured(const char *path)
{
    static const char *const extensions[] = {".mid", ".midi", ".png", ".jpg", ".jpeg",
                                             ".obj", ".gltf", ".glb", ".csv"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        if (cli_has_extension(path, extensions[i])) {
            return true;
        }
    }
    return false;
}

cli_status cli_measure(const cli_args *args)
{
    if (args->paths.count == 0) {
        return cli_fail(CLI_BAD_USAGE,
                        "measure needs files or folders; see hiscore measure --help");
    }
    cli_words paths;
    cli_status status = cli_walk(&args->paths, can_be_measured, &paths);
    if (status == CLI_DONE && paths.count == 0) {
        status = cli_fail(CLI_BAD_INPUT, "%s: there is no MIDI, PNG, JPEG, OBJ, glTF or CSV file",
                          args->paths.items[0]);
    }
    if (status == CLI_DONE) {
        status = cli_check_outputs(args, &paths);
    }
    if (status == CLI_DONE) {
        status = cli_run_on(args, &paths);
    }
    cli_walk_free(&paths);
    return status;
}
