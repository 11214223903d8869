#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sgf_viewer_fuzz::exercise(bytes, sgf_viewer::Format::Ugf));
