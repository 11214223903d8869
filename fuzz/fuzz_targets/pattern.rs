#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sgf_viewer::exercise::exercise_pattern(bytes));
