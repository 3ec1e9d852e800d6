//! The labels of one kind of element.

use alloc::{string::String, vec, vec::Vec};
use core::fmt::{Display, Write};

use crate::board::canvas::width;

/// Many short texts, end to end in one string.
#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    text: String,
    /// Where each starts, and then where the last ends.
    bounds: Vec<usize>,
    /// The columns that the widest takes.
    pub widest: i64,
}

impl Labels {
    /// The label with this index, unless there is none or it is empty.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&str> {
        let [start, end] = *self.bounds.get(index..)?.first_chunk()?;
        (start < end).then(|| &self.text[start..end])
    }
}

impl<L: Display> FromIterator<L> for Labels {
    fn from_iter<I: IntoIterator<Item = L>>(labels: I) -> Self {
        let (mut text, mut bounds, mut widest) = (String::new(), vec![0], 0);
        for label in labels {
            let start = text.len();
            write!(text, "{label}").expect("a string takes any text");
            bounds.push(text.len());
            widest = widest.max(width(&text[start..]));
        }
        Self { text, bounds, widest }
    }
}
