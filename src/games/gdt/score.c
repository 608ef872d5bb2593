/* The action `score`: one review, or a whole career. */
#include "games/gdt/actions.h"

#include "games/gdt/entry.h"
#include "games/gdt/remarks.h"
#include "games/gdt/subject.h"
#include "games/gdt/words.h"

static hs_table *begin_career(hs_section *summary, const gdt_scenario *scenario)
{
    hs_confidence sure = gdt_rules_confidence(gdt_rules_of(scenario));
    hs_confidence estimated = scenario->past_scores.count > 0 ? HS_MODEL : sure;
    const hs_column columns[] = {
        {.key = "id", .label = "Entry", .role = HS_ROLE_X, .style.plain = true},
        {.key = "date", .label = "Date", .role = HS_ROLE_X_LABEL},
        {.key = "title", .label = "Title"},
        {.key = "kind"},
        {.key = "size"},
        {"game_score", "Game score", {.decimals = 1}, HS_ROLE_LINE, .confidence = sure},
        {"target", "Target", {0}, HS_ROLE_LINE, .confidence = estimated},
        {"score", "Review", {.decimals = 2}, HS_ROLE_NONE, .confidence = estimated},
        {.key = "stored"},
        {.key = "marks",
         .label = scenario->log.count > 0 || hs_is_set(scenario->seed) ? "Marks" : NULL},
        {.key = "event", .label = "Event"},
        {.key = "chief_cause"},
    };
    return hs_add_table(summary, "career", columns,
                        .title = "Game score against the hidden target");
}

static const char *event_of(const gdt_review *review)
{
    const gdt_path *path = &review->outcome.path;
    double rise = review->after.state.record.top - review->before.state.record.top;
    if (review->unknown || (review->release.stored > 0 && !review->fits_stored)) {
        return review->unknown ? "not in the tables" : "differs from the save";
    }
    if (path->hit) {
        return rise > 0 ? "hit, record" : "hit";
    }
    return rise > 0 ? "record" : rise < 0 ? "record lowered" : path->lifted ? "lifted" : NULL;
}

static void add_career_row(hs_table *table, const gdt_scenario *scenario, const gdt_review *review,
                           const gdt_causes *causes)
{
    if (!table) {
        return;
    }
    hs_arena *arena = table->arena;
    double stored = review->release.stored;
    hs_add_row(table, HS_NUMBER(review->before.next), HS_STRING(gdt_release_date(arena, review)),
               HS_STRING(gdt_game_name(arena, review)), HS_STRING(gdt_kind_name(arena, review)),
               HS_STRING(hs_choice_id(&gdt_size_choices, review->design.size)),
               review->unknown ? HS_NULL : HS_NUMBER(review->rating.game_score),
               HS_NUMBER(review->rating.target), HS_NUMBER(gdt_review_score(review)),
               stored > 0 ? HS_NUMBER(stored) : HS_NULL,
               HS_STRING(gdt_marks_text(arena, gdt_marks_of(arena, scenario, review))),
               HS_STRING(event_of(review)),
               HS_STRING(causes->count > 0 ? causes->items[0].words : NULL));
}

typedef struct replay_tally {
    size_t stored, matched, unknown;
    gdt_state replayed; /* at the end of the log */
    bool uncertain_hit;
} replay_tally;

static void report_replay(hs_job *job, const gdt_scenario *scenario, const replay_tally *tally)
{
    hs_section *summary = &job->result->summary;
    const gdt_scenario *saved = job->original ? job->original : scenario;
    if (tally->stored > 0) {
        hs_add_value(summary, "reviews_matched", HS_NUMBER(tally->matched),
                     .label = "Reviews that match the save",
                     .remark = tally->unknown == 0
                                   ? hs_sprintf(job->arena, "of %zu", tally->stored)
                                   : hs_sprintf(job->arena,
                                                "of %zu; %zu use names that are not in the tables",
                                                tally->stored, tally->unknown));
    }
    if (tally->matched + tally->unknown < tally->stored && !job->original) {
        hs_add_note(job->result, NULL, NULL,
                    "The stored score of %zu of the %zu reviews differs from what the rules give. "
                    "The save may come from a mod or another version, or have been edited.",
                    tally->stored - tally->matched - tally->unknown, tally->stored);
    }
    if (hs_is_set(saved->top_score) && (scenario->log.count > 0 || scenario->company)) {
        bool matches = gdt_is_scenario_record(saved, &tally->replayed);
        hs_add_value(summary, "record_matches", HS_TRUTH(matches),
                     .label = "Record matches the save");
        if (!matches) {
            hs_add_note(job->result, NULL, NULL,
                        "Replaying the games does not give the stored record (game score %s and %s "
                        "hits, against %s and %s), so past targets may be off. Today's target "
                        "comes from the stored one.",
                        HS_NUM(tally->replayed.record.top, 2), HS_WHOLE(tally->replayed.hits),
                        HS_NUM(saved->top_score, 2),
                        HS_WHOLE(hs_or(saved->hits, tally->replayed.hits)));
        }
    }
    if (scenario->office_inferred) {
        size_t home = 0;
        while (home < scenario->log.count && gdt_listed(scenario, home)->garage == GDT_YES) {
            home++;
        }
        hs_add_note(job->result, NULL, NULL,
                    "This file does not say when the company left the garage. It is "
                    "inferred to have made its first %zu games there.",
                    home);
    }
    if (tally->uncertain_hit) {
        hs_add_note(job->result, NULL, NULL,
                    "Where a hit is a matter of luck, the games after it follow the "
                    "likelier outcome.");
    }
}

static bool score_career(hs_job *job, const gdt_scenario *scenario)
{
    gdt_moment moment = gdt_career_start(scenario);
    replay_tally tally = {.replayed = GDT_NEW_COMPANY};
    hs_section *summary = &job->result->summary;
    hs_table *career = gdt_listed_count(scenario) > 0 ? begin_career(summary, scenario) : NULL;
    gdt_review review;
    gdt_causes causes;
    while (moment.next < gdt_listed_count(scenario)) {
        if (!gdt_career_next(scenario, &moment, &review, job->error)) {
            return false;
        }
        hs_section *entry = gdt_add_review(job, scenario, &review, &causes);
        if (entry) {
            entry->folded = true;
        }
        add_career_row(career, scenario, &review, &causes);
        tally.unknown += review.unknown != NULL;
        tally.stored += review.release.stored > 0;
        tally.matched += review.fits_stored && !review.unknown;
        tally.replayed = moment.next == scenario->log.count ? review.after.state : tally.replayed;
        tally.uncertain_hit |= review.release.stored <= 0 && !review.drawn &&
                               review.odds.hit > 1e-9 && review.odds.hit < 1 - 1e-9;
    }
    gdt_report_today(job, scenario, &moment);
    report_replay(job, scenario, &tally);
    if (!gdt_has_game_in_hand(scenario)) {
        if (job->original && scenario->log.count > 0 && scenario->releases.count == 0) {
            hs_add_note(job->result, NULL, NULL,
                        "Changes apply from today on. To change a released game, pick "
                        "it as the entry.");
        }
        return true;
    }
    /* A mod's topic in an unfinished game must not cost the player the career. */
    hiscore_error unscored;
    if (gdt_review_of(scenario, &scenario->game, &moment, &review, &unscored)) {
        gdt_add_review(job, scenario, &review, &causes);
    } else {
        hs_add_note(job->result, NULL, NULL, "The game in development is left out: %s",
                    unscored.message);
    }
    return true;
}

bool gdt_score(hs_job *job, const void *scenario)
{
    const gdt_scenario *gdt = scenario;
    gdt_note_mods(job->result, gdt);
    bool typed_game = gdt_has_game_in_hand(gdt) && (!gdt->in_development || job->typed);
    if (!job->options.entry && !typed_game && gdt_has_company(gdt)) {
        return gdt_check_scenario(gdt, job->error) && score_career(job, gdt);
    }
    gdt_review review;
    gdt_causes causes;
    if (!gdt_chosen_review(job, gdt, &review)) {
        return false;
    }
    gdt_add_review(job, gdt, &review, &causes);
    return true;
}
