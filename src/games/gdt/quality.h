/* gdt.3: the sliders, the balance of design and tech, and the quality sum. */
#ifndef GDT_QUALITY_H
#define GDT_QUALITY_H

#include "games/gdt/fits.h"

enum { GDT_SEQUEL_WAIT_WEEKS = 40, GDT_LEAST_POINTS_FOR_BALANCE = 30 };

/* A field's part of its stage, from 0.1 to 0.8. */
double gdt_share(const int sliders[GDT_FIELDS], int field);

/* Counts of fields. Those of the three stages add up. */
typedef struct gdt_focus {
    int strong;    /* important, and given much time */
    int odd;       /* unimportant, and given much time */
    int neglected; /* important, and given little */
} gdt_focus;

/* For one field, whose stage's other two sliders add up to `others`. */
gdt_focus gdt_field_focus(const gdt_rules *rules, double weight, int slider, int others);
gdt_focus gdt_focus_at(const gdt_rules *rules, const gdt_design *design, int field);
gdt_focus gdt_focus_of(const gdt_rules *rules, const gdt_design *design);

typedef enum gdt_balance { GDT_LOPSIDED = -1, GDT_PASSABLE, GDT_BALANCED } gdt_balance;

/* In per cent; above zero when tech is short. */
double gdt_balance_error(double tech_per_design, double design, double tech);
gdt_balance gdt_balance_of(double tech_per_design, double design, double tech);

typedef enum gdt_term {
    GDT_TERM_BALANCE,
    GDT_TERM_STRONG,
    GDT_TERM_ODD,
    GDT_TERM_NEGLECTED,
    GDT_TERM_REPEAT,
    GDT_TERM_TOO_SOON,
    GDT_TERM_ENGINE,
    GDT_TERM_MMO,
    GDT_TERMS
} gdt_term;

typedef struct gdt_quality {
    double sum; /* s */
    int good, bad;
    double term[GDT_TERMS];
} gdt_quality;

/* Whether a sequel comes too soon after a game released in `parent_week`. */
bool gdt_is_too_soon(double parent_week, double week);

/* Reads neither the design's sliders nor its points: `balance` and `focus` stand for them. */
gdt_quality gdt_quality_of(const gdt_rules *rules, const gdt_design *design, gdt_balance balance,
                           gdt_focus focus);

#endif
