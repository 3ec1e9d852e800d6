//! Draws sets and maps as the board, for `Debug`.

use alloc::vec::Vec;
use core::fmt;

use super::{Board, Id, Kind, Set};
use crate::lattice::{Element, site::Frame};

/// Writes a mark for each element where it lies, starting on a new line so that the rows line up in any message.
pub(crate) fn draw<B: Board, K: Kind, M: AsRef<str>>(
    f: &mut fmt::Formatter<'_>,
    board: &B,
    mark: impl Fn(Id<B, K>) -> M,
) -> fmt::Result {
    let frame = board.page_frame();
    // How many of the frame's units of x make one column of text.
    let unit = match (frame, K::ELEMENT) {
        (Frame::Square, _) | (Frame::Pointy, Element::Edge) | (Frame::Flat, Element::Cell | Element::Edge) => 3,
        (Frame::Pointy, _) => 6,
        (Frame::Flat, Element::Vertex) => 2,
    };
    let mut marks: Vec<_> = board.ids().map(|id| (frame.position(K::ELEMENT, id.site_on(board)), mark(id))).collect();
    marks.sort_by_key(|&([x, y], _)| (y, x));
    let left = marks.iter().map(|([x, _], _)| *x).min().unwrap_or(0);
    let width = marks.iter().map(|(_, mark)| mark.as_ref().chars().count()).max().unwrap_or(0);
    // The marks of one line are at least two columns apart.
    let scale = width / 2 + 1;

    writeln!(f)?;
    for line in marks.chunk_by(|(a, _), (b, _)| a[1] == b[1]) {
        let mut written = 0;
        for ([x, _], mark) in line {
            let end = ((x - left) / unit) as usize * scale + width;
            (written + mark.as_ref().chars().count()..end).try_for_each(|_| f.write_str(" "))?;
            f.write_str(mark.as_ref())?;
            written = end;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// Draws the board, with `X` for a cell or vertex that is a member, a stroke for an edge, and `.` for the rest.
impl<B: Board, K: Kind> fmt::Debug for Set<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by_plane: &[&str] = match (K::ELEMENT, self.board.page_frame()) {
            (Element::Edge, Frame::Square) => &["-", "|"],
            (Element::Edge, Frame::Pointy) => &["\\", "|", "/"],
            (Element::Edge, Frame::Flat) => &["\\", "/", "-"],
            _ => &["X", "X"],
        };
        draw(f, &self.board, |id| if self.contains(id) { by_plane[id.site_on(&self.board).plane] } else { "." })
    }
}
