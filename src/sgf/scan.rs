//! A quick search for a range of bytes, which `memchr` does not offer.

/// The offset of the first byte at or after `from` that, masked, equals `pattern`; else the length.
/// Reads eight bytes at a time, because comments are most of a large file.
#[inline(always)]
pub(super) fn scan(bytes: &[u8], mut from: usize, mask: u8, pattern: u8) -> usize {
    const ONES: u64 = u64::MAX / 255;
    while let Some(chunk) = bytes.get(from..).and_then(<[u8]>::first_chunk::<8>) {
        let word = (u64::from_le_bytes(*chunk) & (ONES * u64::from(mask))) ^ (ONES * u64::from(pattern));
        let zeros = word.wrapping_sub(ONES) & !word & (ONES << 7);
        if zeros != 0 {
            return from + (zeros.trailing_zeros() / 8) as usize;
        }
        from += 8;
    }
    while from < bytes.len() && bytes[from] & mask != pattern {
        from += 1;
    }
    from.min(bytes.len())
}

#[test]
fn scan_finds_a_byte_at_every_offset() {
    for at in 0..20 {
        let mut bytes = [0xe5; 20];
        bytes[at] = b']';
        assert_eq!(scan(&bytes, 0, 0xff, b']'), at);
        assert_eq!(scan(&bytes, at + 1, 0xff, b']'), 20);
    }
}
