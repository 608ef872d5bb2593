/* Reading the game's files: its storage database, one slot as bare JSON, and a mod's data. */
#ifndef GDT_SAVE_H
#define GDT_SAVE_H

#include "core/game.h"
#include "games/gdt/scenario.h"

#include <jansson.h>

bool gdt_is_storage(const hs_file *file);
bool gdt_read_storage(hs_job *job, const hs_file *file);

bool gdt_is_leveldb(const hs_file *file);
bool gdt_refuse_leveldb(hs_job *job, const hs_file *file);

bool gdt_is_slot(const hs_file *file);
bool gdt_read_slot(hs_job *job, const hs_file *file);

bool gdt_is_mod(const hs_file *file);
bool gdt_attach_mod(hs_job *job, const hs_file *file, void *scenario);

/* Adds a slot's company as the subject. `first_office` is the snapshot that the game took when it
 * left the garage, or NULL. */
bool gdt_add_company(hs_job *job, json_t *slot, json_t *first_office);

/* gdt.12: settles what the log does not say, so that it gives the stored scores. */
bool gdt_fit_log(hs_job *job, gdt_scenario *scenario);

#endif
