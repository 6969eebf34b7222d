//! Changes a recording, or the messages of guests, a line at a time. Changing bytes alone seldom leaves
//! records that parse.

use libfuzzer_sys::fuzzer_mutate;

/// Drops, repeats or moves a line, adds one of some `records`, changes a digit, or else changes bytes.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32, records: &[&str]) -> usize {
    let mut state = u64::from(seed);
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % count
    };
    let mut lines: Vec<Vec<u8>> =
        data[..size].split_inclusive(|&byte| byte == b'\n').map(Vec::from).collect();
    if lines.len() < 2 {
        return fuzzer_mutate(data, size, most);
    }
    // The header stays first.
    let (from, to) = (1 + below(lines.len() - 1), 1 + below(lines.len()));
    match below(8) {
        0 => drop(lines.remove(from)),
        1 => lines.insert(to, lines[from].clone()),
        2 => {
            let line = lines.remove(from);
            lines.insert(to.min(lines.len()), line);
        }
        3 | 4 => {
            let record = records[below(records.len())].replace('#', &below(16).to_string());
            lines.insert(to, (record + "\n").into_bytes());
        }
        5 => {
            let mut digits: Vec<&mut u8> =
                lines[from].iter_mut().filter(|byte| byte.is_ascii_digit()).collect();
            let place = below(digits.len() + 1);
            digits.get_mut(place).into_iter().for_each(|digit| **digit = b'0' + below(10) as u8);
        }
        _ => return fuzzer_mutate(data, size, most),
    }
    let text = lines.concat();
    let length = text.len().min(most);
    data[..length].copy_from_slice(&text[..length]);
    length
}
