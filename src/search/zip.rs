//! Unpacks a zip's files, within limits and a piece at a time. rawzip reads the format.

use crate::constants::limits;
use crate::{Error, ErrorKind};
use flate2::read::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{
    CompressionMethod, Crc32, RangeReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipFileHeaderRecord, ZipLocator, ZipVerification,
};
use std::io::Read;

/// How many bytes one step unpacks, at most.
const STEP: u64 = 1 << 18;

pub(crate) struct ZipEntry {
    pub name: Vec<u8>,
    /// Whether the zip says so of the name. Otherwise its charset has to be guessed.
    pub is_utf8: bool,
    pub claimed: ZipVerification,
    is_encrypted: bool,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

impl ZipEntry {
    fn new(header: &ZipFileHeaderRecord) -> Self {
        let name = header.file_path().as_bytes();
        // Info-ZIP's field has a version, the checksum of the name that it stands for, and that name in UTF-8.
        let field = header.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
        let unicode =
            field.and_then(|(_, data)| data.get(1..)?.strip_prefix(&rawzip::crc32(name).to_le_bytes()));
        Self {
            name: unicode.unwrap_or(name).to_vec(),
            is_utf8: unicode.is_some() || header.flags().is_utf8() || name.is_ascii(),
            claimed: ZipVerification {
                crc: header.crc32(),
                uncompressed_size: header.uncompressed_size_hint(),
            },
            is_encrypted: header.flags().is_encrypted(),
            method: header.compression_method(),
            place: header.wayfinder(),
        }
    }
}

pub(crate) struct Zip<R> {
    pub entries: Vec<ZipEntry>,
    archive: ZipArchive<R>,
    /// Of all the files so far, since any of them may lie about its size.
    unpacked_bytes: usize,
}

/// One file of a zip, as far as it has been unpacked.
pub(crate) struct ZipFile {
    reader: Box<dyn Read>,
    claimed: ZipVerification,
    checksum: Crc32,
    size: u64,
}

fn bad_zip(message: &str) -> Error {
    Error::new(ErrorKind::BadZip, message)
}

fn damaged_file<Cause>(_: Cause) -> Error {
    bad_zip("This file of the zip is damaged.")
}

fn check_size(bytes: u64) -> Result<(), Error> {
    let message = || format!("Too large: a zip may unpack to at most {}.", limits::INPUT_IN_WORDS);
    if bytes > limits::INPUT_BYTES as u64 { Err(Error::new(ErrorKind::TooLarge, message())) } else { Ok(()) }
}

impl<R: ReaderAt + Clone + 'static> Zip<R> {
    /// Reads the list of files, and refuses a zip that says that it is too large.
    pub fn new(bytes: R, length: u64) -> Result<Self, Error> {
        let damaged_list = || bad_zip("The zip’s list of files is damaged.");
        let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let archive = ZipLocator::new()
            .locate_in_reader(bytes, &mut buffer, length)
            .map_err(|_| bad_zip("The zip is damaged or cut short."))?;
        let mut headers = archive.entries(&mut buffer);
        let mut entries = Vec::new();
        let mut size = 0;
        let mut room = length;
        while let Some(header) = headers.next_entry().map_err(|_| damaged_list())? {
            size = header.uncompressed_size_hint().saturating_add(size);
            check_size(size)?;
            // Files that overlap would have the same bytes unpacked over and over.
            room = room.checked_sub(header.compressed_size_hint()).ok_or_else(damaged_list)?;
            entries.push(ZipEntry::new(&header));
        }
        Ok(Self { entries, archive, unpacked_bytes: 0 })
    }

    pub fn open(&self, index: usize) -> Result<ZipFile, Error> {
        let entry = self.entries.get(index).ok_or(()).map_err(damaged_file)?;
        if entry.is_encrypted {
            return Err(bad_zip("This file of the zip needs a password. Unpack it first."));
        }
        let (start, end) = self.archive.get_entry(entry.place).map_err(damaged_file)?.compressed_data_range();
        let packed = RangeReader::new(self.archive.get_ref().clone(), start..end);
        let reader: Box<dyn Read> = match entry.method {
            CompressionMethod::DEFLATE if start < end => Box::new(DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE | CompressionMethod::STORE => Box::new(packed),
            _ => {
                return Err(bad_zip(
                    "This file of the zip is packed by a method other than deflate. Unpack it first.",
                ));
            }
        };
        Ok(ZipFile { reader, claimed: entry.claimed, checksum: Crc32::new(), size: 0 })
    }

    /// Gives `write` the file's next bytes and their offset, unless they lie past its claimed size. Returns whether
    /// there is more to do. An error of the kind `TooLarge` is the whole zip's.
    pub fn step(&mut self, file: &mut ZipFile, write: impl FnOnce(u64, &[u8])) -> Result<bool, Error> {
        let mut piece = Vec::with_capacity(file.claimed.uncompressed_size.min(STEP) as usize);
        let outcome = file.reader.by_ref().take(STEP).read_to_end(&mut piece);
        self.unpacked_bytes += piece.len();
        check_size(self.unpacked_bytes as u64)?;
        let length = outcome.map_err(damaged_file)? as u64;
        if file.size + length <= file.claimed.uncompressed_size {
            file.checksum.update(&piece);
            write(file.size, &piece);
        }
        file.size += length;
        if length < STEP {
            let found = ZipVerification { crc: file.checksum.checksum(), uncompressed_size: file.size };
            file.claimed.valid(found).map_err(damaged_file)?;
        }
        Ok(length == STEP)
    }
}
