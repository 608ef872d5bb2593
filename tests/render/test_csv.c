#include "sample.h"

static void assert_csv(hs_section *entry, const char *expected)
{
    char *text = sample_render(entry, HISCORE_CSV);
    assert_string_equal(text, expected);
    hiscore_text_free(text);
}

static void a_table_is_given_whole_and_exact(void **state)
{
    (void)state;
    static const hs_column columns[] = {{.key = "aside"}};
    hs_section *entry = sample_entry("Mao");
    hs_add_table(entry, "aside", columns, .appendix = true);
    sample_curve(entry)->rows[0][2] = HS_NUMBER(-1234.5678901);
    char *text = sample_render(entry, HISCORE_CSV);
    assert_contains(text, "turn,date,score,low,high\n100,1000 AD,-1234.5678901,2000,3000\n");
    assert_int_equal(count_of(text, "\n"), 101);
    hiscore_text_free(text);
}

static void without_a_table_each_entry_is_a_row(void **state)
{
    (void)state;
    static const double marks[] = {7, 8.5};
    hs_section *entry = sample_entry("Mao");
    hs_add_value(entry, "score", HS_NUMBER(5542));
    hs_add_value(entry, "marks", HS_NUMBERS(marks, 2));
    hs_section *other = hs_add_entry(entry->result, 3, "Say \"hi\"");
    hs_add_value(other, "won", HS_TRUTH(true));
    hs_add_value(other, "score", HS_NUMBER(NAN));
    assert_csv(entry, "id,name,score,marks,won\n"
                      "0,Mao,5542,\"7, 8.5\",\n"
                      "3,\"Say \"\"hi\"\"\",,,true\n");
}

static void a_name_never_becomes_a_formula(void **state)
{
    (void)state;
    static const char *const names[] = {"+1", "-1", "@x", " =1", "\t=1", "a;=1", "a\n=1", "a-b"};
    hs_section *entry = sample_entry("=SUM(1,2)");
    for (size_t i = 0; i < HS_COUNT(names); i++) {
        hs_add_entry(entry->result, 0, names[i]);
    }
    assert_csv(entry, "id,name\n0,\"'=SUM(1,2)\"\n0,'+1\n0,'-1\n0,'@x\n0,' =1\n0,�=1\n"
                      "0,\"a;=1\"\n0,a�=1\n0,a-b\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_given_whole_and_exact),
        cmocka_unit_test(without_a_table_each_entry_is_a_row),
        cmocka_unit_test(a_name_never_becomes_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
