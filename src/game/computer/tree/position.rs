//! A position of Ultimate in a few words, and games played out from it at random.

use crate::game::computer::appraisal::Fate;
use crate::game::position::Game;
use crate::game::ultimate::{self, ALL_NINE, Nine, places};

/// What there is to know about a set of places, so that a playout only looks things up.
#[derive(Clone, Copy)]
struct Facts {
    gaps: Nine,
    count: u8,
    /// Ascending.
    places: [u8; 13],
}

static FACTS: [Facts; 512] = {
    let mut table = [Facts { gaps: 0, count: 0, places: [0; 13] }; 512];
    let mut nine = 0;
    while nine < table.len() {
        let (facts, mut rest) = (&mut table[nine], nine);
        facts.gaps = ultimate::gaps(nine as Nine);
        while rest != 0 {
            facts.places[facts.count as usize] = rest.trailing_zeros() as u8;
            facts.count += 1;
            rest &= rest - 1;
        }
        nine += 1;
    }
    table
};

fn facts(nine: Nine) -> &'static Facts {
    &FACTS[usize::from(nine & ALL_NINE)]
}

/// Chance for playouts: a linear congruential generator with Knuth's constants, of which only high bits are used.
pub(super) struct Dice(pub u64);

impl Dice {
    /// One of some places.
    fn pick(&mut self, nine: Nine) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let facts = facts(nine);
        facts.places[(((self.0 >> 32) * u64::from(facts.count)) >> 32) as usize].into()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub small_board: u8,
    pub cell: u8,
}

/// What one player has.
#[derive(Clone, Copy)]
pub(super) struct Side {
    cells: [Nine; 9],
    pub won: Nine,
    /// The small boards where it has two in a row with the third free. Closed ones may be among them.
    pub nearly_won: Nine,
}

impl Side {
    pub fn marks_in(&self, small: usize) -> f32 {
        facts(self.cells[small]).count.into()
    }
}

/// Nobody has won it.
#[derive(Clone, Copy)]
pub(super) struct Position {
    sides: [Side; 2],
    mover: usize,
    free: [Nine; 9],
    /// The small boards that are neither won nor full.
    pub open: Nine,
    /// Those of them that the mover may play in.
    allowed: Nine,
}

impl Position {
    /// The game must be an unfinished one of Ultimate.
    pub fn of(game: Game) -> Self {
        let boards_with =
            |cells: [Nine; 9]| (0..9).filter(|&it| cells[it] != 0).map(|it| 1 << it).sum::<Nine>();
        let marks = [game.mover(), game.mover().other()].map(|mark| game.squares_of(mark));
        let free = ultimate::by_small_board(game.size().squares() - marks[0] - marks[1]);
        let sides = marks.map(|own| Side {
            cells: ultimate::by_small_board(own),
            won: ultimate::won_with(own),
            nearly_won: 0,
        });
        let open = boards_with(free) & !sides[0].won & !sides[1].won;
        let allowed = boards_with(ultimate::by_small_board(game.allowed_squares()));
        let mut position = Self { sides, mover: 0, free, open, allowed };
        (0..9).for_each(|small| position.note_rows_in(small));
        position
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let in_board = |small| {
            places(self.free[small]).map(move |cell| Move { small_board: small as u8, cell: cell as u8 })
        };
        places(self.allowed).flat_map(in_board)
    }

    /// The mover's, if the game is over or the next move can win it.
    pub fn plain_fate(&self) -> Option<Fate> {
        if self.deciding_boards(self.mover) & self.allowed != 0 {
            return Some(Fate::Win);
        }
        (self.open == 0).then_some(Fate::Tie)
    }

    /// The mover's, or else the other player's.
    pub fn side(&self, is_mover: bool) -> &Side {
        &self.sides[(self.mover ^ usize::from(!is_mover)) & 1]
    }

    /// Whether the mover may choose among small boards.
    pub fn has_free_choice(&self) -> bool {
        facts(self.allowed).count > 1
    }

    /// The move must not win the game.
    #[inline(always)]
    pub fn play(&mut self, Move { small_board, cell }: Move) {
        self.mark(small_board.into(), cell.into());
        self.note_rows_in(small_board.into());
    }

    /// How one game from here ends for the mover. Each player wins the game if it can, else keeps the other from
    /// winning it next, and otherwise plays at random. Playouts that also take small boards judge worse.
    pub fn play_out(mut self, dice: &mut Dice) -> Fate {
        let first = self.mover;
        self.play_until_at_stake(dice);
        loop {
            if let Some(fate) = self.plain_fate() {
                return if self.mover == first { fate } else { fate.reversed() };
            }
            let (small, deciding) = (dice.pick(self.allowed), self.deciding_boards(self.mover ^ 1));
            let (free, losing) = (self.free[small], if deciding == 0 { 0 } else { deciding | !self.open });
            self.play(Move { small_board: small as u8, cell: dice.pick(either(free & !losing, free)) as u8 });
        }
    }

    /// Plays at random until one more small board could win the game. That is most of a playout, and it is
    /// faster for having nothing to watch.
    fn play_until_at_stake(&mut self, dice: &mut Dice) {
        while self.open != 0 && self.sides.iter().all(|side| facts(side.won).gaps & self.open == 0) {
            let (open, mut small) = (self.open, dice.pick(self.allowed));
            while self.open == open {
                let cell = dice.pick(self.free[small]);
                self.mark(small, cell);
                small = if open >> cell & 1 == 1 { cell } else { dice.pick(open) };
            }
        }
        (0..9).for_each(|small| self.note_rows_in(small));
    }

    /// All of a move but `nearly_won`.
    #[inline(always)]
    fn mark(&mut self, small: usize, cell: usize) {
        let own = &mut self.sides[self.mover & 1];
        let won = (facts(own.cells[small]).gaps >> cell & 1) << small;
        own.won |= won;
        own.cells[small] |= 1 << cell;
        self.free[small] ^= 1 << cell;
        self.open &= !(won | Nine::from(self.free[small] == 0) << small);
        self.allowed = either(self.open & 1 << cell, self.open);
        self.mover ^= 1;
    }

    #[inline(always)]
    fn note_rows_in(&mut self, small: usize) {
        for side in &mut self.sides {
            let has_row = facts(side.cells[small]).gaps & self.free[small] != 0;
            side.nearly_won = side.nearly_won & !(1 << small) | Nine::from(has_row) << small;
        }
    }

    /// The small boards where one move of this side would win the game.
    fn deciding_boards(&self, side: usize) -> Nine {
        let side = &self.sides[side & 1];
        facts(side.won).gaps & side.nearly_won & self.open
    }
}

/// The first set, unless it is empty.
fn either(preferred: Nine, otherwise: Nine) -> Nine {
    std::hint::select_unpredictable(preferred != 0, preferred, otherwise)
}
