#include "files.h"

#include <string.h>

/* Each event is a wait in ticks and then its bytes. A quarter note is 16 ticks. */
#define ON(wait, channel, key) wait, 0x90 | (channel), key, 64
#define OFF(wait, channel, key) wait, 0x80 | (channel), key, 0
#define METER(wait, beats, unit_power) wait, 0xFF, 0x58, 4, beats, unit_power, 24, 8
#define END(wait) wait, 0xFF, 0x2F, 0
#define MEASURE(file) .action = "measure", .input = named("song.mid", file)

enum { MIDDLE_C = 60, DRUMS = 9 };

static made_file song;

static void assert_music(int note_sum, int bars, int rests)
{
    json_t *scenario = RUN(MEASURE(&song));
    assert_true(json_is_number(json_object_get(scenario, "rests")));
    assert_near(json_number_value(json_object_get(scenario, "note_sum")), note_sum, 0);
    assert_near(json_number_value(json_object_get(scenario, "bars")), bars, 0);
    assert_near(json_number_value(json_object_get(scenario, "rests")), rests, 0);
    json_decref(scenario);
}

static void notes_are_clamped_to_eight_octaves_without_drums(void **state)
{
    (void)state;
    start_midi(&song, 0);
    ADD_TRACK(&song, ON(0, 0, MIDDLE_C), ON(0, 0, 0), ON(0, 0, 127), ON(0, DRUMS, 36),
              OFF(1, DRUMS, 36), ON(64, DRUMS, 36), OFF(1, DRUMS, 36));
    assert_music(49 + 1 + 96, 2, 0);
}

static void running_status_and_other_events_are_followed(void **state)
{
    (void)state;
    start_midi(&song, 0);
    ADD_TRACK(&song, 0, 0xF0, 2, 0x7E, 0xF7, 0, 0xC0, 5, 0, 0xD0, 9, 0, 0xE0, 0, 64,
              ON(0, 0, MIDDLE_C), 16, MIDDLE_C, 0, 0x81, 0x00, 62, 64, 16, 62, 0, END(0), 0xF4);
    assert_music(49 + 51, 3, 1);
}

static void rest_is_a_sixteenth_of_silence_in_a_channel(void **state)
{
    (void)state;
    start_midi(&song, 1);
    ADD_TRACK(&song, ON(8, 0, 12), OFF(4, 0, 12), ON(3, 0, 12), OFF(4, 0, 12), ON(4, 0, 12),
              OFF(4, 0, 12), ON(8, 0, 12), OFF(4, 0, 12));
    assert_music(4, 1, 2);
    ADD_TRACK(&song, ON(0, 1, 12), OFF(64, 1, 12)); /* another channel hides neither */
    assert_music(5, 1, 2);
    ADD_TRACK(&song, ON(27, 0, 12), OFF(10, 0, 12)); /* the same channel fills the second */
    assert_music(6, 1, 1);
}

static void bars_follow_the_time_signatures(void **state)
{
    (void)state;
    start_midi(&song, 1);
    /* Two bars of 3/4, restated half way through one; then 6/8 for a bar and a tick. */
    ADD_TRACK(&song, METER(0, 3, 2), METER(24, 3, 2), METER(72, 6, 3), METER(127, 1, 2));
    ADD_TRACK(&song, ON(0, 0, 12), 0x81, OFF(17, 0, 12), END(127));
    assert_music(1, 4, 0);
}

static void type_2_tracks_follow_one_another(void **state)
{
    (void)state;
    for (uint8_t type = 1; type <= 2; type++) {
        start_midi(&song, type);
        ADD_TRACK(&song, ON(0, 0, 12), OFF(64, 0, 12));
        ADD_TRACK(&song, ON(0, 0, 12), OFF(64, 0, 12));
        assert_music(2, type, 0);
    }
}

static void damaged_files_are_refused(void **state)
{
    (void)state;
    start_midi(&song, 0);
    ADD_TRACK(&song, 0, MIDDLE_C, 64);
    ASSERT_REFUSED("event is damaged", MEASURE(&song));
    start_midi(&song, 0);
    ADD_TRACK(&song, 0, 0xFF, 0x01, 100, 'a');
    ASSERT_REFUSED("runs past its track", MEASURE(&song));
    start_midi(&song, 0);
    ADD_TRACK(&song, METER(0, 0, 2));
    ASSERT_REFUSED("time signature", MEASURE(&song));

    start_midi(&song, 0);
    ADD_TRACK(&song, ON(0, 0, 12), OFF(64, 0, 12));
    for (made_file cut = song; --cut.size >= 4;) {
        ASSERT_REFUSED("cut short", MEASURE(&cut));
    }
    song.bytes[12] = 0xE7;
    ASSERT_REFUSED("song.mid: the MIDI file is timed in SMPTE", MEASURE(&song));
}

static void all_notes_off_ends_the_notes_of_its_channel(void **state)
{
    (void)state;
    for (uint8_t controller = 120; controller < 128; controller++) {
        start_midi(&song, 0);
        ADD_TRACK(&song, ON(0, 0, 12), ON(0, 0, 13), ON(0, 1, 12), 8, 0xB0, controller, 0,
                  ON(8, 0, 12), ON(0, 1, 12));
        assert_music(6, 1, controller == 121 || controller == 122 ? 0 : 1);
    }
}

static void each_sequence_of_type_2_has_its_own_meter_and_rests(void **state)
{
    (void)state;
    start_midi(&song, 2);
    ADD_TRACK(&song, METER(0, 1, 2), ON(0, 0, 12), OFF(24, 0, 12), END(64));
    ADD_TRACK(&song, ON(16, 0, 12), OFF(48, 0, 12));
    assert_music(2, 2 + 1, 0);
}

static void riff_data_may_follow_other_chunks(void **state)
{
    (void)state;
    static const char wrapper[] = "RIFF\0\0\0\0RMIDDISP\3\0\0\0abc\0data\0\0\0";
    start_midi(&song, 0);
    ADD_TRACK(&song, ON(0, 0, MIDDLE_C), OFF(64, 0, MIDDLE_C));
    memmove(song.bytes + sizeof wrapper, song.bytes, song.size);
    memcpy(song.bytes, wrapper, sizeof wrapper);
    song.bytes[sizeof wrapper - 4] = (uint8_t)song.size;
    song.size += sizeof wrapper;
    assert_music(49, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_clamped_to_eight_octaves_without_drums),
        cmocka_unit_test(running_status_and_other_events_are_followed),
        cmocka_unit_test(rest_is_a_sixteenth_of_silence_in_a_channel),
        cmocka_unit_test(bars_follow_the_time_signatures),
        cmocka_unit_test(type_2_tracks_follow_one_another),
        cmocka_unit_test(damaged_files_are_refused),
        cmocka_unit_test(all_notes_off_ends_the_notes_of_its_channel),
        cmocka_unit_test(each_sequence_of_type_2_has_its_own_meter_and_rests),
        cmocka_unit_test(riff_data_may_follow_other_chunks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
