//! One stable sort for the whole crate: each use of the standard one adds kilobytes of wasm.

/// The indices `0..count`, ordered by `is_less`.
pub(crate) fn sorted_indices(count: usize, is_less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    let mut merged = order.clone();
    let mut run = 1;
    while run < count {
        let mut start = 0;
        while start < count {
            let (middle, end) = ((start + run).min(count), (start + 2 * run).min(count));
            let (mut left, mut right) = (start, middle);
            for slot in &mut merged[start..end] {
                let take_right = left == middle || (right < end && is_less(order[right], order[left]));
                let source = if take_right { &mut right } else { &mut left };
                *slot = order[*source];
                *source += 1;
            }
            start = end;
        }
        std::mem::swap(&mut order, &mut merged);
        run *= 2;
    }
    order
}

#[test]
fn equal_keys_keep_their_order() {
    let keys = [3, 1, 3, 0, 1, 2, 0];
    assert_eq!(sorted_indices(keys.len(), &|a, b| keys[a] < keys[b]), [3, 6, 1, 4, 5, 0, 2]);
}
