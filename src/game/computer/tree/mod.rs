//! Ultimate, by Monte Carlo tree search: the moves whose playouts go best are looked at most, and a subtree whose
//! end is certain is solved and looked at no more.
//!
//! Its floats are only added, multiplied, divided and rooted, which every machine rounds alike.

mod guess;
mod position;

use std::ops::Range;

use super::appraisal::{Appraisal, Fate};
use super::thinking::Effort;
use crate::game::position::Game;
use crate::game::ultimate::cell_of;
use guess::Standing;
use position::{Dice, Move, Position};

/// How many playouts a move's first [guess](Standing::guess) counts for.
const GUESS_WEIGHT: u32 = 12;

/// How many playouts a move gets before its replies are told apart. Fewer make the tree larger and slower.
const PLAYOUTS_AT_A_LEAF: u32 = 3;

/// How far doubt about a move makes up for a poor mean. Higher, and the search is wider and shallower.
const CURIOSITY: f32 = 0.55;

/// The game must be an unfinished one of Ultimate. Each playout counts as a position. `tie` is what a tie is worth
/// to the mover, between -1 for a loss and 1 for a win.
pub(super) async fn appraise(game: Game, playouts: u32, seed: u64, tie: f32) -> Appraisal {
    let wins = |&cell: &_| game.is_won_by(game.mover(), cell);
    let best: Vec<_> = game.allowed_cells().filter(wins).collect();
    if !best.is_empty() {
        return Appraisal { best, fate: Some(Fate::Win), outlook: 100 };
    }
    let (root, mut effort) = (Position::of(game), Effort::of(playouts));
    let mut tree =
        Tree { nodes: Vec::with_capacity(2 * playouts as usize), path: Vec::new(), dice: Dice(seed) };
    tree.nodes.push(Node::new(Move::default(), 0.0));
    tree.expand(0, &root, -tie);
    while !effort.is_spent() && tree.nodes[0].fate.is_none() {
        tree.grow(root, -tie);
        effort.count_position();
        effort.pace().await;
    }
    tree.appraisal()
}

/// A move, and how it has gone for the player who makes it.
struct Node {
    played: Move,
    fate: Option<Fate>,
    /// From -1 for a loss to 1 for a win.
    mean: f32,
    visits: u32,
    /// One over the root of `visits`.
    doubt: f32,
    first_reply: u32,
    reply_count: u8,
}

impl Node {
    fn new(played: Move, guess: f32) -> Self {
        let doubt = (GUESS_WEIGHT as f32).sqrt().recip();
        Self { played, fate: None, mean: guess, visits: GUESS_WEIGHT, doubt, first_reply: 0, reply_count: 0 }
    }

    fn replies(&self) -> Range<usize> {
        self.first_reply as usize..self.first_reply as usize + usize::from(self.reply_count)
    }

    fn solve(&mut self, fate: Fate, tie: f32) {
        // A loss is below any mean, so that a lost move is never tried again.
        (self.fate, self.mean, self.doubt) = (Some(fate), [-2.0, tie, 2.0][fate as usize], 0.0);
    }

    fn count(&mut self, points: f32) {
        self.visits += 1;
        if self.fate.is_none() {
            let share = (self.visits as f32).recip();
            self.mean += (points - self.mean) * share;
            self.doubt = share.sqrt();
        }
    }
}

/// Each method's `tie` is what a tie is worth to the player who made the move that it begins at.
struct Tree {
    /// The root is first, and the replies to a move are side by side.
    nodes: Vec<Node>,
    /// From the root to the latest playout.
    path: Vec<usize>,
    dice: Dice,
}

impl Tree {
    /// Follows the most promising moves to the edge of the tree, plays out from there, and counts the result.
    fn grow(&mut self, mut position: Position, mut tie: f32) {
        let mut at = 0;
        self.path.clear();
        let fate = loop {
            self.path.push(at);
            if self.nodes[at].reply_count == 0 && self.nodes[at].fate.is_none() {
                if self.nodes[at].visits < GUESS_WEIGHT + PLAYOUTS_AT_A_LEAF {
                    break position.play_out(&mut self.dice).reversed();
                }
                self.expand(at, &position, tie);
            }
            if let Some(fate) = self.nodes[at].fate {
                break fate;
            }
            (at, tie) = (self.most_promising_reply(at), -tie);
            position.play(self.nodes[at].played);
        };
        let (mut points, mut is_solved) = ([-1.0, tie, 1.0][fate as usize], self.nodes[at].fate.is_some());
        while let Some(at) = self.path.pop() {
            is_solved = is_solved && self.try_to_solve(at, tie);
            self.nodes[at].count(points);
            (points, tie) = (-points, -tie);
        }
    }

    fn most_promising_reply(&self, at: usize) -> usize {
        let node = &self.nodes[at];
        let curiosity = CURIOSITY * (node.visits.ilog2() as f32).sqrt();
        let (mut best, mut most) = (0, f32::MIN);
        for (index, reply) in self.nodes[node.replies()].iter().enumerate() {
            let promise = reply.mean + curiosity * reply.doubt;
            (best, most) = std::hint::select_unpredictable(promise > most, (index, promise), (best, most));
        }
        node.replies().start + best
    }

    fn expand(&mut self, at: usize, position: &Position, tie: f32) {
        let (first, standing) = (self.nodes.len(), Standing::of(position));
        for reply in position.moves() {
            let mut next = *position;
            next.play(reply);
            let mut node = Node::new(reply, standing.guess(reply, &next));
            next.plain_fate().inspect(|fate| node.solve(fate.reversed(), -tie));
            self.nodes.push(node);
        }
        (self.nodes[at].first_reply, self.nodes[at].reply_count) =
            (first as u32, (self.nodes.len() - first) as u8);
        self.try_to_solve(at, tie);
    }

    /// A move is solved once a reply to it wins, or every reply is solved. Returns whether it is.
    fn try_to_solve(&mut self, at: usize, tie: f32) -> bool {
        let fates = self.nodes[self.nodes[at].replies()].iter().map(|reply| reply.fate);
        if let Some(best) = fates.clone().max().flatten()
            && (best == Fate::Win || fates.clone().all(|fate| fate.is_some()))
        {
            self.nodes[at].solve(best.reversed(), tie);
        }
        self.nodes[at].fate.is_some()
    }

    /// The best move is a proved win, or else the one looked at most that isn't lost, or else the one that held out longest.
    fn appraisal(&self) -> Appraisal {
        let moves = &self.nodes[self.nodes[0].replies()];
        let merit = |node: &&Node| (node.fate.unwrap_or(Fate::Tie), node.visits, (node.mean * 1e6) as i32);
        let best = moves.iter().max_by_key(merit).unwrap_or(&self.nodes[0]);
        Appraisal {
            best: vec![cell_of(best.played.small_board.into(), best.played.cell.into())],
            fate: self.nodes[0].fate.map(Fate::reversed),
            outlook: (100.0 * best.mean.clamp(-1.0, 1.0)) as i32,
        }
    }
}
