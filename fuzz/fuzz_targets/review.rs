#![no_main]

use sgf_viewer::exercise::exercise_review;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise_review(bytes));
