//! A game of any kind, as it stands.

use super::mark::Mark;
use super::outcome::Outcome;
use super::rules::Rules;
use super::size::{Cell, Size};
use super::squares::Squares;
use super::ultimate::small_board_of;

/// Why a move can't be played. Where several apply, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the game is over")]
    GameOver,
    #[error("the board has no such cell")]
    NoSuchCell,
    #[error("that cell is taken")]
    Occupied,
    #[error("it is the other mark's turn")]
    WrongTurn,
    #[error("that small board may not be played in")]
    WrongBoard,
}

/// A position. Either mark may open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    size: Size,
    /// The squares of each mark, by its discriminant.
    marks: [Squares; 2],
    /// Where the next mark may go. It is empty once the game is over.
    allowed: Squares,
    mover: Mark,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Size::default())
    }
}

impl Game {
    /// An empty board, under the usual rules for its size. The opening is offered to O.
    pub fn new(size: Size) -> Self {
        let (rules, allowed) = (Rules::usual_for(size), size.squares());
        Self { rules, size, marks: Default::default(), allowed, mover: Mark::O }
    }

    /// An empty board, unless these rules can't be played on it.
    pub fn under(rules: Rules, size: Size) -> Option<Self> {
        rules.kind().suits(size).then_some(Self { rules, ..Self::new(size) })
    }

    /// The same kind of game, with no marks.
    pub fn emptied(self) -> Self {
        Self { rules: self.rules, ..Self::new(self.size) }
    }

    /// With the opening offered to this mark. A game that has begun stays as it is.
    pub fn offered_to(self, mark: Mark) -> Self {
        Self { mover: self.due().unwrap_or(mark), ..self }
    }

    /// The kind of game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for a free cell, and for one that the board doesn't have.
    pub fn mark_in(&self, cell: Cell) -> Option<Mark> {
        let square = (cell < self.size.cells()).then(|| self.size.square_of(cell))?;
        Mark::BOTH.into_iter().find(|&mark| self.squares_of(mark).meets(square))
    }

    /// Where the next mark may go, ascending. There are none once the game is over.
    pub fn allowed_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size.cells_of(self.allowed)
    }

    /// The only mark that may be played next, or `None` for the opening, when either may.
    pub fn due(&self) -> Option<Mark> {
        (self.marks != [Squares::default(); 2]).then_some(self.mover)
    }

    /// The mark that a click plays: the one that is due, or that the opening is offered to.
    pub fn mover(&self) -> Mark {
        self.mover
    }

    /// Who has won, if anyone.
    pub fn outcome(&self) -> Outcome {
        if !self.is_over() {
            return Outcome::Playing;
        }
        let mark = self.mover.other();
        let line = self.rules.kind().winning_line(self.size, self.squares_of(mark));
        line.map_or(Outcome::Tie, |line| Outcome::Won { mark, line })
    }

    /// The small boards that have been won, ascending, each with its winner's mark. Only Ultimate has any.
    pub fn claims(&self) -> impl Iterator<Item = (usize, Mark)> + use<> {
        self.rules.kind().claims(self.marks).into_iter()
    }

    /// In Ultimate, the small board in which the next mark must go, if there is only one.
    pub fn named_small_board(&self) -> Option<usize> {
        let mut allowed = self.allowed_cells().map(|cell| small_board_of(cell).0);
        allowed.next().filter(|&first| self.rules == Rules::Ultimate && allowed.all(|other| other == first))
    }

    /// Whether it is won or tied.
    pub fn is_over(&self) -> bool {
        self.allowed.is_empty()
    }

    /// The position after a move.
    pub fn after(mut self, mark: Mark, cell: Cell) -> Result<Self, Foul> {
        if self.is_over() {
            return Err(Foul::GameOver);
        }
        if cell >= self.size.cells() {
            return Err(Foul::NoSuchCell);
        }
        if self.mark_in(cell).is_some() {
            return Err(Foul::Occupied);
        }
        if self.due() == Some(mark.other()) {
            return Err(Foul::WrongTurn);
        }
        let (kind, square) = (self.rules.kind(), self.size.square_of(cell));
        if !self.allowed.meets(square) {
            return Err(Foul::WrongBoard);
        }
        self.marks[mark as usize] = self.squares_of(mark) | square;
        self.allowed = match kind.winning_line(self.size, self.squares_of(mark)) {
            Some(_) => Squares::default(),
            None => kind.allowed_after(self.size, self.marks, cell),
        };
        self.mover = mark.other();
        Ok(self)
    }

    /// Whether `mark` would win with a move to a free cell, if it were its turn and the cell were allowed.
    pub(super) fn is_won_by(&self, mark: Mark, cell: Cell) -> bool {
        self.rules.kind().winning_line(self.size, self.squares_of(mark) | self.size.square_of(cell)).is_some()
    }

    pub(super) fn squares_of(&self, mark: Mark) -> Squares {
        self.marks[mark as usize]
    }

    pub(super) fn allowed_squares(&self) -> Squares {
        self.allowed
    }

    /// The allowed squares where `mark` would make a row, whoever's turn it is.
    pub(super) fn completions(&self, mark: Mark) -> Squares {
        self.rules.kind().completions(self.squares_of(mark)) & self.allowed
    }
}
