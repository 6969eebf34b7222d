//! Carries out the keeper's operations on the data folder, or on the files that `--record` names.
//!
//! | In the data folder | What it is |
//! |---|---|
//! | `games/` | A recording for each sheet. All else can be lost without losing a game. |
//! | `discarded/` | The bin. |
//! | `replaced/` | An empty file for each sheet in `games/` that is on [`Shelf::Replaced`]. |
//! | `latest` | [`Memo::Latest`] |
//! | `in-use` | An empty file, on which every open window has a shared lock. |
//!
//! A sheet's file is open only while it is written, so other programs may read, replace or delete it at any time.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::UNIX_EPOCH;

use super::files::{self, in_words, name_of};
use super::paths::Paths;
use crate::keeper::{Answer, Checksum, Date, Failure, Memo, Operation, Reply, SavedSheet, Shelf, names};

#[derive(Debug)]
pub struct Folder {
    paths: Paths,
    /// The first file for `--record`. The others lie beside it, and the pad is out of reach.
    recording: Option<PathBuf>,
    is_for_a_window: bool,
    lock: Option<File>,
}

impl Folder {
    pub fn of_pad(paths: Paths) -> Self {
        Self { paths, recording: None, is_for_a_window: false, lock: None }
    }

    /// Creates the recording's first file, which must not exist.
    pub fn of_recording(paths: Paths, path: &Path) -> io::Result<Self> {
        let first = path::absolute(path)?;
        let parent = fs::canonicalize(first.parent().unwrap_or(&first))?;
        let data = paths.data.as_ref().and_then(|data| fs::canonicalize(data).ok());
        if data.is_some_and(|data| parent.starts_with(data)) && !names::is_recording(&name_of(&first)) {
            return Err(io::Error::other("in the data folder, a recording's name must end in .ttt"));
        }
        File::create_new(&first)?;
        Ok(Self { recording: Some(first), ..Self::of_pad(Paths { data: None, ..paths }) })
    }

    /// Lets other windows know of this one, and returns whether it is the only one. Without a lock to be had,
    /// it says that it is, which loses nothing: a sheet that two windows add to is kept in both versions.
    pub fn join_windows(&mut self) -> bool {
        self.is_for_a_window = true;
        let open = |path| File::options().write(true).create(true).truncate(false).open(path).ok();
        self.lock = self.in_data("in-use").ok().and_then(open);
        self.lock.as_ref().is_none_or(|lock| {
            let is_alone = !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            let _ = (lock.unlock(), lock.try_lock_shared());
            is_alone
        })
    }

    /// The files that were written are synced all at once, which a disk does in little more time than one.
    pub fn carry_out(&mut self, operations: Vec<Operation>) -> Vec<Answer> {
        let steps = Vec::from_iter(operations.into_iter().map(|operation| self.begin(operation)));
        // The first write may have made the data folder.
        if self.is_for_a_window && self.lock.is_none() {
            self.join_windows();
        }
        let mut answers = Vec::new();
        let files = Vec::from_iter(steps.into_iter().map(|step| {
            let (answer, file) = step.map_or_else(|why| (Err(why), None), |(reply, file)| (Ok(reply), file));
            answers.push(answer);
            file
        }));
        thread::scope(|scope| {
            for (answer, file) in
                answers.iter_mut().zip(files).filter_map(|(answer, file)| Some((answer, file?)))
            {
                scope.spawn(move || *answer = file.sync_data().map(|()| Reply::Done).map_err(Failure::from));
            }
        });
        answers
    }

    /// Does all of an operation but sync the file that it wrote.
    fn begin(&self, operation: Operation) -> Result<(Reply, Option<File>), Failure> {
        let mut written = None;
        match operation {
            Operation::List => return Ok((Reply::Sheets(self.list()?), None)),
            Operation::Read(shelf, name) => {
                return Ok((Reply::Bytes(read(&self.path_of(shelf, &name)?)?), None));
            }
            Operation::ReadMemo(memo) => return Ok((Reply::Bytes(read(&self.path_of_memo(memo)?)?), None)),
            Operation::Append { name, date, after, bytes } => {
                written = Some(append(&self.path_of(Shelf::Pad, &name)?, date, after, &bytes)?);
            }
            Operation::Move { name, to: Shelf::Replaced, .. } => {
                let length = fs::metadata(self.path_of(Shelf::Pad, &name)?)?.len();
                File::create(with_its_folder(self.in_data("replaced")?.join(replaced_note(&name, length)))?)?;
            }
            Operation::Move { name, from, to } => self.move_sheet(&name, from, to)?,
            Operation::Remove(name) => fs::remove_file(self.path_of(Shelf::Bin, &name)?)?,
            Operation::WriteMemo(memo, bytes)
                if read(&self.path_of_memo(memo)?).is_ok_and(|it| it == bytes) => {}
            Operation::WriteMemo(memo, bytes) => {
                files::write_whole(&with_its_folder(self.path_of_memo(memo)?)?, &bytes)?;
            }
        }
        Ok((Reply::Done, written))
    }

    /// It opens none of the sheets.
    fn list(&self) -> Result<Vec<SavedSheet>, Failure> {
        if self.recording.is_some() {
            return Ok(Vec::new());
        }
        let replaced: HashSet<String> =
            names_in(&self.in_data("replaced")?).unwrap_or_default().into_iter().collect();
        let mut sheets = Vec::new();
        for shelf in [Shelf::Pad, Shelf::Bin] {
            let folder = self.folder_of(shelf)?;
            // The bin may have a namesake that was given a number after its `.ttt`.
            let is_sheet = |name: &String| match shelf {
                Shelf::Bin => {
                    names::is_recording(name.trim_end_matches(char::is_numeric).trim_end_matches('.'))
                }
                _ => names::is_recording(name),
            };
            for name in names_in(&folder)?.into_iter().filter(is_sheet) {
                let Some(file) = fs::metadata(folder.join(&name)).ok().filter(fs::Metadata::is_file) else {
                    continue;
                };
                let is_replaced = shelf == Shelf::Pad && replaced.contains(&replaced_note(&name, file.len()));
                let age = file
                    .modified()
                    .ok()
                    .and_then(|it| it.duration_since(UNIX_EPOCH).ok())
                    .unwrap_or_default();
                let date = Date::from_timestamp(age.as_secs().cast_signed(), 0).unwrap_or_default();
                sheets.push(SavedSheet {
                    shelf: if is_replaced { Shelf::Replaced } else { shelf },
                    name,
                    date,
                });
            }
        }
        Ok(sheets)
    }

    /// A sheet keeps its name in the bin, so that Undo finds it, and a namesake there takes another. In the
    /// pad it is the other way round, since a window may have the namesake open.
    fn move_sheet(&self, name: &str, from: Shelf, to: Shelf) -> Result<(), Failure> {
        let source = self.path_of(from, name)?;
        fs::metadata(&source)?;
        let mut target = with_its_folder(self.path_of(to, name)?)?;
        if target.exists() || (to == Shelf::Pad && !names::is_recording(name)) {
            let others = (2..u32::MAX).map(|number| target.with_file_name(names::numbered(name, number)));
            let free = { others }.find(|path| !path.exists()).ok_or(Failure::Changed)?;
            match to {
                Shelf::Bin if target.exists() => fs::rename(&target, free)?,
                _ => target = free,
            }
        }
        Ok(fs::rename(source, target)?)
    }

    /// A name that could lead out of its folder is no sheet's.
    fn path_of(&self, shelf: Shelf, name: &str) -> Result<PathBuf, Failure> {
        match &self.recording {
            _ if Path::new(name).file_name().is_none_or(|last| last != name) || name.contains('\0') => {
                Err(Failure::Missing)
            }
            // The first file's own name may not be Unicode.
            Some(first) if name_of(first) == name => Ok(first.clone()),
            Some(first) => Ok(first.with_file_name(name)),
            None => Ok(self.folder_of(shelf)?.join(name)),
        }
    }

    fn folder_of(&self, shelf: Shelf) -> Result<PathBuf, Failure> {
        if shelf == Shelf::Bin { self.in_data("discarded") } else { self.paths.sheets().ok_or_else(no_home) }
    }

    fn path_of_memo(&self, memo: Memo) -> Result<PathBuf, Failure> {
        match memo {
            Memo::Latest => self.in_data("latest"),
            Memo::Settings => self.paths.settings.clone().ok_or_else(no_home),
        }
    }

    fn in_data(&self, name: &str) -> Result<PathBuf, Failure> {
        self.paths.data.as_ref().map(|data| data.join(name)).ok_or_else(no_home)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => Self::Missing,
            ErrorKind::AlreadyExists => Self::Changed,
            _ => Self::Other(in_words(&error)),
        }
    }
}

fn no_home() -> Failure {
    Failure::Other("there is no home folder".to_owned())
}

/// Opening anything but a file, such as a pipe, could wait for ever.
fn if_a_file(path: &Path) -> Result<&Path, Failure> {
    if fs::metadata(path)?.is_file() { Ok(path) } else { Err(Failure::Changed) }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    Ok(files::read_bounded(if_a_file(path)?)?)
}

/// Of at most so many bytes. It is taken for every stroke, so it never holds the whole file.
fn checksum_of(path: &Path, most: usize) -> Result<Checksum, Failure> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(if_a_file(path)?)?.take(most as u64));
    let mut checksum = Checksum::default();
    while let part @ [_, ..] = file.fill_buf()? {
        let length = part.len();
        checksum = checksum.then(part);
        file.consume(length);
    }
    Ok(checksum)
}

/// A write that fails is taken back, so that the file never ends in half a record.
fn append(path: &Path, date: Date, after: Checksum, bytes: &[u8]) -> Result<File, Failure> {
    let is_new = match checksum_of(path, after.length + 1) {
        Err(Failure::Missing) if after.length == 0 => true,
        Err(failure) => return Err(failure),
        Ok(found) if found != after => return Err(Failure::Changed),
        _ if fs::metadata(path)?.permissions().readonly() => return Err(Failure::Changed),
        _ => false,
    };
    let path = with_its_folder(path.to_owned())?;
    let opened = File::options().write(true).create_new(is_new).open(&path);
    let mut file = opened.map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied if !is_new => Failure::Changed,
        // The keeper would take it for a missing sheet, and try one new name after another without a word.
        kind if is_new && kind != ErrorKind::AlreadyExists => Failure::Other(in_words(&error)),
        _ => error.into(),
    })?;
    if let Err(error) = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(bytes)) {
        let _ = if is_new { fs::remove_file(path) } else { file.set_len(after.length as u64) };
        return Err(error.into());
    }
    if is_new {
        // Some file systems take no dates. Then only a sheet with none in its name is listed under today's.
        let _ = file.set_modified(date.into());
    }
    Ok(file)
}

/// Makes the folder that a file is to go in.
fn with_its_folder(path: PathBuf) -> Result<PathBuf, Failure> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map(|()| path)
        .map_err(|error| Failure::Other(format!("its folder can't be made: {}", in_words(&error))))
}

/// The note holds the length too, so a sheet that someone has since mended or played on is listed again.
fn replaced_note(name: &str, length: u64) -> String {
    format!("{name}.{length}")
}

/// A folder that is yet to be made has no names.
fn names_in(folder: &Path) -> Result<Vec<String>, Failure> {
    let names = fs::read_dir(folder)
        .and_then(|entries| entries.map(|it| Ok(it?.file_name())).collect::<io::Result<Vec<_>>>());
    match names {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(Failure::Other(in_words(&error))),
        Ok(names) => Ok(names.into_iter().filter_map(|name| name.into_string().ok()).collect()),
    }
}
