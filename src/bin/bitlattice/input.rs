//! Reads a text file in pieces of whole lines.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{piece::Piece, pipe, pipeline::PIECE_BYTES};

/// A file or standard input, as an iterator of pieces.
pub struct Input {
    /// What to call it in messages.
    name: Arc<str>,
    /// Its size in bytes, if it has one.
    pub size: Option<u64>,
    /// `None` after the end or an error.
    reader: Option<Box<dyn Read + Send>>,
    longest_line: usize,
    /// How much to read at a time.
    piece_bytes: usize,
    next_line: u64,
    /// The start of a line whose end has not been read.
    unfinished: Vec<u8>,
}

impl Input {
    /// Opens a file, or standard input for none or `-`. A right line has `usual_line` bytes before any spacing.
    pub fn open(path: Option<&Path>, usual_line: usize) -> anyhow::Result<Self> {
        let (name, size, bytes): (_, _, Box<dyn Read + Send>) = match path.filter(|&path| path != Path::new("-")) {
            Some(path) => {
                let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
                let size = file.metadata().ok().filter(|found| found.is_file()).map(|found| found.len());
                (path.display().to_string(), size, Box::new(file))
            }
            None => {
                pipe::widen(io::stdin());
                ("standard input".to_owned(), None, Box::new(io::stdin()))
            }
        };
        let reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let longest_line = (8 * usual_line).max(1 << 20);
        Ok(Self {
            name: name.into(),
            size,
            reader: Some(Box::new(reader)),
            longest_line,
            piece_bytes: PIECE_BYTES,
            next_line: 1,
            unfinished: Vec::new(),
        })
    }

    /// Reads a multiple of this many bytes at a time, so that the pieces of a tidy file hold whole blocks of lines.
    pub fn in_blocks_of(self, bytes: usize) -> Self {
        Self { piece_bytes: PIECE_BYTES.next_multiple_of(bytes), ..self }
    }

    /// The board to draw, of a file that must hold exactly one. `read` gives the board on a line, if it has one.
    pub fn only_board<T>(self, read: impl Fn(&[u8]) -> anyhow::Result<Option<T>>) -> anyhow::Result<T> {
        let (name, mut only) = (self.name.clone(), None);
        for piece in self {
            piece?.read_lines(|line| {
                let is_second = read(line)?.is_some_and(|board| only.replace(board).is_some());
                ensure!(!is_second, "a picture holds one board, and this is a second: give it one line");
                Ok(())
            })?;
        }
        only.with_context(|| format!("{name} has no board to draw"))
    }

    fn read_piece(&mut self, mut reader: Box<dyn Read + Send>) -> anyhow::Result<Piece> {
        let mut text = std::mem::take(&mut self.unfinished);
        loop {
            let before = text.len();
            text.resize(before + self.piece_bytes, 0);
            let read = fill(&mut reader, &mut text[before..]).with_context(|| format!("cannot read {}", self.name))?;
            text.truncate(before + read);
            let at_end = read < self.piece_bytes;
            if let Some(start) = self.overlong_line(&text) {
                // The lines before it are dealt with first.
                if start > 0 {
                    (self.unfinished, self.reader) = (text.split_off(start), Some(reader));
                    break;
                }
                let cause = format!("the line is over {} bytes long: put one board on each line", self.longest_line);
                return Err(self.numbered(text).fault(0, cause));
            }
            if at_end {
                break;
            }
            if let Some(last_end) = memchr::memrchr(b'\n', &text[before..]) {
                (self.unfinished, self.reader) = (text.split_off(before + last_end + 1), Some(reader));
                break;
            }
        }
        Ok(self.numbered(text))
    }

    fn numbered(&mut self, text: Vec<u8>) -> Piece {
        let first_line = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', &text).count() as u64;
        Piece { file: self.name.clone(), first_line, text }
    }

    /// Where the first line that is too long starts.
    fn overlong_line(&self, text: &[u8]) -> Option<usize> {
        let mut start = 0;
        while let Some(last_end) = memchr::memrchr(b'\n', text.get(start..=start + self.longest_line)?) {
            start += last_end + 1;
        }
        Some(start)
    }
}

/// Reads until the buffer is full or the input ends, and gives how much that was.
fn fill(reader: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < buffer.len() {
        match reader.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(read) => filled += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(filled)
}

impl Iterator for Input {
    type Item = anyhow::Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        self.reader.take().map(|reader| self.read_piece(reader))
    }
}
