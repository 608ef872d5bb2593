/* The planner's rows of the scenario's field table. */
// clang-format off
#define SHARED(member) HS_FIELD_NAMED(gdt_scenario, plan.member, #member), \
    .presence = HS_OPTIONAL, .group = "Plan"
#define PLAN(member) SHARED(member), .actions = "plan"
{PLAN(aim), .choices = &gdt_aim_choices, .synonyms = "money=profit,reviews=marks",
 .help = "What the plan makes the most of; the marks if left out"},
{PLAN(games), .min = 1, .max = GDT_LONGEST_RUN, .help = "Plans this many releases in a row"},
{PLAN(goal), .min = 1, .max = 10, .help = "The review score to aim for; 9.5 if left out"},
{PLAN(points), .min = 1, .max = MOST_POINTS, .unit = "points",
 .help = "Design + tech that a great combination would earn; estimated if left out"},
{SHARED(points_error), .actions = "forecast plan", .max = 0.5, .rare = true,
 .label = "Error in the points",
 .help = "How far off the points may be, as 0.1; none for points that you give"},
{PLAN(tech_share), .max = 1, .rare = true,
 .help = "Tech's part of the points; estimated from the sliders if left out"},
{PLAN(growth), .max = 0.5, .rare = true,
 .help = "How much the points rise from one game to the next, as 0.05"},
{PLAN(held_sliders), .choices = &gdt_field_choices, .most = GDT_FIELDS, .rare = true,
 .help = "The sliders that stay as you gave them while the plan sets the rest; all if left out"},
// clang-format on
