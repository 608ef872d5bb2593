#include "games/gdt/plan/options.h"

static const hs_choice aims[GDT_AIMS] = {
    {"marks", "The best marks"}, {"profit", "The most profit"}, {"fans", "The most fans"}};
const hs_choices gdt_aim_choices = HS_CHOICES(hs_choice, aims);
