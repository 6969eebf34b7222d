//! The O: ink that keeps to an oval and goes nearly all the way round it.

mod find;
mod opening;
mod roundness;
mod tails;

use crate::measure::{Fit, Ideal};
use crate::stroke::Stroke;
use find::Ring;
pub(super) use opening::is_open;

/// Measures at least one stroke as an O.
pub(super) fn fit(ink: &[&Stroke]) -> Fit {
    let ring = Ring::of(ink);
    let measures = opening::measures(&ring).into_iter().chain(roundness::measures(&ring));
    Fit::new(Ideal::Oval(ring.to_circle), measures.chain(tails::measures(&ring, ink)))
}
