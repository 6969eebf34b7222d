//! The desktop's files: the [`Folder`] that carries out the keeper's operations, a [`Worker`] that has it do so
//! beside the pen, and single files that are read or exported.

mod files;
mod folder;
mod paths;
#[cfg(test)]
mod tests;
mod worker;

pub use files::{name_of, read_bounded, read_chosen, save_numbered, survive_size_limit, write_whole};
pub use folder::Folder;
pub use paths::Paths;
pub use worker::Worker;
