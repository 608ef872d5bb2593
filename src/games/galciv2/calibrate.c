/* `calibrate`: the constants that fit the player's endings, and which of them the data decide. */
#include "games/galciv2/actions.h"
#include "games/galciv2/calibration.h"
#include "games/galciv2/report.h"

/* A miss that rounding and careless readings do not explain. */
#define POOR_FIT 0.1

/* With no history, only the exponent can be learned. */
static bool fit_plateau(const galciv2_scenario *scenario, galciv2_endings *endings,
                        galciv2_fit *fit, hiscore_error *error)
{
    galciv2_curve curve;
    if (!galciv2_fit_curve(scenario, &curve, error)) {
        return false;
    }
    *endings = curve.trials;
    *fit = (galciv2_fit){.model = scenario->model,
                         .scale_error = HS_UNSET_REAL,
                         .exponent_error = curve.exponent_error,
                         .anchor = -1};
    fit->model.exponent = curve.formula.exponent;
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        fit->weight_error[i] = HS_UNSET_REAL;
    }
    galciv2_score_trials(&curve, fit->fitted);
    return true;
}

static void add_parameter(hs_job *job, hs_section *entry, const char *key, const char *label,
                          double value, double error, const char *unfitted)
{
    int decimals = galciv2_decimals(value);
    galciv2_value(entry, key, hs_finite_or_null(value), .label = hs_is_set(value) ? label : NULL,
                  .style.decimals = decimals, .major = hs_is_set(value),
                  .remark = hs_is_set(error)
                                ? hs_sprintf(job->arena, "± %s", HS_NUM(error, decimals))
                                : unfitted);
    galciv2_value(entry, hs_sprintf(job->arena, "%s_error", key), hs_finite_or_null(error));
}

static const char *add_parameters(hs_job *job, hs_section *entry, const galciv2_calibration *given,
                                  const galciv2_fit *fit)
{
    const char *undecided[GALCIV2_COMPONENTS + 2];
    size_t count = 0;
    add_parameter(job, entry, "scale", "Scale", fit->model.scale, fit->scale_error, "undecided");
    if (!hs_is_set(fit->scale_error)) {
        undecided[count++] = "scale";
    }
    bool free = galciv2_exponent_is_free(given);
    add_parameter(job, entry, "exponent", "Exponent", fit->model.exponent, fit->exponent_error,
                  free ? "undecided" : "as given");
    if (free && !hs_is_set(fit->exponent_error)) {
        undecided[count++] = "exponent";
    }
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        const galciv2_component *component = &galciv2_components[i];
        add_parameter(job, entry, component->weight,
                      hs_sprintf(job->arena, "%s weight", component->name), fit->model.weight[i],
                      fit->weight_error[i],
                      i == fit->anchor ? "the others are measured against it" : "undecided");
        if (i != fit->anchor && !hs_is_set(fit->weight_error[i])) {
            undecided[count++] = component->weight;
        }
    }
    const char *const *kept = hs_copy(job->arena, undecided, count, sizeof *undecided);
    galciv2_value(entry, "undecided", HS_STRINGS(kept, kept ? count : 0));

    const char *list = "";
    for (size_t i = 0; i < count; i++) {
        list = hs_sprintf(job->arena, "%s%s%s", list,
                          i == 0          ? ""
                          : i + 1 < count ? ", "
                                          : " or ",
                          undecided[i]);
    }
    return list;
}

static void note_what_would_decide(hs_job *job, const galciv2_scenario *scenario, size_t endings,
                                   const galciv2_fit *fit)
{
    if (galciv2_exponent_is_free(&scenario->model) && !hs_is_set(fit->exponent_error)) {
        hs_add_note(job->result, NULL, NULL,
                    "The exponent needs endings a year or more apart: two with a history, or three "
                    "of a steady empire without.");
    }
    int fitted_weights = 0;
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        fitted_weights += hs_is_set(fit->weight_error[i]);
    }
    if (scenario->history.count == 0) {
        hs_add_note(job->result, NULL, NULL, "The scale and the weights need the game's history.");
    } else if (endings < GALCIV2_ENDINGS_FOR_WEIGHTS) {
        hs_add_note(job->result, NULL, NULL,
                    "The weights need %d or more endings, of differently built empires.",
                    GALCIV2_ENDINGS_FOR_WEIGHTS);
    } else if (fitted_weights < GALCIV2_COMPONENTS - 1) {
        hs_add_note(job->result, NULL, NULL,
                    "An undecided weight's graph earns too little, or rises too nearly in "
                    "proportion to the others; add a game that leans on it.");
    }
}

bool galciv2_calibrate(hs_job *job, const void *input)
{
    const galciv2_scenario *scenario = input;
    galciv2_endings endings;
    if (!galciv2_read_records(scenario, &endings, job->error)) {
        return false;
    }
    if (endings.count == 0) {
        return hs_fail(job->error, "calibrate needs endings: test_turns and test_scores, or a CSV "
                                   "of turn and score given by --with");
    }
    galciv2_fit *fit = hs_alloc(job->arena, 1, sizeof *fit);
    if (!fit) {
        return hs_fail_memory(job->error);
    }
    if (scenario->history.count == 0
            ? !fit_plateau(scenario, &endings, fit, job->error)
            : !galciv2_fit_histories(scenario, &endings, fit, job->error)) {
        return false;
    }
    double worst = 0;
    for (size_t i = 0; i < endings.count; i++) {
        worst = fmax(worst, fabs(fit->fitted[i] / endings.items[i].score - 1));
    }
    hs_section *entry = hs_subject_entry(job);
    const char *undecided = add_parameters(job, entry, &scenario->model, fit);
    galciv2_value(entry, "worst_error", HS_NUMBER(worst), .label = "Worst miss",
                  .style = {1, .percent = true});
    hs_set_headline(entry, HS_MODEL, "The fit is within %s%% of %s; the data %s%s.",
                    HS_NUM(100 * worst, 1),
                    endings.count == 1 ? "the one ending"
                                       : hs_sprintf(job->arena, "all %zu endings", endings.count),
                    undecided[0] ? "cannot decide " : "decide every parameter", undecided);
    galciv2_report_residuals(entry, &endings, fit->fitted);
    note_what_would_decide(job, scenario, endings.count, fit);
    if (worst > POOR_FIT) {
        hs_add_note(job->result, NULL, NULL,
                    "The fit is poor: check each ending's victory and difficulty, add "
                    "early readings, or try turn_offset or other rules.");
    }
    job->result->fields = &galciv2_calibration_fields;
    job->result->scenario = &fit->model;
    return true;
}
