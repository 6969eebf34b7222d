//! Every stroke and click of a sheet, with the state that each stroke is in. It knows nothing of games.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::rc::Rc;

use kurbo::Point;

use super::ink_state::InkState;
use crate::ink::{Hand, SheetTime, Stroke, StrokeId};

/// A stroke's place in the order of drawing.
pub(super) type StrokePlace = usize;

/// A click that awaits its ruling.
#[derive(Clone, Copy, Debug)]
pub(super) struct Click {
    pub at: SheetTime,
    pub position: Point,
    /// How many strokes came before it.
    pub after: StrokePlace,
}

#[derive(Debug, Default)]
pub(super) struct Paper {
    strokes: Vec<(Rc<Stroke>, InkState)>,
    place_of: HashMap<StrokeId, StrokePlace>,
    /// An index of the strokes that aren't settled.
    unsettled: BTreeSet<(Hand, InkState, StrokePlace)>,
    /// Every hand that has drawn or clicked, with its waiting clicks, oldest first.
    hands: BTreeMap<Hand, VecDeque<Click>>,
}

impl Paper {
    /// Adds an unread stroke. Returns false, and does nothing, if its id is taken.
    pub fn add(&mut self, stroke: &Rc<Stroke>) -> bool {
        let (place, is_new) = (self.strokes.len(), !self.place_of.contains_key(&stroke.id));
        if is_new {
            self.place_of.insert(stroke.id, place);
            self.strokes.push((stroke.clone(), InkState::Gone));
            self.hands.entry(stroke.hand).or_default();
            self.set(place, InkState::Unread);
        }
        is_new
    }

    pub fn add_click(&mut self, hand: Hand, at: SheetTime, position: Point) {
        let after = self.strokes.len();
        self.clicks_mut(hand).push_back(Click { at, position, after });
    }

    pub fn first_click(&self, hand: Hand) -> Option<Click> {
        self.hands.get(&hand)?.front().copied()
    }

    pub fn clicks_mut(&mut self, hand: Hand) -> &mut VecDeque<Click> {
        self.hands.entry(hand).or_default()
    }

    pub fn hands(&self) -> impl Iterator<Item = Hand> {
        self.hands.keys().copied()
    }

    pub fn strokes(&self) -> &[(Rc<Stroke>, InkState)] {
        &self.strokes
    }

    pub fn place_of(&self, id: StrokeId) -> Option<StrokePlace> {
        self.place_of.get(&id).copied()
    }

    pub fn stroke(&self, id: StrokeId) -> Option<&(Rc<Stroke>, InkState)> {
        self.place_of(id).map(|place| &self.strokes[place])
    }

    /// Those of a hand's unsettled strokes whose states lie in a range, by state and then oldest first.
    pub fn unsettled(
        &self,
        hand: Hand,
        states: RangeInclusive<InkState>,
    ) -> impl DoubleEndedIterator<Item = StrokePlace> + use<'_> {
        let range = (hand, *states.start(), 0)..=(hand, *states.end(), StrokePlace::MAX);
        self.unsettled.range(range).map(|&(_, _, place)| place)
    }

    /// Puts a stroke in a state, and returns the one that it was in.
    pub fn set(&mut self, place: StrokePlace, new: InkState) -> InkState {
        let (stroke, state) = &mut self.strokes[place];
        let old = std::mem::replace(state, new);
        self.unsettled.remove(&(stroke.hand, old, place));
        self.unsettled.extend((!new.is_settled()).then_some((stroke.hand, new, place)));
        old
    }

    /// Drops a hand's unread strokes from this place on, and the clicks that came after the first of them.
    pub fn drop_unread(&mut self, hand: Hand, from: StrokePlace) {
        let unread = self.unsettled(hand, InkState::Unread..=InkState::Unread).rev();
        for place in Vec::from_iter(unread.take_while(|&place| place >= from)) {
            self.set(place, InkState::Gone);
        }
        let clicks = self.clicks_mut(hand);
        clicks.truncate(clicks.partition_point(|click| from > 0 && click.after <= from));
    }

    /// Ends every wait of a hand's, but for lines, and clears its refused ink away.
    pub fn move_on(&mut self, hand: Hand) {
        let waiting = self.unsettled(hand, InkState::Part..=InkState::Lone);
        for place in Vec::from_iter(waiting.chain(self.refused(hand))) {
            self.set(place, self.strokes[place].1.after_play_moved_on());
        }
    }

    /// A hand's refused strokes, mistake by mistake, oldest first.
    pub fn refused(&self, hand: Hand) -> impl DoubleEndedIterator<Item = StrokePlace> + use<'_> {
        let range = (hand, InkState::Line, StrokePlace::MAX)..(hand, InkState::Note, 0);
        self.unsettled.range(range).map(|&(_, _, place)| place)
    }
}
