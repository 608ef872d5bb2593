#include "commands.h"

#include <string.h>

static void print_about_input(FILE *stream)
{
    (void)fputs(
        "\nINPUT is a save, a JSON scenario or a CSV, \"-\" for standard input, or the name of "
        "a game:\n",
        stream);
    for (size_t i = 0; hiscore_game_id(i) != NULL; i++) {
        const char *gap = i == 0 ? "" : hiscore_game_id(i + 1) ? ", " : " or ";
        (void)fprintf(stream, "%s%s", gap, hiscore_game_id(i));
    }
    (void)fputs(". \"hiscore rules GAME\" lists the keys of key=value.\n", stream);
}

static const char *const about_options =
    "Options:\n"
    "  --json           Print the result as JSON.\n"
    "  --csv            Print the result's main table as CSV.\n"
    "  --svg FILE       Also draw the chart, the map or the badge.\n"
    "  --out FILE       Write the scenario, or the calibration, as JSON.\n"
    "  --with FILE      Add a history, a .biq, a mod's data, a calibration or an earlier save.\n"
    "  --entry ID       Choose a player or a released game, by number or name.\n"
    "  --slot NAME      Choose a Game Dev Tycoon save slot.\n"
    "  --member PATH    Choose a save inside a zip.\n"
    "  --spoilers       Show the computer players too.\n"
    "  --encoding NAME  Read names that are not Unicode in this code page, such as CP1251.\n"
    "  --full           Show the detail that the one-screen answer leaves out.\n"
    "  --explain        With batch, keep the explanations.\n"
    "  --help           Show this, or more about a command.\n"
    "  --version        Show the version.\n";

static void print_overview(FILE *stream)
{
    (void)fputs("hiscore computes, explains and forecasts game scores from your save files.\n\n"
                "Usage: hiscore COMMAND [INPUT] [key=value ...] [options]\n\nCommands:\n",
                stream);
    for (const cli_command *command = cli_commands; command->name; command++) {
        (void)fprintf(stream, "  %-10s %s\n  %-10s   hiscore %s %s\n", command->name,
                      command->summary, "", command->name, command->examples[0]);
    }
}

static void print_command(FILE *stream, const cli_command *command)
{
    (void)fprintf(stream, "Usage: hiscore %s %s [options]\n\n%s\n%s\nExamples:\n", command->name,
                  command->operands, command->summary, command->details ? command->details : "");
    size_t most = sizeof command->examples / sizeof *command->examples;
    for (size_t i = 0; i < most && command->examples[i] != NULL; i++) {
        (void)fprintf(stream, "  hiscore %s %s\n", command->name, command->examples[i]);
    }
}

void cli_print_help(FILE *stream, const cli_command *command)
{
    if (command != NULL) {
        print_command(stream, command);
    } else {
        print_overview(stream);
    }
    if (command == NULL || strstr(command->operands, "INPUT") != NULL) {
        print_about_input(stream);
    }
    (void)fprintf(stream, "\n%s\nExit status: 0 done, 1 bad input, 2 bad usage.\n", about_options);
}
