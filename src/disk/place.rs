//! Where a run's new files go.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use super::files::{about, first_free, name_of};
use super::folder::{self, Folder};
use super::lock::Lock;

#[derive(Debug)]
pub enum Place {
    Pad(Folder),
    /// `--record`: the named file, then `NAME-2.ttt` and so on.
    Recording(Series),
    /// The user has no home.
    Nowhere,
}

#[derive(Debug)]
pub struct Series {
    first: PathBuf,
    /// The first file's lock, from its creation at start-up until a sheet is given that file.
    unused: Option<Lock>,
    /// The pad, if the series lies among its sheets, where other windows could take it up.
    within: Option<Folder>,
}

impl Place {
    /// Creates the recording's first file, which must not exist.
    pub fn recording(path: &Path, pad: Option<Folder>) -> io::Result<Self> {
        let first = path::absolute(path)?;
        let parent = fs::canonicalize(first.parent().unwrap_or(&first))?;
        let is_in_the_data_folder =
            |pad: &Folder| fs::canonicalize(pad.root()).is_ok_and(|it| parent.starts_with(it));
        if pad.as_ref().is_some_and(is_in_the_data_folder) && !folder::is_recording(&name_of(&first)) {
            return Err(io::Error::other("in the data folder, a recording's name must end in .ttt"));
        }
        let within = pad.filter(|pad| fs::canonicalize(pad.sheets()).is_ok_and(|sheets| sheets == parent));
        let mut series = Series { first, unused: None, within };
        let lock = series.create(&series.first).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => io::Error::other("the file exists. Record under another name"),
            _ => error,
        })?;
        series.unused = Some(lock);
        Ok(Self::Recording(series))
    }

    pub fn pad(&self) -> Option<&Folder> {
        if let Self::Pad(folder) = self { Some(folder) } else { None }
    }

    /// An empty file for one more sheet. An error names the place.
    pub fn new_file(&mut self) -> Result<(PathBuf, Lock), String> {
        match self {
            Self::Pad(folder) => folder.create().map_err(|why| about(&folder.sheets(), why)),
            Self::Recording(series) => series.next().map_err(|why| about(&series.first, why)),
            Self::Nowhere => Err("there is no home folder".to_owned()),
        }
    }
}

impl Series {
    fn next(&mut self) -> io::Result<(PathBuf, Lock)> {
        if let Some(lock) = self.unused.take() {
            return Ok((self.first.clone(), lock));
        }
        first_free(2, |number| {
            let mut name = self.first.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}.{}", folder::EXTENSION));
            let path = self.first.with_file_name(name);
            self.create(&path).map(|lock| (path, lock))
        })
    }

    fn create(&self, path: &Path) -> io::Result<Lock> {
        let lock = match &self.within {
            Some(pad) => pad.lock(&name_of(path)).ok_or(ErrorKind::AlreadyExists)?,
            None => Lock::default(),
        };
        File::create_new(path).map(|_| lock)
    }
}
