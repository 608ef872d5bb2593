/* What a save says became of a gdt_release: for the log's rows, and for a game taken from the log. */
// clang-format off
#define OUTCOME(member) HS_FIELD(gdt_release, member), .origin = HS_FROM_SAVE, .rare = true, .group = "Outcome"
{OUTCOME(stored), .max = 11, .help = "The review score that the game stored"},
{OUTCOME(marks), .presence = HS_OPTIONAL, .max = GDT_TOP_MARK, .most = GDT_REVIEWERS, .help = "The four marks"},
{OUTCOME(hit), .help = "The game counted it as a hit"},
{OUTCOME(trend_factor), .max = 100, .help = "What the trend multiplied its game score by"},
{OUTCOME(assumed_fit), .max = 1,
 .help = "The fit to assume, from 0.6, for a topic or platform that the tables lack"},
{OUTCOME(recorded_score), .max = MOST_GAME_SCORE,
 .help = "The record that it must have set, if the rules cannot explain its review"},
{OUTCOME(plain_weights), .help = "It was rated by its genres' field weights, without the topic's own"},
{OUTCOME(sales), .presence = HS_OPTIONAL, .max = MOST_MONEY, .unit = "dollars",
 .help = "Its sales at the shop price, over its whole run"},
{OUTCOME(cost), .presence = HS_OPTIONAL, .min = -MOST_MONEY, .max = MOST_MONEY, .unit = "dollars",
 .help = "What making it cost, with wages and rent"},
{OUTCOME(fans_gained), .presence = HS_OPTIONAL, .min = -MOST_MONEY, .max = MOST_MONEY,
 .help = "The fans that it brings"},
{OUTCOME(on_sale), .help = "It is still on sale"},
#undef OUTCOME
// clang-format on
