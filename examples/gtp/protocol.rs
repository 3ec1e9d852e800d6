//! The lines of the Go Text Protocol, version 2, as Gunnar Farnebäck specifies them:
//! <https://www.lysator.liu.se/~gunnar/gtp/>.

use std::io::{self, BufRead, Read, Write};

use bitlattice::games::{Colour, IllegalMove};
use bitlattice::notation::NameError;

/// No more of a line than this many bytes is kept.
const LONGEST_LINE: usize = 1 << 16;

/// UTF-8's and UTF-16's. The zero bytes of UTF-16 are control characters, so the rest of it reads as ASCII.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

/// The answer to a command. An empty line would end it, so it has none but the first.
pub type Reply = Result<String, Failure>;

/// Why a command failed. Front ends compare these words with the specification's.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("unknown command")]
    Unknown,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("illegal move: {0}")]
    IllegalMove(#[from] IllegalMove),
    #[error("{0}")]
    Other(&'static str),
}

impl From<NameError> for Failure {
    fn from(error: NameError) -> Self {
        if matches!(error, NameError::OffBoard { .. }) { IllegalMove::OffBoard.into() } else { Self::Syntax }
    }
}

/// The arguments of a command that takes just `N`.
pub fn exactly<'a, const N: usize>(arguments: &[&'a str]) -> Result<[&'a str; N], Failure> {
    arguments.try_into().map_err(|_| Failure::Syntax)
}

/// Whether a word is the protocol's `int`, which has no sign.
pub fn is_int(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads the protocol's `color`.
pub fn read_colour(word: &str) -> Result<Colour, Failure> {
    match &*word.to_ascii_lowercase() {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => Err(Failure::Syntax),
    }
}

/// Gives each command's name and arguments to `answer`, and writes the reply with the command's id.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(&str, &[&str]) -> Reply,
) -> io::Result<()> {
    while let Some((line, is_whole)) = read_line(&mut input)? {
        let words: Vec<_> = line.split_ascii_whitespace().collect();
        let (id, command) = match &words[..] {
            [] if is_whole => continue,
            [id, command @ ..] if is_int(id) => (*id, command),
            command => ("", command),
        };
        let reply = match command {
            _ if !is_whole => Err(Failure::Other("line too long")),
            [name, arguments @ ..] => answer(name, arguments),
            [] => Err(Failure::Unknown),
        };
        match reply {
            Ok(text) => write!(output, "={id} {text}\n\n"),
            Err(failure) => write!(output, "?{id} {failure}\n\n"),
        }?;
        output.flush()?;
        if is_whole && command == ["quit"] {
            break;
        }
    }
    Ok(())
}

/// The next line, less its comment and all control characters but tabs, and whether that was short enough to keep.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<(String, bool)>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_cut = bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let unmarked = BYTE_ORDER_MARKS.iter().find_map(|&mark| bytes.strip_prefix(mark)).unwrap_or(&bytes);
    let is_kept = |&character: &char| character == '\t' || !character.is_ascii_control();
    let line = String::from_utf8_lossy(unmarked).chars().take_while(|&c| c != '#').filter(is_kept).collect();
    Ok(Some((line, !is_cut || bytes.contains(&b'#'))))
}
