//! Grows the wasm's memory ahead of need. Left to itself it grows a page at a time, and browsers make each time costly.

/// Memory is grown for this part more of the text so far, and for at least `LEAST_TEXT`.
const SHARE: usize = 32;
const LEAST_TEXT: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Preallocator {
    text: usize,
    provided_for: usize,
}

impl Preallocator {
    /// Must be told of each file that is about to be indexed.
    pub fn expect(&mut self, text_bytes: usize) {
        self.text = self.text.saturating_add(text_bytes);
        if self.text > self.provided_for {
            let ahead = (self.text / SHARE).clamp(LEAST_TEXT, 16 * LEAST_TEXT);
            self.provided_for = self.text.saturating_add(ahead);
            // An index is a little larger than its text. Taken and given back, the room is there for this file's, and
            // for the next files with theirs. If there is none to take, no matter.
            let mut room = Vec::<u8>::new();
            let bytes = (text_bytes + text_bytes / 8).saturating_add(2 * ahead);
            std::hint::black_box((room.try_reserve_exact(bytes).is_ok(), room.as_ptr()));
        }
    }
}
