#include "sample.h"

#include <string.h>

static void a_curve_has_a_band_a_line_and_a_mark(void **state)
{
    (void)state;
    hs_section *entry = sample_entry("Mao");
    sample_curve(entry);
    char *svg = sample_render(entry, HISCORE_SVG);
    assert_contains(svg, ">By turn [model]<");
    assert_contains(svg, ">best turn: 5,000 (Turn 150, 1500 AD)<");
    assert_contains(svg, ">1200 AD<");
    assert_int_equal(count_of(svg, "opacity='.16' d="), 1);
    assert_int_equal(count_of(svg, "<path fill='none'"), 1);
    assert_int_equal(count_of(svg, "<circle"), 1);
    hiscore_text_free(svg);
}

static void a_null_leaves_a_gap(void **state)
{
    (void)state;
    hs_section *entry = sample_entry("Mao");
    sample_curve(entry)->rows[20][2] = HS_NULL;
    char *svg = sample_render(entry, HISCORE_SVG);
    assert_int_equal(count_of(svg, "<path fill='none'"), 2);
    assert_null(strstr(svg, "null"));
    hiscore_text_free(svg);
}

static void the_parts_of_a_score_are_bars_with_their_names_escaped(void **state)
{
    (void)state;
    hs_section *entry = sample_entry("<script>");
    hs_node *root = hs_explain(entry, "A & B", 3, .sum = true);
    hs_add_node(root, "'\"\001", 1);
    hs_add_node(root, "Land", 2);
    char *svg = sample_render(entry, HISCORE_SVG);
    assert_contains(svg, ">&lt;script&gt;<");
    assert_contains(svg, "<title>A &amp; B</title>");
    assert_contains(svg, ">&#39;&quot;�<");
    assert_int_equal(count_of(svg, "<rect x="), 2);
    hiscore_text_free(svg);
}

static void flat_tiny_and_huge_series_are_drawn(void **state)
{
    (void)state;
    static const double pairs[][2] = {{0, 0}, {7, 7}, {-3, -3}, {1e-300, 2e-300}, {-1e300, 1e300}};
    for (size_t i = 0; i < 2 * HS_COUNT(pairs); i++) {
        const hs_column columns[] = {{.key = "x", .role = HS_ROLE_X},
                                     {.key = "y", .role = i % 2 ? HS_ROLE_LINE : HS_ROLE_BAR}};
        const double *pair = pairs[i / 2];
        hs_section *entry = sample_entry("Mao");
        hs_table *table = hs_add_table(entry, "pair", columns, .title = "Pair");
        hs_add_row(table, HS_NUMBER(pair[0]), HS_NUMBER(pair[0]));
        hs_add_row(table, HS_NUMBER(pair[1]), HS_NUMBER(pair[1]));
        char *svg = sample_render(entry, HISCORE_SVG);
        assert_int_equal(count_of(svg, i % 2 ? "<circle" : "<rect x="), 2);
        assert_null(strstr(svg, "null"));
        hiscore_text_free(svg);
    }
}

static void nothing_to_draw_is_an_error(void **state)
{
    (void)state;
    hs_section *entry = sample_entry("Mao");
    sample_curve(entry)->appendix = true;
    hiscore_error error;
    assert_null(hiscore_render(entry->result, HISCORE_SVG, &error));
    assert_contains(error.message, "no chart");
    hiscore_result_free(entry->result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_has_a_band_a_line_and_a_mark),
        cmocka_unit_test(a_null_leaves_a_gap),
        cmocka_unit_test(the_parts_of_a_score_are_bars_with_their_names_escaped),
        cmocka_unit_test(flat_tiny_and_huge_series_are_drawn),
        cmocka_unit_test(nothing_to_draw_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
