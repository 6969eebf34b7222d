//! The errands that pack the pad into one file, and add what is missing from such a file.

mod archive;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

pub use archive::{bytes_to_read, is_backup};

use super::errand::{Line, ROUND};
use super::names::{self, Naming};
use super::news::{Backup, Progress, Restored};
use super::operation::{Checksum, Failure, Operation, Reply, SavedSheet, Shelf, bytes_or_none};
use super::shelves;
use crate::formats::limits::BYTES;
use archive::{Archive, Packed, Packer};

/// Packs the pad, with these sheets as they are here and not as the store has them.
pub async fn back_up(line: &Line, unsaved: Vec<(SavedSheet, Vec<u8>)>) -> Result<Backup, String> {
    line.report(Progress::BackingUp(0));
    let mut sheets = stored_sheets(line).await?;
    sheets.retain(|sheet| sheet.shelf == Shelf::Pad && unsaved.iter().all(|(it, _)| it.name != sheet.name));
    let (mut packer, mut left_out) = (packed(&unsaved)?, Vec::new());
    for (done, round) in (0..).step_by(ROUND).zip(sheets.chunks(ROUND)) {
        line.report(Progress::BackingUp(100 * done / sheets.len()));
        for (sheet, answer) in round.iter().zip(line.ask_all(round.iter().map(read)).await) {
            let bytes = answer.map(Reply::into_bytes).map_err(|why| why.to_string());
            match bytes.and_then(|it| BYTES.check(it.len()).map(|()| it).map_err(|why| why.to_string())) {
                Ok(bytes) => packer.add(&sheet.name, sheet.date, &bytes)?,
                Err(why) => left_out.push((sheet.name.clone(), why)),
            }
        }
    }
    Ok(Backup { sheets: packer.sheets, zip: packer.finish()?, left_out })
}

/// A backup of just these sheets.
pub fn pack(sheets: &[(SavedSheet, Vec<u8>)]) -> Result<Backup, String> {
    Ok(Backup { zip: packed(sheets)?.finish()?, sheets: sheets.len(), left_out: Vec::new() })
}

fn packed(sheets: &[(SavedSheet, Vec<u8>)]) -> Result<Packer, String> {
    let mut packer = Packer::new();
    sheets.iter().try_for_each(|(sheet, bytes)| packer.add(&sheet.name, sheet.date, bytes))?;
    Ok(packer)
}

/// Nothing is written until all of the archive is known to be sound.
pub async fn restore(line: &Line, zip: Vec<u8>, mut naming: Naming) -> Restored {
    let mut restored = Restored::default();
    let outcome = async {
        line.report(Progress::Restoring(0));
        let archive = Archive::open(zip)?;
        let missing = find_missing(line, &archive).await?;
        restored.already_there = archive.sheets.len() - missing.len();
        for (done, round) in (0..).step_by(ROUND).zip(missing.chunks(ROUND)) {
            line.report(Progress::Restoring(40 + 60 * done / missing.len()));
            add(line, &archive, round, &mut naming, &mut restored.added).await?;
        }
        Ok(())
    };
    restored.failure = outcome.await.err();
    restored
}

/// A sheet is there if one in the pad begins with all its bytes, whatever their names: it may have been played
/// on since. Each of the pad's sheets stands for only one of the archive's.
async fn find_missing<'a>(line: &Line, archive: &'a Archive) -> Result<Vec<&'a Packed>, String> {
    let mut missing: HashMap<u64, Vec<&Packed>> = HashMap::new();
    for (done, round) in (0..).step_by(4 * ROUND).zip(archive.sheets.chunks(4 * ROUND)) {
        line.report(Progress::Restoring(20 * done / archive.sheets.len()));
        line.ask_all([]).await;
        for sheet in round {
            let whole = hashes_of_starts(&archive.unpack(sheet)?).pop().unwrap_or_default();
            missing.entry(whole).or_default().push(sheet);
        }
    }
    let mut sheets = stored_sheets(line).await?;
    sheets.retain(|sheet| sheet.shelf != Shelf::Bin);
    for (done, round) in (0..).step_by(ROUND).zip(sheets.chunks(ROUND)) {
        line.report(Progress::Restoring(20 + 20 * done / sheets.len()));
        for (sheet, answer) in round.iter().zip(line.ask_all(round.iter().map(read)).await) {
            let bytes =
                bytes_or_none(answer).map_err(|why| format!("a sheet of the pad can't be read: {why}"))?;
            let is_missing = |hash: &u64| missing.get(hash).is_some_and(|alike| !alike.is_empty());
            let longest = hashes_of_starts(&bytes).into_iter().rfind(is_missing);
            if let Some(alike) = longest.and_then(|hash| missing.get_mut(&hash)) {
                alike.swap_remove(alike.iter().position(|it| it.name == sheet.name).unwrap_or(0));
            }
        }
    }
    Ok(missing.into_values().flatten().collect())
}

/// A hash of the first line, one of the first two, and so on. No bytes count as one line.
fn hashes_of_starts(bytes: &[u8]) -> Vec<u64> {
    let mut hasher = DefaultHasher::new();
    let lines = bytes.split_inclusive(|byte| *byte == b'\n').chain(bytes.is_empty().then_some(bytes));
    let hash_so_far = |line| {
        hasher.write(line);
        hasher.finish()
    };
    lines.map(hash_so_far).collect()
}

/// Each sheet keeps its name if that is free and safe, and otherwise gets one with its date in it.
async fn add(
    line: &Line,
    archive: &Archive,
    sheets: &[&Packed],
    naming: &mut Naming,
    added: &mut usize,
) -> Result<(), String> {
    let mut left = sheets.to_vec();
    for is_first_try in [true, false] {
        let write = |sheet: &&Packed| {
            let keeps_name = is_first_try && names::is_our_kind(&sheet.name);
            let name = if keeps_name { sheet.name.clone() } else { naming.next(sheet.date) };
            let after = Checksum::default();
            archive.unpack(sheet).map(|bytes| Operation::Append { name, date: sheet.date, after, bytes })
        };
        let answers = line.ask_all(left.iter().map(write).collect::<Result<Vec<_>, _>>()?).await;
        *added += answers.iter().filter(|answer| answer.is_ok()).count();
        let mut failures = answers.iter().filter_map(|answer| answer.as_ref().err());
        if let Some(why) = failures.find(|why| **why != Failure::Changed || !is_first_try) {
            return Err(why.to_string());
        }
        left =
            left.into_iter().zip(answers).filter(|(_, answer)| answer.is_err()).map(|(it, _)| it).collect();
        if left.is_empty() {
            break;
        }
    }
    Ok(())
}

async fn stored_sheets(line: &Line) -> Result<Vec<SavedSheet>, String> {
    let (sheets, failure) = shelves::list(line, Vec::new()).await;
    failure.map_or(Ok(sheets), |why| Err(format!("the pad can't be read: {why}")))
}

fn read(sheet: &SavedSheet) -> Operation {
    Operation::Read(sheet.shelf, sheet.name.clone())
}
