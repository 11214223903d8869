//! Text that was gzipped, and then written in base64.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::cell::Cell;

fn from_base64(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut held) = (Vec::with_capacity(text.len()), 0_u32, 0);
    for digit in text.bytes() {
        let value = match digit {
            b'A'..=b'Z' => digit - b'A',
            b'a'..=b'z' => digit - b'a' + 26,
            b'0'..=b'9' => digit - b'0' + 52,
            b'+' => 62,
            b'/' => 63,
            b'=' | b' ' | b'\n' => continue,
            _ => return None,
        };
        (bits, held) = (bits << 6 | u32::from(value), held + 6);
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
        }
    }
    Some(bytes)
}

fn crc32(bytes: &[u8]) -> u32 {
    const BY_BYTE: [u32; 256] = {
        let (mut table, mut step) = ([0; 256], 0);
        while step < 256 * 8 {
            let sum = if step % 8 == 0 { step as u32 / 8 } else { table[step / 8] };
            table[step / 8] = (sum >> 1) ^ ((sum & 1) * 0xedb8_8320);
            step += 1;
        }
        table
    };
    !bytes.iter().fold(!0, |sum: u32, byte| (sum >> 8) ^ BY_BYTE[usize::from(sum as u8 ^ byte)])
}

/// Nothing if it is damaged, or longer than `limit`. What was unpacked is added to `spent` either way.
pub(in crate::review) fn unpack(text: &str, limit: usize, spent: &Cell<usize>) -> Option<String> {
    let bytes = from_base64(text)?;
    // KaTrain's header has none of the optional fields.
    let [0x1f, 0x8b, 8, 0, _, _, _, _, _, _, stream @ .., a, b, c, d, _, _, _, _] = &bytes[..] else {
        return None;
    };
    let unpacked = decompress_to_vec_with_limit(stream, limit);
    spent.set(spent.get() + unpacked.as_ref().map_or_else(|failure| failure.output.len(), Vec::len));
    let sound = unpacked.ok().filter(|unpacked| crc32(unpacked) == u32::from_le_bytes([*a, *b, *c, *d]))?;
    String::from_utf8(sound).ok()
}
