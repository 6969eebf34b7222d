//! Whole numbers as few bytes, where each is near the one before it.
//!
//! A sheet keeps all of its ink for as long as it is on top. Packed so, a sample takes about 6 bytes and not 32.

/// Each byte has seven bits of a number, lowest first, and this bit if more follow.
const MORE: u8 = 0x80;

/// Rows of `N` numbers, each kept as its difference from the same column of the row before.
#[derive(Debug, PartialEq, Eq)]
pub struct Packed<const N: usize> {
    bytes: Box<[u8]>,
    rows: usize,
}

impl<const N: usize> Packed<N> {
    pub fn new(rows: impl ExactSizeIterator<Item = [i64; N]>) -> Self {
        let (count, mut bytes, mut before) = (rows.len(), Vec::new(), [0; N]);
        for row in rows {
            for (number, before) in row.into_iter().zip(std::mem::replace(&mut before, row)) {
                // The sign goes in the lowest bit, so that a small step back is small too.
                let step = number.wrapping_sub(before);
                let mut bits = (step << 1 ^ step >> 63).cast_unsigned();
                while bits >= MORE.into() {
                    bytes.push(bits as u8 | MORE);
                    bits >>= 7;
                }
                bytes.push(bits as u8);
            }
        }
        Self { bytes: bytes.as_slice().into(), rows: count }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = [i64; N]> {
        let (mut bytes, mut row) = (self.bytes.iter(), [0_i64; N]);
        (0..self.rows).map(move |_| {
            for number in &mut row {
                let mut bits = 0;
                for (place, &byte) in bytes.by_ref().enumerate() {
                    bits |= u64::from(byte & !MORE) << (7 * place);
                    if byte < MORE {
                        break;
                    }
                }
                *number = number.wrapping_add((bits >> 1).cast_signed() ^ -(bits & 1).cast_signed());
            }
            row
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_numbers_come_back_and_a_small_step_takes_one_byte() {
        let numbers = [0, 63, -1, 64, -65, 1 << 40, i64::MAX, i64::MIN, 0, i64::MIN, -1];
        let rows = numbers.map(|number| [number, !number]);
        assert_eq!(Vec::from_iter(Packed::new(rows.into_iter()).rows()), rows);
        assert_eq!(Packed::new([[63], [0], [-64]].into_iter()).bytes.len(), 3);
    }
}
