//! Prints a board's tables as Rust source.
//!
//! Only build scripts call this. As it is all inline, no other build compiles it.

use alloc::{format, string::String, vec::Vec};

use super::RELATIONS;
use super::compile::Compiler;
use super::layout::{Layout, Row};
use super::{lookup::Entry, terms::Term};
use crate::lattice::{BoardSide, Element, Lattice, Shape};

/// Source that makes the unit type `name` a compile-time board. `krate` is the path to this crate.
#[inline]
pub(crate) fn board(krate: &str, name: &str, shape: Shape) -> String {
    let compiler = Compiler::new(shape);
    let mut printer = Printer::default();
    let tables = printer.tables(&compiler);
    let spec = format!("{}", compiler.shape);
    let coord = if compiler.shape.lattice() == Lattice::Hex { "Axial" } else { "ColRow" };
    let storage = join(Element::ALL.into_iter().zip(["Cell", "Edge", "Vertex"]), "", |(element, kind)| {
        let Layout { all, count, .. } = compiler.layout(element);
        format!("    type {kind}Words = [u64; {}];\n    type {kind}Array<T> = [T; {count}];\n", all.len())
    });
    let terms = compiler.terms(0).len();
    format!(
        "const _: () = {{\nuse {krate}::__private::*;\n{}impl Compiled for {name} {{\n    type Coord = {coord};\n\
         {storage}    type TermWords = [<Self as Compiled>::CellWords; {terms}];\n    \
         const BOARD: Self = Self;\n    const NAME: &'static str = {spec:?};\n}}\n\
         impl<T> Printed<T> for {name} {{\n    const PRINTED: &'static Tables = &{tables};\n}}\n}};\n",
        printer.arrays
    )
}

/// Collects the long arrays. Each is a `static`, so that a program holds at most one copy of it. Everything else is
/// `const`, so that the optimiser sees it in every crate.
#[derive(Default)]
struct Printer {
    arrays: String,
}

impl Printer {
    #[inline]
    fn tables(&mut self, compiler: &Compiler) -> String {
        let frame = compiler.shape.frame;
        let layouts = list(Element::ALL, |element| self.layout(compiler.layout(element), element));
        let lookups = list(Element::ALL, |from| {
            list(Element::ALL, |to| {
                let (name, lookup) = (format!("{from}_TO_{to}"), compiler.lookup(from, to));
                let entries = self.entries(&name, &lookup.entries);
                let counts = self.bytes(&format!("{name}_COUNTS"), &lookup.counts);
                format!("Lookup {{ entries: Borrowed({entries}), counts: Borrowed(&{counts}) }}")
            })
        });
        let across = self.entries("ACROSS", &compiler.across());
        let relations = list(0..RELATIONS, |relation| terms(&compiler.terms(relation)));
        let steps = list(Element::ALL, |element| {
            lists(&Vec::from_iter((0..2 * frame.lattice().degree()).map(|way| compiler.step(element, way))))
        });
        let rims = list(Element::ALL, |element| format!("&{:?}", compiler.rim(element)));
        let sides = list(BoardSide::ALL, |side| format!("&{:?}", compiler.side(side)));
        format!(
            "Tables {{\nframe: Frame::{frame:?},\nlayouts: {layouts},\nlookups: {lookups},\nacross: {across},\n\
             terms: {relations},\nsteps: {steps},\nrims: {rims},\nsides: {sides},\n}}"
        )
    }

    #[inline]
    fn layout(&mut self, layout: &Layout, element: Element) -> String {
        let Layout { count, ordered, top, height, wrap, strands, all, .. } = layout;
        let rows = list(&*layout.rows, |Row { q, len, slot }| format!("row({q}, {len}, {slot})"));
        let row_of = self.entries(&format!("{element}_ROWS"), &layout.row_of);
        let slots = self.entries(&format!("{element}_SLOTS"), &layout.slots);
        let indices = self.entries(&format!("{element}_INDICES"), &layout.indices);
        format!(
            "\nLayout {{ count: {count}, ordered: {ordered}, top: {top}, height: {height}, wrap: {wrap:?}, \
             rows: Borrowed(&{rows}), \
             row_of: Borrowed({row_of}), slots: Borrowed({slots}), indices: Borrowed({indices}), \
             strands: Borrowed(&{strands:?}), all: Borrowed(&{all:?}) }}"
        )
    }

    /// Declares a static, and gives the source that borrows its entries.
    #[inline]
    fn entries(&mut self, name: &str, entries: &[Entry]) -> String {
        format!("{}.as_chunks().0", self.bytes(name, entries.as_flattened()))
    }

    /// Declares a static, and gives its name.
    #[inline]
    fn bytes(&mut self, name: &str, bytes: &[u8]) -> String {
        let name = name.to_uppercase();
        self.arrays += &format!("static {name}: [u8; {}] = *{};\n", bytes.len(), literal(bytes));
        name
    }
}

/// The inverse of [`unpack::terms`](super::unpack::terms). The compiler limits the steps of each `const` block apart.
#[inline]
fn terms(terms: &[Term]) -> String {
    let head = |term: &Term| [term.shift as u32, term.start as u32, term.mask.len() as u32];
    let heads = byte_string(terms.iter().flat_map(head).map(u32::to_le_bytes));
    let words: Vec<_> = terms.iter().flat_map(|term| &*term.mask).map(|word| word.to_le_bytes()).collect();
    format!(
        "\nconst {{ &terms::<{}>({heads}, const {{ &words::<{}>({}) }}) }}",
        terms.len(),
        words.len(),
        byte_string(words)
    )
}

/// The inverse of [`unpack::lists`](super::unpack::lists).
#[inline]
fn lists(lists: &[Vec<Term>]) -> String {
    let lens = byte_string(lists.iter().map(|list| (list.len() as u32).to_le_bytes()));
    format!("&lists::<{}>({lens}, {})", lists.len(), terms(&lists.concat()))
}

fn byte_string<const N: usize>(numbers: impl IntoIterator<Item = [u8; N]>) -> String {
    literal(Vec::from_iter(numbers).as_flattened())
}

#[inline]
fn literal(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.escape_ascii())
}

fn list<T>(items: impl IntoIterator<Item = T>, print: impl FnMut(T) -> String) -> String {
    format!("[{}]", join(items, ", ", print))
}

fn join<T>(items: impl IntoIterator<Item = T>, separator: &str, print: impl FnMut(T) -> String) -> String {
    items.into_iter().map(print).collect::<Vec<_>>().join(separator)
}
