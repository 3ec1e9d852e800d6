//! Prints a board's tables as Rust source.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use super::RELATIONS;
use super::compile::Compiler;
use super::layout::{Layout, Row};
use super::terms::Term;
use crate::lattice::{BoardSide, Element, Lattice, Shape};

/// Source that makes the unit type `name` a compile-time board. `krate` is the path to this crate.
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
         const BOARD: Self = Self;\n    const NAME: &'static str = {spec:?};\n    \
         const TABLES: &'static Tables = &{tables};\n}}\n}};\n",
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
    fn tables(&mut self, compiler: &Compiler) -> String {
        let frame = compiler.shape.frame;
        let layouts = list(Element::ALL, |element| self.layout(compiler.layout(element), element));
        let lookups = list(Element::ALL, |from| {
            list(Element::ALL, |to| {
                let (name, lookup) = (format!("{from}_TO_{to}"), compiler.lookup(from, to));
                let entries = self.bytes(&name, lookup.entries.as_flattened());
                let counts = self.bytes(&format!("{name}_COUNTS"), &lookup.counts);
                format!("Lookup {{ entries: Borrowed({entries}.as_chunks().0), counts: Borrowed(&{counts}) }}")
            })
        });
        let across = self.bytes("ACROSS", compiler.across().as_flattened());
        let relations = list(0..RELATIONS, |relation| terms(&compiler.terms(relation)));
        let steps = list(Element::ALL, |element| {
            format!("&{}", list(0..2 * frame.lattice().degree(), |way| terms(&compiler.step(element, way))))
        });
        let rims = list(Element::ALL, |element| format!("&{:?}", compiler.rim(element)));
        let sides = list(BoardSide::ALL, |side| format!("&{:?}", compiler.side(side)));
        format!(
            "Tables {{\nframe: Frame::{frame:?},\nlayouts: {layouts},\nlookups: {lookups},\nacross: {across}.as_chunks().0,\n\
             terms: {relations},\nsteps: {steps},\nrims: {rims},\nsides: {sides},\n}}"
        )
    }

    fn layout(&mut self, layout: &Layout, element: Element) -> String {
        let Layout { count, ordered, top, height, wrap, all, .. } = layout;
        let rows = list(&*layout.rows, |Row { q, len, slot }| format!("row({q}, {len}, {slot})"));
        let row_of = self.array(&format!("{element}_ROWS"), &layout.row_of);
        let slots = self.array(&format!("{element}_SLOTS"), &layout.slots);
        let indices = self.array(&format!("{element}_INDICES"), &layout.indices);
        format!(
            "\nLayout {{ count: {count}, ordered: {ordered}, top: {top}, height: {height}, wrap: {wrap:?}, \
             rows: Borrowed(&{rows}), \
             row_of: Borrowed(&{row_of}), slots: Borrowed(&{slots}), indices: Borrowed(&{indices}), \
             all: Borrowed(&{all:?}) }}"
        )
    }

    fn array(&mut self, name: &str, entries: &[u32]) -> String {
        self.declare(name, format_args!("[u32; {}] = {entries:?}", entries.len()))
    }

    fn bytes(&mut self, name: &str, bytes: &[u8]) -> String {
        self.declare(name, format_args!("[u8; {}] = *b\"{}\"", bytes.len(), bytes.escape_ascii()))
    }

    /// Declares a static, and gives its name.
    fn declare(&mut self, name: &str, type_and_value: fmt::Arguments<'_>) -> String {
        let name = name.to_uppercase();
        writeln!(self.arrays, "static {name}: {type_and_value};").expect("a string takes any text");
        name
    }
}

fn terms(terms: &[Term]) -> String {
    let term = |Term { shift, start, mask }: &Term| format!("term({shift}, {start}, &{mask:?})");
    format!("\n&{}", list(terms, term))
}

fn list<T>(items: impl IntoIterator<Item = T>, print: impl FnMut(T) -> String) -> String {
    format!("[{}]", join(items, ", ", print))
}

fn join<T>(items: impl IntoIterator<Item = T>, separator: &str, print: impl FnMut(T) -> String) -> String {
    items.into_iter().map(print).collect::<Vec<_>>().join(separator)
}
