/* The planner's rows of the scenario's field table. */
// clang-format off
#define PLAN(member) HS_FIELD_NAMED(gdt_scenario, plan.member, #member), .presence = HS_OPTIONAL, \
    .group = "Plan", .actions = "plan"
{PLAN(games), .min = 1, .max = GDT_LONGEST_RUN, .help = "Plans this many releases in a row"},
{PLAN(goal), .min = 1, .max = 10, .help = "The review score to aim for; 9.5 if left out"},
{PLAN(points), .min = 1, .max = MOST_POINTS, .unit = "points",
 .help = "Design + tech that a great combination would earn; estimated if left out"},
{PLAN(points_error), .max = 0.5, .rare = true,
 .help = "How far off the points may be, as 0.1; none for points that you give"},
{PLAN(tech_share), .max = 1, .rare = true,
 .help = "Tech's part of the points; estimated from the sliders if left out"},
{PLAN(growth), .max = 0.5, .rare = true,
 .help = "How much the points rise from one game to the next, as 0.05"},
// clang-format on
