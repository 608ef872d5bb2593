#include "base/date.h"
#include "support/support.h"

static void spellings_give_the_same_day(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "2009-04-03",   "2009/4/3",      "2009-04-03T00:00:00Z",     "2009-04-03 12:00 AM",
        "3 April 2009", "April 3, 2009", "Friday, 3rd of Apr. 2009", "03-APR-09",
        "03.04.2009",   "2009 Apr 3"};
    for (size_t i = 0; i < HS_COUNT(spellings); i++) {
        hs_date date;
        hiscore_error error;
        assert_true(hs_parse_date(spellings[i], &date, &error));
        assert_int_equal(date.day, 14337);
    }
}

static void slashes_are_read_only_where_one_order_is_possible(void **state)
{
    (void)state;
    hs_date date;
    hiscore_error error;
    assert_true(hs_parse_date("25/04/2009", &date, &error));
    assert_string_equal(hs_figure_date(date).text, "2009-04-25");
    assert_true(hs_parse_date("4/25/2009", &date, &error));
    assert_string_equal(hs_figure_date(date).text, "2009-04-25");
    assert_false(hs_parse_date("03/04/2009", &date, &error));
    assert_contains(error.message, "ambiguous: 3 April or March 4?");
    assert_false(hs_parse_date("25/04/09", &date, &error));
    assert_contains(error.message, "write the year in full");
}

static void what_is_not_a_day_is_refused(void **state)
{
    (void)state;
    static const char *const wrong[] = {"",           "2009-02-29", "1900-02-29",   "2009-13-01",
                                        "0/0/2009",   "April 2009", "39906",        "3 Avril 2009",
                                        "0000-01-01", "1 2 3 4",    "May June 2009"};
    for (size_t i = 0; i < HS_COUNT(wrong); i++) {
        hs_date date;
        hiscore_error error;
        assert_false(hs_parse_date(wrong[i], &date, &error));
    }
}

static void a_written_day_reads_back(void **state)
{
    (void)state;
    assert_string_equal(hs_figure_date((hs_date){0}).text, "1970-01-01");
    assert_string_equal(hs_figure_date((hs_date){11016}).text, "2000-02-29");
    for (int64_t day = -719162; day < 2932897; day += 97) {
        hs_date date;
        hiscore_error error;
        assert_true(hs_parse_date(hs_figure_date((hs_date){day}).text, &date, &error));
        assert_int_equal(date.day, day);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_give_the_same_day),
        cmocka_unit_test(slashes_are_read_only_where_one_order_is_possible),
        cmocka_unit_test(what_is_not_a_day_is_refused),
        cmocka_unit_test(a_written_day_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
