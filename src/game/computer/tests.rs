use std::collections::{HashMap, HashSet};

use super::*;
use crate::game::tests::{lines, played, played_ultimate, positions, replies, sizes, worth};
use crate::game::{Mark, Outcome};

fn appraised(game: Game, positions: u32) -> Appraisal {
    Thinking::new(appraise(game, positions, 1)).finish()
}

/// The moves that are equally good in a level's eyes.
fn candidates(level: Opponent, game: Game, is_alert: bool) -> Vec<Cell> {
    match level.approach(game, is_alert) {
        Approach::Among(cells) => cells,
        Approach::Search(positions) => appraised(game, positions).best,
    }
}

/// What a short search finds, so that the tests are quick.
fn searched(game: Game) -> Vec<Cell> {
    appraised(game, 3_000).best
}

/// After so many moves at random, unless the game has ended.
fn late_in(mut game: Game, moves: usize, rng: &mut StdRng) -> Option<Game> {
    for _ in 0..moves {
        game = replies(game).choose(rng)?.1;
    }
    (!game.is_over()).then_some(game)
}

fn gaps_in_lines_of(game: Game, mark: Mark) -> Vec<Cell> {
    let lacks_one =
        |line: &Vec<Cell>| line.iter().filter(|&&cell| game.mark_in(cell) != Some(mark)).count() == 1;
    let lines: Vec<_> = lines(game.size()).into_iter().filter(lacks_one).collect();
    game.allowed_cells().filter(|cell| lines.iter().any(|line| line.contains(cell))).collect()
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
        true => candidates(Opponent::Perfect, game, false),
        false => game.allowed_cells().collect(),
    };
    let ends = cells.iter().map(|&cell| walk(game.after(game.mover(), cell).unwrap(), computer, seen));
    let result = ends.reduce(|a, b| (a.0.max(b.0), a.1 && b.1)).map_or((0, false), |(n, w)| (n + 1, w));
    seen.insert(game, result);
    result
}

#[track_caller]
fn assert_classic(game: Game) {
    let choices = [game.mover(), game.mover().other()].map(|mark| gaps_in_lines_of(game, mark));
    let expected = choices.into_iter().find(|cells| !cells.is_empty());
    let expected = expected.unwrap_or_else(|| game.allowed_cells().collect());
    assert_eq!(candidates(Opponent::Classic, game, false), expected, "{game:?}");
}

#[test]
fn classic_wins_else_blocks_else_plays_anywhere() {
    let positions = positions();
    assert_eq!(positions.len(), 2 * 4520 - 1);
    positions.into_iter().for_each(assert_classic);
}

#[test]
fn classic_keeps_its_rule_up_to_four_in_a_row() {
    let rng = &mut StdRng::seed_from_u64(1);
    for mut game in sizes().flat_map(|size| [Game::new(size); 2]).filter(|game| game.rules().run() < 5) {
        while !game.is_over() {
            assert_classic(game);
            game = replies(game).choose(rng).unwrap().1;
        }
        assert_eq!(Opponent::Classic.choose(game, rng), None);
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
fn on_3x3_perfect_picks_among_just_the_fastest_wins_or_slowest_losses() {
    let mut known = HashMap::new();
    for game in positions() {
        let most = worth(game, &mut known);
        let best = replies(game).filter(|&(_, next)| -worth(next, &mut known) == most);
        let best: Vec<Cell> = best.map(|(cell, _)| cell).collect();
        assert_eq!(candidates(Opponent::Perfect, game, false), best, "{game:?}");
    }
}

#[test]
fn on_a_large_board_perfect_makes_an_open_three_and_stops_one() {
    let size = Size::new(6, 6).unwrap();
    assert_eq!(searched(played(size, &[14, 0, 15, 35])), [13, 16]);
    let defences = searched(played(size, &[14, 0, 15]));
    assert!(!defences.is_empty() && defences.iter().all(|cell| [13, 16].contains(cell)), "{defences:?}");
}

#[test]
fn even_a_short_search_holds_classic_off_on_every_size() {
    let rng = &mut StdRng::seed_from_u64(1);
    for mut game in sizes().filter(|size| size.cells() <= 36).map(Game::new) {
        while !game.is_over() {
            let searches = game.mover() == Mark::O && game.completions(Mark::O).is_empty();
            let cell = if searches {
                searched(game).choose(rng).copied()
            } else {
                Opponent::Classic.choose(game, rng)
            };
            game = game.after(game.mover(), cell.unwrap()).unwrap();
        }
        assert!(!matches!(game.outcome(), Outcome::Won { mark: Mark::X, .. }), "{game:?}");
    }
}

#[test]
fn a_seed_gives_one_game_on_every_machine() {
    let rng = &mut StdRng::seed_from_u64(7);
    let mut cells = Vec::new();
    for opponent in [Opponent::Classic, Opponent::Perfect, Opponent::Easy, Opponent::Perfect] {
        cells.extend(opponent.choose(played(Size::new(5, 5).unwrap(), &cells), rng));
    }
    assert_eq!(cells, [3, 12, 7, 6]);
}

#[test]
fn only_3x3_is_proved_safe() {
    assert_eq!(
        sizes().filter(|&size| Opponent::Perfect.is_unbeatable_on(size)).collect::<Vec<_>>(),
        [Size::default()]
    );
    assert!(!Opponent::Classic.is_unbeatable_on(Size::default()));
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
                Mark::O => candidates(Opponent::Easy, game, true).choose(rng).copied(),
                Mark::X => Opponent::Easy.choose(game, rng),
            };
            game = game.after(game.mover(), cell.unwrap()).unwrap();
        }
        matches!(game.outcome(), Outcome::Won { mark: Mark::O, .. })
    };
    assert!((0..500).filter(child_wins).count() > 350);
}

#[test]
fn the_lower_levels_play_the_large_games_legally() {
    let rng = &mut StdRng::seed_from_u64(1);
    for level in [Opponent::Easy, Opponent::Classic, Opponent::Clever] {
        for mut game in [played_ultimate(&[]), Game::new(Size::new(7, 7).unwrap())] {
            while let Some(cell) = level.choose(game, rng) {
                game = game.after(game.mover(), cell).unwrap();
            }
            assert!(game.is_over());
        }
    }
}

#[test]
fn on_3x3_clever_always_blocks_but_may_overlook_a_fork() {
    let (forking, threatening) = (played(Size::default(), &[0, 4, 8]), played(Size::default(), &[0, 4, 1]));
    assert_eq!(candidates(Opponent::Clever, forking, true), [1, 3, 5, 7]);
    assert!(candidates(Opponent::Clever, forking, false).contains(&2));
    assert_eq!([true, false].map(|is_alert| candidates(Opponent::Clever, threatening, is_alert)), [[2], [2]]);
}

#[test]
fn what_a_search_proves_is_what_every_game_from_there_shows() {
    let rng = &mut StdRng::seed_from_u64(1);
    let size = |side| Game::new(Size::new(side, side).unwrap());
    for (empty, moves, tries) in [(size(4), 9, 30), (size(7), 42, 150), (played_ultimate(&[]), 62, 150)] {
        let mut proved = HashSet::new();
        for game in (0..tries).filter_map(|_| late_in(empty, moves, rng)).collect::<Vec<_>>() {
            let (Appraisal { best, fate: Some(fate), .. }, known) =
                (appraised(game, 2_000), &mut HashMap::new())
            else {
                continue;
            };
            let kept = -worth(game.after(game.mover(), best[0]).unwrap(), known).signum();
            assert_eq!([worth(game, known).signum(), kept], [fate as i32 - 1; 2], "{game:?}");
            proved.insert(fate as i32);
        }
        assert!(proved.len() > 1, "{empty:?}");
    }
}

#[test]
fn in_five_in_a_row_it_proves_a_win_by_two_open_threes_and_stops_the_same() {
    let (size, crossing) = (Size::new(15, 15).unwrap(), [110, 0, 111, 14, 82, 210, 97]);
    let attack = appraised(played(size, &[&crossing[..], &[224]].concat()), 5_000);
    assert_eq!(attack.fate, Some(Fate::Win));
    let open_three = played(size, &[110, 0, 111, 14, 112]);
    assert!([109, 113].contains(&searched(open_three)[0]));
    assert!(candidates(Opponent::Classic, open_three, false).iter().all(|cell| (108..=114).contains(cell)));
}

#[test]
fn a_long_search_comes_in_slices_and_a_seed_gives_one_answer_on_every_machine() {
    let five = played(Size::new(15, 15).unwrap(), &[112, 96, 98]);
    let answers = [five, played_ultimate(&[40, 30])].map(|game| {
        let (mut thinking, mut slices) = (Thinking::new(appraise(game, 10_000, 1)), 1);
        let Appraisal { best, outlook, .. } = loop {
            match thinking.step() {
                Ok(appraisal) => break appraisal,
                Err(rest) => (thinking, slices) = (rest, slices + 1),
            }
        };
        assert!(slices >= 19, "{slices}");
        (best[0], outlook)
    });
    assert_eq!(answers, [(84, -29), (20, 13)]);
}

#[test]
fn in_ultimate_the_computer_dislikes_a_tie_and_the_coach_does_not() {
    let rng = &mut StdRng::seed_from_u64(1);
    let late = (0..150).filter_map(|_| late_in(played_ultimate(&[]), 62, rng));
    let tied = { late }.find(|&game| appraised(game, 2_000).fate == Some(Fate::Tie)).unwrap();
    let outlook = |tie| Thinking::new(search(tied, 2_000, 0, tie)).finish().outlook;
    assert_eq!([appraised(tied, 2_000).outlook, outlook(TIE_WORTH)], [0, -40]);
}
