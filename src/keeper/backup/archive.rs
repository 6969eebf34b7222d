//! A backup as a file: an ordinary `.zip`, with nothing in it but recordings.

use std::error::Error;
use std::io::{Read, Write};

use chrono::NaiveDate;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive};

use crate::formats::limits::BYTES;
use crate::formats::printable;
use crate::keeper::names;
use crate::keeper::operation::{Date, SheetName};

const MOST_SHEETS: usize = 50_000;
const MOST_PACKED: u64 = 512 << 20;
const MOST_UNPACKED: u64 = 2 << 30;

const DAMAGED: &str = "the backup is damaged or cut off";

/// Whether a file that begins so is meant as a backup, and not as a recording or InkML.
pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// How much to read of a file that begins so and has this size: one byte past its limit, which is enough for
/// its reader to refuse it. A backup that is known to be too large is refused unread.
pub fn bytes_to_read(start: &[u8], size: u64) -> Result<u64, String> {
    if is_backup(start) { check_limits(0, size, 0).map(|()| MOST_PACKED + 1) } else { Ok(BYTES.most + 1) }
}

/// Whatever is written can be restored, so both are held to the same limits.
fn check_limits(sheets: usize, packed: u64, unpacked: u64) -> Result<(), String> {
    let (most, of) = match () {
        () if sheets > MOST_SHEETS => (MOST_SHEETS as u64, "sheets"),
        () if packed > MOST_PACKED => (MOST_PACKED >> 20, "MiB"),
        () if unpacked > MOST_UNPACKED => (MOST_UNPACKED >> 20, "MiB unpacked"),
        () => return Ok(()),
    };
    Err(format!("it is past a backup's limit of {most} {of}"))
}

pub struct Packer {
    zip: ZipArchiveWriter<Vec<u8>>,
    pub sheets: usize,
    unpacked: u64,
}

impl Packer {
    pub fn new() -> Self {
        Self { zip: ZipArchiveWriter::new(Vec::new()), sheets: 0, unpacked: 0 }
    }

    pub fn add(&mut self, name: &str, date: Date, bytes: &[u8]) -> Result<(), String> {
        let name =
            if names::is_recording(name) { name.to_owned() } else { format!("{name}{}", names::SUFFIX) };
        // On Linux these are letters like any other, and elsewhere they make a path.
        let name = name.replace(['\\', ':'], "-");
        let mut write = || -> Result<(), Box<dyn Error>> {
            let file =
                self.zip.new_file(name.as_str()).last_modified(UtcDateTime::from_unix(date.timestamp()));
            let (mut entry, counter) = file.compression_method(CompressionMethod::DEFLATE).start()?;
            let mut writer = counter.wrap(DeflateEncoder::new(&mut entry, Compression::new(2)));
            writer.write_all(bytes)?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            Ok(entry.finish(descriptor).map(drop)?)
        };
        write().map_err(|why| why.to_string())?;
        (self.sheets, self.unpacked) = (self.sheets + 1, self.unpacked + bytes.len() as u64);
        check_limits(self.sheets, self.zip.stream_offset(), self.unpacked)
    }

    pub fn finish(self) -> Result<Vec<u8>, String> {
        let zip = self.zip.finish().map_err(|why| why.to_string())?;
        check_limits(self.sheets, zip.len() as u64, self.unpacked).map(|()| zip)
    }
}

pub struct Archive {
    zip: ZipSliceArchive<Vec<u8>>,
    pub sheets: Vec<Packed>,
}

/// One sheet of an archive.
pub struct Packed {
    pub name: SheetName,
    pub date: Date,
    is_deflated: bool,
    place: ZipArchiveEntryWayfinder,
}

impl Archive {
    /// Reads only the table of contents, so an archive that is past a limit is refused at once.
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        check_limits(0, bytes.len() as u64, 0)?;
        let why_not = if is_backup(&bytes) { DAMAGED } else { "it is not a .zip file" };
        let zip = ZipArchive::from_slice(bytes).map_err(|_| why_not)?;
        let (mut sheets, mut unpacked) = (Vec::new(), 0);
        for entry in zip.entries() {
            let entry = entry.map_err(|_| DAMAGED)?;
            let name = String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned();
            let is_deflated = entry.compression_method() == CompressionMethod::DEFLATE;
            let fault = match () {
                () if name.contains(['/', '\\', ':']) => "has a path in its name",
                () if !names::is_recording(&name) => "is not a recording",
                () if entry.uncompressed_size_hint() > BYTES.most => "is larger than a recording may be",
                () if entry.flags().is_encrypted() => "needs a password",
                () if !is_deflated && entry.compression_method() != CompressionMethod::STORE => {
                    "is compressed by another method than Deflate"
                }
                () => "",
            };
            if !fault.is_empty() {
                return Err(format!("its entry \"{:.60}\" {fault}", printable(&name)));
            }
            let time = entry.last_modified();
            let day = NaiveDate::from_ymd_opt(time.year().into(), time.month().into(), time.day().into());
            let time = day.and_then(|it| {
                it.and_hms_opt(time.hour().into(), time.minute().into(), time.second().into())
            });
            let date = names::date_in(&name)
                .or(time.and_then(|it| names::if_likely(it.and_utc())))
                .unwrap_or_default();
            sheets.push(Packed { name, date, is_deflated, place: entry.wayfinder() });
            // Entries may share their packed bytes, and those take time even if they unpack to nothing.
            unpacked += entry.uncompressed_size_hint().max(entry.compressed_size_hint().min(MOST_UNPACKED));
            check_limits(sheets.len(), 0, unpacked)?;
        }
        if zip.entries_hint() != sheets.len() as u64 {
            return Err(DAMAGED.to_owned());
        }
        Ok(Self { zip, sheets })
    }

    /// It unpacks no more than the table of contents promised, and checks the sum.
    pub fn unpack(&self, sheet: &Packed) -> Result<Vec<u8>, String> {
        let entry = self.zip.get_entry(sheet.place).map_err(|_| DAMAGED)?;
        let source: Box<dyn Read> = if sheet.is_deflated {
            Box::new(DeflateDecoder::new(entry.data()))
        } else {
            Box::new(entry.data())
        };
        let (mut bytes, most) = (Vec::new(), sheet.place.uncompressed_size_hint());
        entry.verifying_reader(source.take(most + 1)).read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
        if bytes.len() as u64 == most { Ok(bytes) } else { Err(DAMAGED.to_owned()) }
    }
}
