/* An explanation as an outline: label, value, share of the parent, formula and rule. */
#include "render/text.h"

#include <string.h>

#define WIDEST_LABEL ((size_t)42)
#define WIDEST_VALUE ((size_t)20)
#define BAR_WIDTH ((size_t)10)
#define PERCENT_WIDTH ((size_t)5)
#define LEVEL_WIDTH ((size_t)2)

typedef struct outline {
    hs_pen *pen;
    size_t label_width;
    size_t value_width;
} outline;

static void measure_columns(outline *tree, const hs_node *node, size_t indent)
{
    size_t label = hs_at_most(indent + hs_text_width(node->label), WIDEST_LABEL);
    const char *value = hs_number_text(&tree->pen->scratch, node->value, node->style);
    tree->label_width = label > tree->label_width ? label : tree->label_width;
    tree->value_width = hs_at_most(hs_wider(tree->value_width, value), WIDEST_VALUE);
    for (const hs_node *child = node->children; child; child = child->next) {
        if (hs_pen_shows(tree->pen, child->detail)) {
            measure_columns(tree, child, indent + LEVEL_WIDTH);
        }
    }
}

/* What a full bar stands for among a node's children. */
typedef struct whole {
    double size;   /* 0 if they get no bars */
    bool one_sign; /* where gains and losses cancel, a percentage would mislead */
} whole;

static whole whole_of(const hs_node *parent)
{
    double gains = 0;
    double losses = 0;
    if (parent->sum && parent->children != parent->last_child) {
        for (const hs_node *child = parent->children; child; child = child->next) {
            gains += fmax(child->value, 0);
            losses -= fmin(child->value, 0);
        }
    }
    return (whole){fmax(gains, losses), gains == 0 || losses == 0};
}

/* Returns the column after the bar. */
static size_t write_share(hs_pen *pen, double value, whole total, size_t column)
{
    if (total.size <= 0) {
        return column;
    }
    double share = value / total.size;
    hs_pen_move(pen, column);
    hs_pen_bar(pen, share, BAR_WIDTH);
    column += BAR_WIDTH;
    if (total.one_sign) {
        column += PERCENT_WIDTH;
        const char *text = hs_number_text(&pen->scratch, fabs(share), (hs_style){.percent = true});
        hs_pen_write_right(pen, HS_INK_FAINT, text, column);
    }
    return column + HS_GUTTER;
}

/* Whether the node's own mark can stand for all of its children. */
static bool speaks_for_children(const hs_node *node)
{
    for (const hs_node *child = node->children; child; child = child->next) {
        if (child->confidence != node->confidence) {
            return false;
        }
    }
    return true;
}

/* A rule or a mark is not repeated from the parent. */
static void write_line(const outline *tree, const hs_node *node, const hs_node *parent, whole total)
{
    hs_pen *pen = tree->pen;
    hs_ink ink = parent ? HS_INK_PLAIN : HS_INK_STRONG;
    size_t label_end = HS_MARGIN + tree->label_width;
    size_t value_end = label_end + HS_GUTTER + tree->value_width;
    size_t label_start = pen->column;
    const char *label = node->label;
    size_t label_room = label_end - hs_at_most(label_start, label_end);
    hs_pen_write(pen, ink, hs_pen_take(pen, &label, label_room));
    hs_pen_move(pen, pen->column + 1);
    hs_pen_write_right(pen, ink, hs_number_text(&pen->scratch, node->value, node->style),
                       value_end);
    size_t indent = write_share(pen, node->value, total, value_end + HS_GUTTER);
    if (*label) {
        hs_pen_end_line(pen);
        hs_pen_move(pen, HS_MARGIN);
        hs_pen_write(pen, HS_INK_FAINT, pen->guides);
        hs_pen_wrap(pen, ink, label, label_start + LEVEL_WIDTH);
    }
    hs_pen_wrap(pen, HS_INK_PLAIN, node->formula, indent);
    if (node->rule && !(parent && parent->rule && strcmp(node->rule, parent->rule) == 0)) {
        hs_pen_wrap(pen, HS_INK_FAINT, hs_sprintf(&pen->scratch, "[%s]", node->rule), indent);
    }
    if (parent == NULL || !speaks_for_children(parent)) {
        hs_pen_confidence(pen, node->confidence, indent);
    }
    hs_pen_end_line(pen);
}

static const hs_node *shown_from(hs_pen *pen, const hs_node *node)
{
    while (node != NULL && !hs_pen_shows(pen, node->detail)) {
        node = node->next;
    }
    return node;
}

static const char *guides_below(hs_pen *pen, const hs_node *node, const char *guides)
{
    const char *all =
        hs_sprintf(&pen->scratch, "%s%s", guides, shown_from(pen, node->children) ? "│" : "");
    size_t length = strlen(all);
    while (length > 0 && all[length - 1] == ' ') {
        length--;
    }
    return hs_strndup(&pen->scratch, all, length);
}

static void write_children(const outline *tree, const hs_node *parent, const char *guides)
{
    hs_pen *pen = tree->pen;
    whole total = whole_of(parent);
    for (const hs_node *node = shown_from(pen, parent->children), *next; node; node = next) {
        next = shown_from(pen, node->next);
        const char *inner = hs_sprintf(&pen->scratch, "%s%s", guides, next ? "│ " : "  ");
        hs_pen_move(pen, HS_MARGIN);
        hs_pen_write(pen, HS_INK_FAINT,
                     hs_sprintf(&pen->scratch, "%s%s", guides, next ? "├ " : "└ "));
        pen->guides = guides_below(pen, node, inner);
        write_line(tree, node, parent, total);
        write_children(tree, node, inner);
    }
}

void hs_write_tree(hs_pen *pen, const hs_node *root)
{
    outline tree = {.pen = pen};
    measure_columns(&tree, root, 0);
    hs_pen_gap(pen);
    hs_pen_move(pen, HS_MARGIN);
    pen->guides = guides_below(pen, root, "");
    write_line(&tree, root, NULL, (whole){0});
    write_children(&tree, root, "");
    pen->guides = NULL;
}
