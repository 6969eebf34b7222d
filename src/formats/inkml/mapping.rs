//! Reads a canvas transform. Only those that keep straight lines straight are supported.

use kurbo::Affine;

use super::element::{Element, ElementId, Fault, Kind, LARGEST_NUMBER};
use super::tree::Tree;

/// The most channels that a matrix may map.
const MOST_CHANNELS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub affine: Affine,
    /// Whether its matrix has a column for each channel, and not only for X and Y.
    pub maps_all_channels: bool,
}

/// What a `<mapping>` does to X and Y, or `None` for the identity.
pub fn read(tree: &Tree, id: ElementId) -> Result<Option<Transform>, Fault> {
    let mapping = &tree[id];
    let matrix = tree.children(id, Kind::Affine).next();
    let is_rebound = |bind| tree[bind].kind == Kind::Bind;
    match (mapping.attribute("type").unwrap_or(if matrix.is_some() { "affine" } else { "unknown" }), matrix) {
        ("identity" | "affine", _) if mapping.children.iter().copied().any(is_rebound) => {
            Err(mapping.fault("a canvasTransform whose mapping has <bind> is not supported"))
        }
        ("identity", _) => Ok(None),
        ("affine", Some(matrix)) => read_matrix(&tree[matrix]).map(Some),
        ("affine", None) => Err(mapping.fault("this affine mapping has no <affine> matrix")),
        (other, _) => Err(mapping.fault(format!(
            "a canvasTransform with a mapping of type \"{other:.40}\" is not supported, only identity and affine"
        ))),
    }
}

/// Commas part the rows. The first two give x and y, and each ends with its shift.
fn read_matrix(matrix: &Element) -> Result<Transform, Fault> {
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER);
    let row =
        |text: &str| text.split_whitespace().take(MOST_CHANNELS).map(number).collect::<Option<Vec<f64>>>();
    let rows: Option<Vec<_>> =
        matrix.text.split(',').filter(|text| !text.trim().is_empty()).take(MOST_CHANNELS).map(row).collect();
    let rows = rows.ok_or_else(|| matrix.fault("this affine matrix holds something that is not a number"))?;
    let of_x_and_y = |row: &[f64]| match *row {
        [x, y, ref others @ .., shift] if others.iter().all(|other| *other == 0.0) => Some([x, y, shift]),
        _ => None,
    };
    let first_two = match &rows[..] {
        [x, y, ..] if x.len() == y.len() && x.len() < MOST_CHANNELS => of_x_and_y(x).zip(of_x_and_y(y)),
        _ => None,
    };
    let Some(([a, b, e], [c, d, f])) = first_two else {
        return Err(
            matrix.fault("this affine matrix is not supported: it must be \"a b e, c d f\", on X and Y")
        );
    };
    let affine = Affine::new([a, c, b, d, e, f]);
    if affine.determinant() == 0.0 {
        return Err(matrix.fault("this affine matrix flattens all ink to a line, which is not supported"));
    }
    Ok(Transform { affine, maps_all_channels: rows[0].len() > 3 })
}
