//! Star points, and the fixed handicap that stands on them.

use super::{Point, PointSet, Size};

/// The near, middle and far star line of an axis.
fn star_lines(length: u8) -> [u8; 3] {
    let near = if length >= 12 { 3 } else { 2 };
    [near, length / 2, length.saturating_sub(near + 1)]
}

/// `layout` names points as a keypad does: 7 8 9 is the top row and 1 2 3 the bottom one.
fn keypad(size: Size, layout: &[u8]) -> PointSet {
    let columns = star_lines(size.width);
    let rows = star_lines(size.height);
    let mut points = PointSet::default();
    for key in layout {
        let key = usize::from(key - b'1');
        points.insert(Point::new(columns[key % 3], rows[2 - key / 3]));
    }
    points
}

fn has_centre(size: Size) -> bool {
    size.width & size.height & 1 == 1
}

pub(crate) fn star_points(size: Size) -> PointSet {
    let layout: &[u8] = match (size.width.min(size.height), has_centre(size)) {
        (15.., true) => b"123456789",
        (9.., true) => b"13579",
        (5.., true) => b"5",
        (8.., false) => b"1379",
        _ => b"",
    };
    keypad(size, layout)
}

/// The stones of a fixed handicap. Servers differ on three, six and seven stones:
/// `alternative` puts the third at the top left, and the side stones at the top and bottom.
pub(crate) fn handicap_stones(size: Size, count: i32, alternative: bool) -> Option<PointSet> {
    let layout: &[u8] = match (count, alternative) {
        (2, _) => b"91",
        (3, false) => b"913",
        (3, true) => b"917",
        (4, _) => b"9137",
        (5, _) => b"91375",
        (6, false) => b"913746",
        (6, true) => b"913728",
        (7, false) => b"9137465",
        (7, true) => b"9137285",
        (8, _) => b"91374628",
        (9, _) => b"913746285",
        _ => return None,
    };
    let shortest = size.width.min(size.height);
    (shortest >= 7 && (count <= 4 || (shortest >= 9 && has_centre(size)))).then(|| keypad(size, layout))
}
