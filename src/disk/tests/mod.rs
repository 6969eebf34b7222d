//! Single files, and what a whole process can meet. The keeper's tests have the folder's part in saving.

mod single_files;
#[cfg(target_os = "linux")]
mod whole_process;

use std::fs;

use super::*;
use crate::keeper::tests::{Home, texts_in};
