//! The errands that look through the store, and move sheets into the bin and out of it.

use super::errand::{Line, ROUND};
use super::names;
use super::news::Home;
use super::operation::{Failure, Memo, Operation, Reply, SavedSheet, SheetName, Shelf, bytes_or_none};

/// All the store's sheets and the unsaved ones, newest first, and why the store's are missing if they are.
pub async fn list(line: &Line, unsaved: Vec<SavedSheet>) -> (Vec<SavedSheet>, Option<String>) {
    let listed = line.ask(Operation::List).await;
    let failure = listed.as_ref().err().map(Failure::to_string);
    let mut sheets = listed.map(Reply::into_sheets).unwrap_or_default();
    sheets.retain(|sheet| sheet.shelf != Shelf::Pad || unsaved.iter().all(|it| it.name != sheet.name));
    sheets.extend(unsaved);
    names::put_in_order(&mut sheets);
    (sheets, failure)
}

/// The sheet that the memo gives. Only if it gives none are the sheets looked through, for the newest.
pub async fn find_home(line: &Line) -> Result<Home, Failure> {
    let memo = bytes_or_none(line.ask(Operation::ReadMemo(Memo::Latest)).await).unwrap_or_default();
    if memo.starts_with(b"{") {
        return Ok(Home::Unused(memo));
    }
    let read = async |name: SheetName| {
        let bytes = line.ask(Operation::Read(Shelf::Pad, name.clone())).await?.into_bytes();
        Ok(Home::Saved(name, bytes))
    };
    match read(String::from_utf8_lossy(&memo).trim().to_owned()).await {
        Err(Failure::Missing | Failure::Changed) => {}
        found => return found,
    }
    let sheets = line.ask(Operation::List).await?.into_sheets();
    match sheets.into_iter().filter(|sheet| sheet.shelf == Shelf::Pad).max_by_key(names::place_by_name) {
        Some(newest) => read(newest.name).await,
        None => Ok(Home::Nothing),
    }
}

/// A sheet that is held goes into the bin only if the store has all of that text, so it comes back whole.
pub async fn throw_away(line: &Line, name: SheetName, held: Option<Vec<u8>>) -> Result<(), String> {
    if let Some(text) = held {
        let stored = bytes_or_none(line.ask(Operation::Read(Shelf::Pad, name.clone())).await);
        if !stored.map_err(|why| why.to_string())?.starts_with(&text) {
            return Err("some of its ink is not saved yet".to_owned());
        }
    }
    move_sheet(line, name, Shelf::Pad, Shelf::Bin).await
}

/// A move that is said to have failed may have been made, so the list has the last word.
pub async fn move_sheet(line: &Line, name: SheetName, from: Shelf, to: Shelf) -> Result<(), String> {
    let Err(why) = line.ask(Operation::Move { name: name.clone(), from, to }).await else { return Ok(()) };
    let (sheets, _) = list(line, Vec::new()).await;
    let is_on = |shelf| sheets.iter().any(|sheet| sheet.shelf == shelf && sheet.name == name);
    if is_on(to) && !is_on(from) { Ok(()) } else { Err(why.to_string()) }
}

pub async fn remove_from_bin(line: &Line, names: Vec<SheetName>) -> Result<(), String> {
    for round in names.chunks(ROUND) {
        for answer in line.ask_all(round.iter().cloned().map(Operation::Remove)).await {
            bytes_or_none(answer).map_err(|why| why.to_string())?;
        }
    }
    Ok(())
}
