#include "engine/rank/settings.h" /* to be removed, once rules.c includes that itself */
