//! JSON that is mostly long lists, which are written on all cores and never held whole.

use std::io::Write;
use std::ops::Range;

use rayon::prelude::*;

use crate::pipeline;
use crate::snippet::push_number;

/// How many items make a piece of work.
const PIECE_LEN: usize = 1 << 13;

/// A document, built from its start to its end.
#[derive(Default)]
pub struct Json<'a> {
    lists: Vec<List<'a>>,
    /// The text since the last list.
    tail: String,
}

struct List<'a> {
    /// The text between the list before and the first item.
    head: String,
    len: usize,
    write: WriteItems<'a>,
}

type WriteItems<'a> = Box<dyn Fn(Range<usize>, &mut Vec<u8>) + Sync + 'a>;

impl<'a> Json<'a> {
    /// Adds text that is JSON already.
    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.tail += text;
        self
    }

    /// Adds a list of at least one item, each of which `item` will write from its index.
    pub fn list(&mut self, len: usize, item: impl Fn(usize, &mut Vec<u8>) + Sync + 'a) {
        let write = move |indices: Range<usize>, text: &mut Vec<u8>| {
            for index in indices {
                text.push(if index == 0 { b'[' } else { b',' });
                item(index, text);
            }
        };
        let head = std::mem::replace(&mut self.tail, "]".into());
        self.lists.push(List { head, len, write: Box::new(write) });
    }

    pub fn write(&self, out: &mut (impl Write + Send)) -> anyhow::Result<()> {
        // A list's first item builds the table behind it. Threads that met there later would each build their own.
        self.lists.par_iter().with_max_len(1).for_each(|list| (list.write)(0..1, &mut Vec::new()));
        let pieces =
            self.lists.iter().flat_map(|list| (0..list.len).step_by(PIECE_LEN).map(move |start| (list, start)));
        let write = |(list, start): (&List<'_>, usize), text: &mut Vec<u8>| {
            if start == 0 {
                text.extend_from_slice(list.head.as_bytes());
            }
            (list.write)(start..list.len.min(start + PIECE_LEN), text);
        };
        pipeline::in_order(pieces.map(Ok), || write, |(), text| Ok(out.write_all(text)?))?;
        Ok(writeln!(out, "{}", self.tail)?)
    }
}

/// Appends a short list of numbers.
#[inline(always)]
pub fn push_numbers(text: &mut Vec<u8>, numbers: impl Iterator<Item = usize>) {
    text.push(b'[');
    for (place, number) in numbers.enumerate() {
        if place > 0 {
            text.push(b',');
        }
        push_number(text, number as u64);
    }
    text.push(b']');
}

/// Appends any value.
pub fn push_value(text: &mut Vec<u8>, value: impl serde::Serialize) {
    serde_json::to_writer(text, &value).expect("a vector takes any bytes");
}
