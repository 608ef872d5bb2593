#include "files.h"

#define MEASURE(name, file) .action = "measure", .input = named(name, file)

static const uint32_t grey = OPAQUE | 0x808080;
static made_file image, other;

static const char *color(json_t *scenario, size_t rank)
{
    const char *text = json_string_value(json_array_get(test_find(scenario, "palette"), rank));
    return text ? text : "none";
}

static void palette_is_by_count_then_value_without_transparency(void **state)
{
    (void)state;
    const uint32_t pixels[] = {0xABCDEF, 0xABCDEF, 0xABCDEF, 0xFFFF0000, 0xFF0000FF, 0x80123456};
    make_png(&image, 6, 1, pixels, HS_COUNT(pixels));
    make_png(&other, 3, 1, &pixels[5], 1);
    json_t *scenario = RUN(MEASURE("a.png", &image), .second_input = named("b.png", &other));
    assert_string_equal(color(scenario, 0), "#123456");
    assert_string_equal(color(scenario, 1), "#0000FF");
    assert_string_equal(color(scenario, 2), "#FF0000");
    assert_string_equal(color(scenario, 3), "none");
    json_decref(scenario);
}

static void palette_is_as_long_as_the_glitches_need(void **state)
{
    (void)state;
    uint32_t pixels[600];
    for (uint32_t i = 0; i < HS_COUNT(pixels); i++) {
        pixels[i] = OPAQUE | (i < 590 ? i : 589) << 12;
    }
    make_png(&image, 30, 20, pixels, HS_COUNT(pixels));
    json_t *scenario = RUN(MEASURE("a.png", &image));
    assert_string_equal(color(scenario, 0), "#24D000");
    assert_string_equal(color(scenario, 63), "#03E000");
    assert_string_equal(color(scenario, 64), "none");
    json_decref(scenario);
    scenario = RUN(MEASURE("a.png", &image), .fields = "glitches=99");
    assert_int_equal(json_array_size(test_find(scenario, "palette")), 100);
    json_decref(scenario);
}

static bool is_texture(const char *path, int width, int height, const char *fields)
{
    make_png(&image, width, height, &grey, 1);
    json_t *scenario = RUN(MEASURE(path, &image), .fields = fields);
    bool texture = json_is_number(test_find(scenario, "texture_size"));
    assert_string_equal(color(scenario, 0), texture ? "none" : "#808080");
    json_decref(scenario);
    return texture;
}

static void images_are_sorted_by_folder_then_name_then_size(void **state)
{
    (void)state;
    assert_true(is_texture("Screenshots\\Textures\\screen.png", 30, 20, NULL));
    assert_false(is_texture("game/screenshots/day 1/texture-bug.png", 16, 16, NULL));
    assert_false(is_texture("Screenshot (12).png", 16, 16, NULL));
    assert_true(is_texture("wall_diffuse.png", 30, 20, NULL));
    assert_true(is_texture("shotgun.png", 32, 8, NULL));
    assert_true(is_texture(NULL, 24, 24, NULL));
    assert_false(is_texture("context.png", 32, 18, NULL));
    assert_false(is_texture("textures/a.png", 16, 16, "images=screenshots"));
}

static void texture_size_is_the_longer_edge_from_the_header(void **state)
{
    (void)state;
    make_grey_jpeg(&image, 8, 40);
    make_png(&other, 1, 1, &grey, 1);
    claim_png_size(&other, 16384, 16384);
    json_t *scenario = RUN(MEASURE("tex/a.png", &other));
    assert_near(json_number_value(test_find(scenario, "texture_size")), 16384, 0);
    json_decref(scenario);
    scenario = RUN(MEASURE("tex/a.png", &other), .second_input = named("tex/b.jpg", &image));
    assert_near(json_number_value(test_find(scenario, "texture_size")), 40, 0);
    json_decref(scenario);
}

static void jpeg_screenshot_is_read_with_a_warning(void **state)
{
    (void)state;
    make_grey_jpeg(&image, 24, 16);
    json_t *scenario = RUN(MEASURE("a.jpg", &image));
    assert_string_equal(color(scenario, 0), "#808080");
    json_decref(scenario);
    char *notes = RENDER(HISCORE_NOTES, MEASURE("a.jpg", &image));
    assert_contains(notes, "JPEG changes colours");
    hiscore_text_free(notes);
}

static void dimensions_are_checked_before_decoding(void **state)
{
    (void)state;
    make_png(&image, 1, 1, &grey, 1);
    claim_png_size(&image, 60000, 50000);
    ASSERT_REFUSED("60,000 × 50,000 pixels, and the limit", MEASURE("shot.png", &image));
    claim_png_size(&image, 4000, 3000);
    ASSERT_REFUSED("cannot hold 4,000 × 3,000", MEASURE("shot.png", &image));
    claim_png_size(&image, 1U << 31, 1);
    ASSERT_REFUSED("65,535 an edge", MEASURE("texture.png", &image));
    claim_png_size(&image, 0, 1);
    ASSERT_REFUSED("damaged", MEASURE("texture.png", &image));
    claim_png_size(&image, 3, 2);
    ASSERT_REFUSED("damaged", MEASURE("shot.png", &image));
}

static void damaged_images_are_refused(void **state)
{
    (void)state;
    make_png(&image, 6, 4, &grey, 1);
    for (other = image; --other.size >= 8;) {
        ASSERT_REFUSED("PNG is cut short", MEASURE("shot.png", &other));
    }
    image.bytes[45] ^= 1;
    ASSERT_REFUSED("checksum", MEASURE("shot.png", &image));
    make_grey_jpeg(&image, 24, 16);
    for (other = image; --other.size >= 3;) {
        ASSERT_REFUSED("JPEG is cut short", MEASURE("shot.jpg", &other));
    }
}

static void overfull_huffman_table_is_refused(void **state)
{
    (void)state;
    image = (made_file){{0xFF, 0xD8, 0xFF, 0xC4, 0x02, 0x11, [21] = 255, 255}, 535};
    ASSERT_REFUSED("a table overflows", MEASURE("shot.jpg", &image));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(palette_is_by_count_then_value_without_transparency),
        cmocka_unit_test(palette_is_as_long_as_the_glitches_need),
        cmocka_unit_test(images_are_sorted_by_folder_then_name_then_size),
        cmocka_unit_test(texture_size_is_the_longer_edge_from_the_header),
        cmocka_unit_test(jpeg_screenshot_is_read_with_a_warning),
        cmocka_unit_test(dimensions_are_checked_before_decoding),
        cmocka_unit_test(damaged_images_are_refused),
        cmocka_unit_test(overfull_huffman_table_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
