//! How the computer picks a cell.

use std::collections::HashMap;

use rand::prelude::*;

use super::{Cell, Game, Mark, Outcome, Size};

/// How often `easy` notices that it can win. It never blocks.
const EASY_ALERTNESS: f64 = 0.5;

/// Who sits across the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    /// A second person
    #[default]
    Human,
    /// Never blocks, and overlooks half of its own wins
    Easy,
    /// Wins if it can, else blocks, else plays at random
    Classic,
    /// Looks ahead, and on 3x3 never loses
    Perfect,
}

impl Opponent {
    /// The computer's move. There is none for a human, or in a finished game.
    pub fn choose(self, game: Game, rng: &mut impl Rng) -> Option<Cell> {
        let alert = rng.random_bool(EASY_ALERTNESS);
        self.candidates(game, alert).choose(rng).copied()
    }

    /// Whether it is proved that this opponent loses no game of this size, whoever starts.
    pub fn is_unbeatable_on(self, size: Size) -> bool {
        self == Self::Perfect && size == Size::default()
    }

    /// The moves that are equally good in this opponent's eyes.
    fn candidates(self, game: Game, alert: bool) -> Vec<Cell> {
        let mover = game.mover();
        let preferences = match self {
            _ if game.is_over() => return Vec::new(),
            Self::Human => return Vec::new(),
            Self::Perfect if game.size == Size::default() => return best_moves(game),
            Self::Classic | Self::Perfect => vec![mover, mover.other()],
            Self::Easy if alert => vec![mover],
            Self::Easy => Vec::new(),
        };
        let urgent = preferences.into_iter().map(|mark| winning_cells(game, mark)).find(|c| !c.is_empty());
        urgent.unwrap_or_else(|| game.free_cells().collect())
    }
}

/// The cells where `mark` would make a winning line, whoever's turn it is.
fn winning_cells(game: Game, mark: Mark) -> Vec<Cell> {
    let wins =
        |&cell: &Cell| game.size.winning_line(game.squares_of(mark) | game.size.square_of(cell)).is_some();
    game.free_cells().filter(wins).collect()
}

fn best_moves(game: Game) -> Vec<Cell> {
    let mut known = HashMap::new();
    let scored: Vec<(Cell, i8)> =
        replies(game).map(|(cell, next)| (cell, -worth(next, &mut known))).collect();
    let best = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == best).map(|(cell, _)| cell).collect()
}

/// Every legal move, with the position it leads to.
fn replies(game: Game) -> impl Iterator<Item = (Cell, Game)> {
    game.free_cells().filter_map(move |cell| Some((cell, game.after(game.mover(), cell).ok()?)))
}

/// A position's worth to the player to move, with best play: 0 for a tie, and further from 0 the
/// sooner it is won or lost.
fn worth(game: Game, known: &mut HashMap<Game, i8>) -> i8 {
    if let Outcome::Won { .. } = game.outcome() {
        return -1 - game.free_cells().count() as i8;
    }
    if let Some(&score) = known.get(&game) {
        return score;
    }
    let score = replies(game).map(|(_, next)| -worth(next, known)).max().unwrap_or(0);
    known.insert(game, score);
    score
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::tests::lines;

    /// Every unfinished position that play can reach, whichever mark opened.
    fn positions() -> HashSet<Game> {
        let mut found = HashSet::new();
        let mut queue = vec![Game::default()];
        queue.extend((0..9).map(|cell| Game::default().after(Mark::X, cell).unwrap()));
        while let Some(game) = queue.pop() {
            if !game.is_over() && found.insert(game) {
                queue.extend(replies(game).map(|(_, next)| next));
            }
        }
        found
    }

    fn gaps_in_lines_of(game: Game, mark: Mark) -> Vec<Cell> {
        let lacks_one =
            |line: &Vec<Cell>| line.iter().filter(|&&cell| game.mark_in(cell) != Some(mark)).count() == 1;
        let lines: Vec<_> = lines(game.size).into_iter().filter(lacks_one).collect();
        game.free_cells().filter(|cell| lines.iter().any(|line| line.contains(cell))).collect()
    }

    /// The most moves that the game lasts once `perfect` is to move, and whether it wins them all.
    fn walk(game: Game, computer: Mark, seen: &mut HashMap<Game, (u8, bool)>) -> (u8, bool) {
        if let Outcome::Won { mark, .. } = game.outcome() {
            assert_eq!(mark, computer, "perfect lost {game:?}");
            return (0, true);
        }
        if let Some(&known) = seen.get(&game) {
            return known;
        }
        let cells = match game.mover() == computer {
            true => Opponent::Perfect.candidates(game, false),
            false => game.free_cells().collect(),
        };
        let ends = cells.iter().map(|&cell| walk(game.after(game.mover(), cell).unwrap(), computer, seen));
        let result = ends.reduce(|a, b| (a.0.max(b.0), a.1 && b.1)).map_or((0, false), |(n, w)| (n + 1, w));
        seen.insert(game, result);
        result
    }

    /// Whether the mover can force a win in at most so many of their own moves.
    fn forces_win(game: Game, moves: u8) -> bool {
        let wins = |next: Game| match next.outcome() {
            Outcome::Playing => replies(next).all(|(_, after)| forces_win(after, moves - 1)),
            outcome => outcome != Outcome::Tie,
        };
        moves > 0 && replies(game).any(|(_, next)| wins(next))
    }

    #[test]
    fn classic_wins_else_blocks_else_plays_anywhere() {
        assert_eq!(positions().len(), 2 * 4520 - 1);
        for game in positions() {
            let choices = [game.mover(), game.mover().other()].map(|mark| gaps_in_lines_of(game, mark));
            let expected = choices.into_iter().find(|cells| !cells.is_empty());
            let expected = expected.unwrap_or_else(|| game.free_cells().collect());
            assert_eq!(Opponent::Classic.candidates(game, false), expected, "{game:?}");
        }
    }

    #[test]
    fn perfect_never_loses_as_either_player() {
        for computer in [Mark::O, Mark::X] {
            assert_eq!(walk(Game::default(), computer, &mut HashMap::new()), (9, false));
        }
        for cell in 0..9 {
            walk(Game::default().after(Mark::X, cell).unwrap(), Mark::O, &mut HashMap::new());
        }
    }

    #[test]
    fn perfect_wins_as_fast_as_can_be() {
        let mut seen = [HashMap::new(), HashMap::new()];
        for game in positions().into_iter().filter(|game| game.opener == Some(Mark::O)) {
            if let Some(fewest) = (1..=3).find(|&moves| forces_win(game, moves)) {
                let seen = &mut seen[game.mover() as usize];
                assert_eq!(walk(game, game.mover(), seen), (2 * fewest - 1, true), "{game:?}");
            }
        }
    }

    #[test]
    fn perfect_varies_among_equal_moves_and_a_seed_repeats() {
        let game = Game::default().after(Mark::O, 4).unwrap();
        let reply = |seed| Opponent::Perfect.choose(game, &mut StdRng::seed_from_u64(seed)).unwrap();
        assert_eq!((0..20).map(reply).collect::<HashSet<_>>(), HashSet::from([0, 2, 6, 8]));
        assert_eq!([1, 2, 3].map(reply), [1, 2, 3].map(reply));
    }

    #[test]
    fn easy_mostly_loses_to_a_player_who_only_completes_lines() {
        let rng = &mut StdRng::seed_from_u64(1);
        let child_wins = |_: &u32| {
            let mut game = Game::default();
            while !game.is_over() {
                let cell = match game.mover() {
                    Mark::O => Opponent::Easy.candidates(game, true).choose(rng).copied(),
                    Mark::X => Opponent::Easy.choose(game, rng),
                };
                game = game.after(game.mover(), cell.unwrap()).unwrap();
            }
            matches!(game.outcome(), Outcome::Won { mark: Mark::O, .. })
        };
        assert!((0..500).filter(child_wins).count() > 350);
    }
}
