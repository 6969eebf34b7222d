//! A plain grid that keeps up, move by move, what each free cell offers each side.

use super::shapes::{ALL_SHAPES, Neighbours, Prospects, REACH, SHAPE_BITS, ShapeTable, Shapes, shape_table};
use crate::game::position::Game;
use crate::game::size::{Cell, Size};

/// A cell's place in an array with a border of [`REACH`] all round the largest board.
pub(super) type Spot = usize;

const STRIDE: usize = 15 + REACH;

/// A power of two, as [`ALL_SHAPES`] is, so that an index is kept in bounds by a mask and not by a branch.
const SPOTS: usize = 512;

const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

#[derive(Clone, Copy, Default)]
struct Surroundings {
    lines: [Neighbours; 4],
    /// For each side. They are 0 unless the cell is free.
    shapes: [Shapes; 2],
    is_free: bool,
}

pub(super) struct Board {
    size: Size,
    shape_table: &'static ShapeTable,
    prospect_table: &'static [Prospects; ALL_SHAPES],
    spots: Box<[Surroundings; SPOTS]>,
    /// Every cell, from the middle outwards.
    cells: Vec<Spot>,
    totals: [Prospects; 2],
    mover: usize,
    pub free_count: i32,
    /// All but surely different for each position.
    pub digest: u64,
}

impl Board {
    pub fn of(game: Game) -> Self {
        let size = game.size();
        let off_middle = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2);
        let mut cells: Vec<Cell> = (0..size.cells()).collect();
        cells.sort_by_key(|cell| {
            off_middle(cell / size.columns(), size.rows()) + off_middle(cell % size.columns(), size.columns())
        });
        let mut board = Self {
            size,
            shape_table: shape_table(game.rules().run()),
            prospect_table: Prospects::table(),
            spots: Box::new([Surroundings { lines: [Neighbours::MAX; 4], ..Surroundings::default() }; SPOTS]),
            cells: cells.iter().map(|&cell| spot_of(size, cell)).collect(),
            totals: Default::default(),
            mover: 0,
            free_count: 0,
            digest: 0,
        };
        for cell in cells {
            // Until now it was off the board, which counts as both sides'.
            board.toggle(spot_of(size, cell), 0x101);
            if let Some(mark) = game.mark_in(cell) {
                board.toggle(spot_of(size, cell), if mark == game.mover() { 0x1 } else { 0x100 });
            }
        }
        board
    }

    pub fn cell_at(&self, spot: Spot) -> Cell {
        (spot / STRIDE - REACH) * self.size.columns() + spot % STRIDE - REACH
    }

    pub fn play(&mut self, spot: Spot) {
        self.toggle(spot, 1 << (8 * self.mover));
        self.mover ^= 1;
    }

    /// The spot must be the latest played.
    pub fn take_back(&mut self, spot: Spot) {
        self.mover ^= 1;
        self.toggle(spot, 1 << (8 * self.mover));
    }

    /// What the whole board offers the mover, and the other side.
    pub fn totals(&self) -> [Prospects; 2] {
        [self.totals[self.mover & 1], self.totals[!self.mover & 1]]
    }

    /// What one cell offers the mover, and the other side. A taken one offers nothing.
    pub fn prospects(&self, spot: Spot) -> [&Prospects; 2] {
        let shapes = self.spots[spot % SPOTS].shapes;
        [self.mover & 1, !self.mover & 1]
            .map(|side| &self.prospect_table[usize::from(shapes[side]) % ALL_SHAPES])
    }

    /// From the middle outwards.
    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.cells.iter().copied().filter(|&spot| self.spots[spot % SPOTS].is_free)
    }

    /// The spots whose shapes a mark here bears on. Some may be taken, or off the board.
    pub fn in_reach(spot: Spot) -> [Spot; 8 * REACH] {
        std::array::from_fn(|index| along(spot, index / (2 * REACH), index % (2 * REACH)))
    }

    /// Takes a free spot or frees a taken one. `owners` has the lowest bit of each byte of [`Neighbours`] that changes.
    fn toggle(&mut self, spot: Spot, owners: Neighbours) {
        self.digest ^= scrambled((spot as u64) << 16 | u64::from(owners));
        let mut totals = self.totals;
        let mut reshape = |at: &mut Surroundings, shapes: [Shapes; 2]| {
            for side in 0..2 {
                totals[side] -= self.prospect_table[usize::from(at.shapes[side]) % ALL_SHAPES];
                totals[side] += self.prospect_table[usize::from(shapes[side]) % ALL_SHAPES];
            }
            at.shapes = shapes;
        };
        let shapes_along = |at: &Surroundings, line: usize| {
            self.shape_table[usize::from(at.lines[line])]
                .map(|shape| Shapes::from(shape) << (SHAPE_BITS * line))
        };
        let own = &mut self.spots[spot % SPOTS];
        own.is_free ^= true;
        self.free_count += if own.is_free { 1 } else { -1 };
        let shapes =
            [0, 1].map(|side| (0..4).filter(|_| own.is_free).map(|line| shapes_along(own, line)[side]).sum());
        reshape(own, shapes);
        for line in 0..4 {
            for place in 0..2 * REACH {
                let at = &mut self.spots[along(spot, line, place) % SPOTS];
                at.lines[line] ^= owners << (2 * REACH - 1 - place);
                if at.is_free {
                    let (others, new) = (!(0b111 << (SHAPE_BITS * line)), shapes_along(at, line));
                    reshape(at, [0, 1].map(|side| at.shapes[side] & others | new[side]));
                }
            }
        }
        self.totals = totals;
    }
}

fn spot_of(size: Size, cell: Cell) -> Spot {
    (cell / size.columns() + REACH) * STRIDE + cell % size.columns() + REACH
}

/// One of a spot's neighbours along a line, by its bit in [`Neighbours`].
fn along(spot: Spot, line: usize, place: usize) -> Spot {
    spot + (place + usize::from(place >= REACH)) * STEPS[line] - REACH * STEPS[line]
}

/// SplitMix64's last step, which spreads each bit over the whole word.
pub(super) fn scrambled(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
