/* The `key=value` fields of a request, laid over a scenario. */
#ifndef HS_TYPED_FIELDS_H
#define HS_TYPED_FIELDS_H

#include "core/game.h"
#include "engine/request.h"

/* Sets job->typed. A key may end in "+" or "-" for a change, and the value "none" clears a field.
 * A rival of the player gets only the settings of the whole game. */
bool hs_lay_typed_fields(hs_job *job, const hs_settings *settings, bool rival, void *scenario);

/* Lays only the fields that dates depend on, before a file that may hold dates is read. A bad
 * value is left for hs_lay_typed_fields to refuse. */
void hs_lay_typed_calendar(const hs_job *job, const hs_settings *settings, void *scenario);

#endif
