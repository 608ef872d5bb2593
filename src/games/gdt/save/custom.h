/* Topics and platforms in the form that the game's modding API takes them, which is also how a save
 * holds a home-made console. */
#ifndef GDT_CUSTOM_H
#define GDT_CUSTOM_H

#include "games/gdt/save/members.h"

gdt_platform gdt_read_platform(gdt_reading *reading, json_t *object);
gdt_topic gdt_read_topic(gdt_reading *reading, json_t *object);

#endif
