//! The sheets that one file holds, and which of them is on top.

use std::collections::HashMap;

use super::log::Sheet;

/// Tells the sheets of one file apart.
pub type SheetNumber = u32;

/// The sheet that a file's records belong to until one says otherwise.
pub const FIRST_SHEET: SheetNumber = 1;

#[derive(Debug)]
pub struct Pile {
    /// In the order they were begun.
    sheets: Vec<Sheet>,
    place_of: HashMap<SheetNumber, usize>,
    top: SheetNumber,
}

impl Default for Pile {
    fn default() -> Self {
        Self { sheets: vec![Sheet::default()], place_of: HashMap::from([(FIRST_SHEET, 0)]), top: FIRST_SHEET }
    }
}

impl Pile {
    /// Every sheet, in the order they were begun.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn top_number(&self) -> SheetNumber {
        self.top
    }

    /// The top sheet's place among [`sheets`](Self::sheets).
    pub fn top_place(&self) -> usize {
        self.place_of[&self.top]
    }

    /// The number of the sheet at a place among [`sheets`](Self::sheets).
    pub fn number_at(&self, place: usize) -> SheetNumber {
        self.place_of
            .iter()
            .find(|(_, its_place)| **its_place == place)
            .map_or(self.top, |(number, _)| *number)
    }

    pub fn top(&self) -> &Sheet {
        &self.sheets[self.top_place()]
    }

    pub fn top_mut(&mut self) -> &mut Sheet {
        &mut self.sheets[self.place_of[&self.top]]
    }

    /// The top sheet, and the others in order.
    pub fn into_top_and_rest(mut self) -> (Sheet, Vec<Sheet>) {
        (self.sheets.remove(self.top_place()), self.sheets)
    }

    /// Puts a sheet on top. A number that is new begins a blank one.
    pub fn turn_to(&mut self, number: SheetNumber) {
        self.top = number;
        self.place_of.entry(number).or_insert_with(|| {
            self.sheets.push(Sheet::default());
            self.sheets.len() - 1
        });
    }
}
