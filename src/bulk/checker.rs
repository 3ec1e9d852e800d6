//! Checks many lines of position text against a rule.

use alloc::vec::Vec;

use super::Apart;
use super::lines::{Forms, Lines};
use super::sliced::Graph;
use crate::bits::lanes::{LANES, Lanes};
use crate::bits::words;
use crate::board::{Board, Id};
use crate::notation::{ParseError, Position, PositionText, label::OTHERS, spacing::without_spacing};

/// Fewer lines than this are cheaper to read one by one than as a block.
const FEWEST_LINES: usize = 32;

/// A block of longer lines leaves the cache, and the reader of single lines is then faster.
const MOST_CELLS: usize = 2048;

/// Checks whole files of position text. It gives what [`PositionText::read`] and [`Apart::first_clash`] would on each
/// line, and on small boards is many times faster.
///
/// ```
/// use bitlattice::{bulk::Checker, prelude::*};
///
/// let (checker, mut clashes) = (Checker::new(&Square::<2>, "XO".parse()?), Vec::new());
/// let checked = checker.report(b"# two boards\nX./.O\n.x/.o\n", |clash| clashes.push((clash.line, clash.cells)))?;
/// assert_eq!((checked.boards, checked.failed, clashes), (2, 1, vec![(2, [1, 3])]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker<B: Board> {
    text: PositionText<B>,
    rule: Apart,
    /// `None` if the board is not to be read in blocks.
    blocks: Option<Blocks>,
}

#[derive(Clone, Debug)]
struct Blocks {
    graph: Graph,
    forms: Forms,
    /// For each form, the column of each cell.
    columns: [Vec<usize>; 2],
}

/// What a text holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checked {
    /// How many boards it has.
    pub boards: u64,
    /// How many of them break the rule.
    pub failed: u64,
}

/// The first place at which a board breaks the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// How many lines come before the board's.
    pub line: usize,
    /// The indices of the two cells, ascending.
    pub cells: [usize; 2],
    /// What they hold.
    pub labels: [char; 2],
}

/// A line is neither a position, a comment nor blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, {error}", line + 1)]
pub struct BadLine {
    /// How many lines come before it.
    pub line: usize,
    /// What is wrong with it.
    pub error: ParseError,
}

impl<B: Board> Checker<B> {
    /// The checker of a rule on a board.
    #[must_use]
    pub fn new(board: &B, rule: Apart) -> Self {
        let text = PositionText::new(board);
        let blocks = (board.cell_total() <= MOST_CELLS).then(|| {
            let forms = [false, true].map(|slashes| text.columns(slashes));
            let columns = forms.each_ref().map(|form| (0..form.len()).filter(|&at| form[at].is_some()).collect());
            Blocks { graph: Graph::new(board), forms, columns }
        });
        Self { text, rule, blocks }
    }

    /// As [`PositionText::line_len`].
    #[must_use]
    pub fn line_len(&self) -> usize {
        self.text.line_len()
    }

    /// How many lines are read at once. Texts that hold a multiple of it waste no work.
    #[must_use]
    pub fn block_len(&self) -> usize {
        if self.blocks.is_some() { LANES } else { 1 }
    }

    /// Counts the boards in some whole lines, and those that break the rule.
    ///
    /// # Errors
    /// At the first line that [`PositionText::read`] refuses.
    pub fn count(&self, text: &[u8]) -> Result<Checked, BadLine> {
        self.check(text, None::<fn(Clash)>)
    }

    /// [`Self::count`], which also gives `visit` each board that breaks the rule, in order.
    ///
    /// # Errors
    /// As [`Self::count`], once the boards before that line have been visited.
    pub fn report(&self, text: &[u8], visit: impl FnMut(Clash)) -> Result<Checked, BadLine> {
        self.check(text, Some(visit))
    }

    fn check(&self, text: &[u8], visit: Option<impl FnMut(Clash)>) -> Result<Checked, BadLine> {
        let (squeezed, mut position) = (without_spacing(text), Position::empty(&self.text.board.unshared()));
        self.rule.labels().into_iter().chain([OTHERS]).for_each(|label| _ = position.cells_mut(label));
        let mut walk = Walk { checker: self, position, visit, line: 0, checked: Checked::default() };
        walk.all(squeezed.as_deref().unwrap_or(text)).map(|()| walk.checked).map_err(|error| {
            // A column counts the spacing too.
            let typed = text.split(|&byte| byte == b'\n').nth(walk.line).unwrap_or_default();
            BadLine { line: walk.line, error: self.text.read(typed, &mut walk.position).err().unwrap_or(error) }
        })
    }
}

/// One pass over a text.
struct Walk<'a, B: Board, V> {
    checker: &'a Checker<B>,
    position: Position<B>,
    visit: Option<V>,
    /// How many lines have been dealt with.
    line: usize,
    checked: Checked,
}

impl<B: Board, V: FnMut(Clash)> Walk<'_, B, V> {
    fn all(&mut self, text: &[u8]) -> Result<(), ParseError> {
        let mut done = 0;
        if let Some(blocks) = &self.checker.blocks {
            let (mut lines, mut next) = (Lines::new(&blocks.forms, &self.checker.rule.labels()), 0);
            while next < text.len() {
                next = lines.find(text, next);
                if lines.starts.len() >= FEWEST_LINES {
                    done = self.block(blocks, &mut lines, text, done)?;
                }
            }
        }
        self.singly(&text[done..])
    }

    /// Deals with the text from `done` to the last board of a block, and gives where that ends.
    fn block(
        &mut self,
        blocks: &Blocks,
        lines: &mut Lines<'_>,
        text: &[u8],
        mut done: usize,
    ) -> Result<usize, ParseError> {
        let (boards, rule, len) = (lines.read(text), &self.checker.rule, lines.len());
        let clashes = self.visit.is_some().then(|| blocks.graph.first_clashes(rule, &lines.planes));
        let broken = match &clashes {
            Some((broken, _)) => *broken,
            None => Lanes(blocks.graph.obeys(rule, &lines.planes).0.map(|word| !word)),
        };
        let mut line = self.line;
        for (lane, &start) in lines.starts.iter().enumerate().filter(|&(lane, _)| words::bit(&boards.0, lane)) {
            if start > done {
                self.line = line;
                self.singly(&text[done..start])?;
                line = self.line;
            }
            if let (Some(visit), Some((_, cells_of))) = (&mut self.visit, &clashes)
                && words::bit(&broken.0, lane)
            {
                let cells @ [a, b] = cells_of(lane);
                let label = |cell: usize| text[start + blocks.columns[lines.form][cell]].to_ascii_uppercase().into();
                visit(Clash { line, cells, labels: [label(a), label(b)] });
            }
            (line, done) = (line + 1, start + len + 1 + usize::from(text[start + len] == b'\r'));
        }
        self.line = line;
        self.checked.boards += boards.count();
        self.checked.failed += Lanes(core::array::from_fn(|word| boards.0[word] & broken.0[word])).count();
        Ok(done)
    }

    /// Deals with whole lines of any kind, one by one.
    fn singly(&mut self, mut text: &[u8]) -> Result<(), ParseError> {
        let Checker { text: reader, rule, .. } = self.checker;
        while !text.is_empty() {
            let line;
            (line, text) = text.split_at(memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1));
            if reader.read(line, &mut self.position)? {
                let position = &self.position;
                self.checked.boards += 1;
                self.checked.failed += u64::from(match &mut self.visit {
                    None => !rule.allows(position),
                    Some(visit) => rule.first_clash(position).is_some_and(|cells| {
                        let labels = cells.map(|cell| position.get(cell));
                        visit(Clash { line: self.line, cells: cells.map(Id::index), labels });
                        true
                    }),
                });
            }
            self.line += 1;
        }
        Ok(())
    }
}
