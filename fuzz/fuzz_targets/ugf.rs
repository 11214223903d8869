#![no_main]

use sgf_viewer::{Format, exercise::exercise};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise(bytes, Some(Format::Ugf)));
