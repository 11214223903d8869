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
    /// Must be told of each game that is indexed.
    pub fn expect(&mut self, text_bytes: usize) {
        self.text = self.text.saturating_add(text_bytes);
        if self.text > self.provided_for {
            let ahead = (self.text / SHARE).clamp(LEAST_TEXT, 16 * LEAST_TEXT);
            self.provided_for = self.text.saturating_add(ahead);
            // Taken and given back, it is there for the text and its index. If there is none to take, no matter.
            let mut room = Vec::<u8>::new();
            std::hint::black_box((room.try_reserve_exact(3 * ahead).is_ok(), room.as_ptr()));
        }
    }
}
