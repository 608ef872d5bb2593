#include "engine/actions.h"

#include <string.h>

static const struct {
    const char *name;
    bool (*run)(hs_job *job, const hiscore_request *request);
} engine_actions[] = {
    {"diff", hs_diff},
    {"rank", hs_rank},
    {"standing", hs_report_standing},
    {"export", hs_export},
    {"players", hs_list_players},
    {"rules", hs_describe_rules},
};

bool hs_run_action(hs_job *job, const hiscore_request *request)
{
    for (size_t i = 0; i < HS_COUNT(engine_actions); i++) {
        if (strcmp(engine_actions[i].name, request->action) == 0) {
            return engine_actions[i].run(job, request);
        }
    }
    return hs_run_game_action(job, request);
}
