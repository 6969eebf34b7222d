//! What a mark in a free cell would make, along one line and along all four.
//!
//! Shapes have their names from five in a row. Where fewer in a row win, a "four" is still one short of that.

use std::array;
use std::ops::{AddAssign, SubAssign};
use std::sync::{LazyLock, OnceLock};

/// How many cells to each side bear on a cell.
pub(super) const REACH: usize = 4;

/// The cells in reach along a line, from the lowest bit: a byte of one side's marks and then a byte of the other's.
/// A cell that is off the board is in both.
pub(super) type Neighbours = u16;

/// What a mark would make along one line: nothing, a two, an open two, a three, an open three, and so on.
/// One more mark makes each into the shape that is two greater.
pub(super) type Shape = u8;

const THREE: Shape = 3;
/// One cell would complete it.
const FOUR: Shape = 5;
/// Two cells would.
const OPEN_FOUR: Shape = 6;
const FIVE: Shape = 7;

/// What a free cell is worth, by the shape that it would make along each line. An open three is worth far more to
/// the side that can make it now.
const TO_MOVE: [i32; 8] = [0, 3, 3, 6, 180, 120, 120, 120];
const TO_WAIT: [i32; 8] = [0, 2, 2, 15, 84, 78, 120, 120];
const URGENCY: [i32; 8] = [0, 3, 10, 20, 72, 42, 400, 4000];

/// Two shapes that meet in a cell are worth more than both apart, by a share of the product of these.
const MEETING: [i32; 8] = [0, 0, 10, 10, 31, 66, 30, 30];

pub(super) const SHAPE_BITS: usize = 3;

/// A cell's shapes along its four lines, in [`SHAPE_BITS`] each.
pub(super) type Shapes = u16;

pub(super) const ALL_SHAPES: usize = 1 << (4 * SHAPE_BITS);

/// Each side's shape, for any [`Neighbours`].
pub(super) type ShapeTable = [[Shape; 2]; 1 << 16];

/// The run is 3 to 5.
pub(super) fn shape_table(run: usize) -> &'static ShapeTable {
    static TABLES: [OnceLock<Box<ShapeTable>>; 3] = [const { OnceLock::new() }; 3];
    TABLES[run - 3].get_or_init(|| {
        let mut table: Box<ShapeTable> = vec![[0; 2]; 1 << 16].try_into().expect("the same length");
        // More marks come first, since a shape follows from those that one more mark makes.
        for (own, other) in (0..256).rev().flat_map(|own| (0..256).map(move |other| (own, other))) {
            let shape = if own & other != 0 {
                0
            } else if is_complete(own, run) {
                FIVE
            } else {
                let free = (0..8).map(|bit| 1 << bit).filter(|bit| (own | other) & bit == 0);
                let next = free.map(|bit| table[own | bit | other << 8][0]);
                let is_open = next.clone().filter(|&shape| shape == FIVE).count() > 1;
                if is_open { OPEN_FOUR } else { next.max().unwrap_or(0).saturating_sub(2) }
            };
            table[own | other << 8][0] = shape;
        }
        for (first, second) in (0..256).flat_map(|first| (0..256).map(move |second| (first, second))) {
            let shape = |own: usize, other: usize| table[own & !other | other << 8][0];
            table[first | second << 8] = [shape(first, second), shape(second, first)];
        }
        table
    })
}

fn is_complete(own: usize, run: usize) -> bool {
    let (before, after) = ((own as u8) << REACH, own >> REACH);
    (before.leading_ones() + 1 + after.trailing_ones()) as usize >= run
}

/// What some free cells offer one side. A board's is the sum of its cells'.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    /// What they are worth if it is that side's turn.
    pub to_move: i32,
    /// What they are worth if it isn't.
    pub to_wait: i32,
    /// How many win at once.
    pub fives: u8,
    /// How many make two cells that win, of which only one can be blocked.
    pub forks: u8,
    /// How many make a four and, along another line, the makings of the next.
    pub leading_fours: u8,
    /// How many make any four.
    pub fours: u8,
    /// How soon one cell is worth trying. It isn't summed.
    pub urgency: i32,
}

impl Prospects {
    /// For each of a cell's [`Shapes`].
    pub fn table() -> &'static [Self; ALL_SHAPES] {
        static TABLE: LazyLock<[Prospects; ALL_SHAPES]> = LazyLock::new(|| {
            array::from_fn(|all| {
                Prospects::of(array::from_fn(|line| (all >> (SHAPE_BITS * line)) as Shape & FIVE))
            })
        });
        &TABLE
    }

    fn of(shapes: [Shape; 4]) -> Self {
        let at_least = |least| shapes.iter().filter(|&&shape| shape >= least).count();
        let sum = |worths: [i32; 8]| shapes.iter().map(|&shape| worths[usize::from(shape)]).sum::<i32>();
        let meetings = (sum(MEETING).pow(2) - sum(MEETING.map(|worth| worth.pow(2)))) / 2;
        Self {
            to_move: sum(TO_MOVE) + meetings / 3,
            to_wait: sum(TO_WAIT) + meetings / 13,
            urgency: sum(URGENCY) + meetings / 5,
            fives: (at_least(FIVE) > 0).into(),
            forks: (at_least(OPEN_FOUR) > 0 || at_least(FOUR) > 1).into(),
            leading_fours: (at_least(FOUR) > 0 && at_least(THREE) > 1).into(),
            fours: (at_least(FOUR) > 0).into(),
        }
    }
}

impl AddAssign for Prospects {
    fn add_assign(&mut self, more: Self) {
        self.to_move += more.to_move;
        self.to_wait += more.to_wait;
        self.fives += more.fives;
        self.forks += more.forks;
        self.leading_fours += more.leading_fours;
        self.fours += more.fours;
    }
}

impl SubAssign for Prospects {
    fn sub_assign(&mut self, less: Self) {
        self.to_move -= less.to_move;
        self.to_wait -= less.to_wait;
        self.fives -= less.fives;
        self.forks -= less.forks;
        self.leading_fours -= less.leading_fours;
        self.fours -= less.fours;
    }
}
