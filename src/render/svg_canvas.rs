//! The few shapes that every SVG picture is made of.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use crate::board::canvas::printable;

const END: &str = "</svg>";

/// An SVG document on a white ground. Later shapes cover earlier ones, and y grows downward.
///
/// Whatever is in its words and colours, it is well-formed XML, and they never become markup.
///
/// ```
/// use bitlattice::render::{Paint, SvgCanvas};
///
/// let mut canvas = SvgCanvas::new([-20.0, -20.0], [40.0, 40.0]);
/// canvas.circle([0.0, 0.0], 18.0, Paint::fill("gold").outline("black", 2.0));
/// canvas.text([0.0, 0.0], "<3", 16.0, "black");
/// assert!(canvas.to_string().contains(">&lt;3</text>"));
/// ```
#[derive(Clone, Debug)]
pub struct SvgCanvas {
    /// The document so far, which lacks only [`END`]. A tree of shapes would take far more time and memory.
    markup: String,
}

/// How a shape is coloured. A colour is any that SVG knows, such as `"red"`, `"#c33"` or `"none"`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Paint<'a> {
    fill: &'a str,
    outline: Option<(&'a str, f64)>,
}

impl<'a> Paint<'a> {
    /// One colour, with no outline.
    pub const fn fill(colour: &'a str) -> Self {
        Self { fill: colour, outline: None }
    }

    /// The same, with an outline of that colour and width.
    pub const fn outline(self, colour: &'a str, width: f64) -> Self {
        Self { outline: Some((colour, width)), ..self }
    }
}

impl SvgCanvas {
    /// A blank page, from its top left corner and its width and height, in pixels.
    #[must_use]
    pub fn new([left, top]: [f64; 2], [width, height]: [f64; 2]) -> Self {
        let mut canvas = Self { markup: String::new() };
        canvas.raw(r#"<svg font-family="sans-serif""#).length("height", height);
        canvas.raw(r#" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" viewBox=""#);
        canvas.number(left).raw(" ").number(top).raw(" ").number(width).raw(" ").number(height).raw("\"");
        canvas.length("width", width).raw(" xmlns=\"http://www.w3.org/2000/svg\">\n");
        canvas.raw("<rect").colour("fill", "white").length("height", height).length("width", width);
        canvas.length("x", left).length("y", top).raw("/>\n");
        canvas
    }

    /// Draws a polygon. The outline of one with two corners is a line with round ends.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = [f64; 2]>, paint: Paint<'_>) {
        self.raw("<polygon").colour("fill", paint.fill).raw(" points=\"");
        for (place, [x, y]) in corners.into_iter().enumerate() {
            self.raw(if place == 0 { "" } else { " " }).number(x).raw(",").number(y);
        }
        self.raw("\"").outline(paint).raw("/>\n");
    }

    /// Draws a circle.
    pub fn circle(&mut self, [x, y]: [f64; 2], radius: f64, paint: Paint<'_>) {
        self.raw("<circle").length("cx", x).length("cy", y).colour("fill", paint.fill).length("r", radius);
        self.outline(paint).raw("/>\n");
    }

    /// Centres one line of words on a point, in a sans-serif font of that size. A control character shows as `�`.
    pub fn text(&mut self, [x, y]: [f64; 2], words: &str, size: f64, colour: &str) {
        // Not every viewer can centre text vertically, so the baseline is lowered by half a capital.
        self.raw("<text").colour("fill", colour).length("font-size", size).length("x", x).length("y", y + 0.36 * size);
        self.raw(">").escaped(words).raw("</text>\n");
    }

    fn outline(&mut self, paint: Paint<'_>) -> &mut Self {
        let Some((colour, width)) = paint.outline else { return self };
        self.colour("stroke", colour).length("stroke-width", width)
    }

    #[inline]
    fn colour(&mut self, attribute: &'static str, colour: &str) -> &mut Self {
        self.raw(" ").raw(attribute).raw("=\"").escaped(colour).raw("\"")
    }

    #[inline]
    fn length(&mut self, attribute: &'static str, length: f64) -> &mut Self {
        self.raw(" ").raw(attribute).raw("=\"").number(length).raw("\"")
    }

    /// Rounds to a tenth, and prints that as whole numbers, which is several times as fast as printing a float.
    fn number(&mut self, length: f64) -> &mut Self {
        let tenths = (length * 10.0).round() as i64;
        let (whole, tenth) = (tenths.unsigned_abs() / 10, (tenths.unsigned_abs() % 10) as u8);
        self.markup.extend((tenths < 0).then_some('-'));
        write!(self.markup, "{whole}").expect("a string takes any text");
        if tenth > 0 {
            self.markup.extend(['.', char::from(b'0' + tenth)]);
        }
        self
    }

    /// The only way in for a caller's text.
    fn escaped(&mut self, text: &str) -> &mut Self {
        if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"#,-. ".contains(&byte)) {
            self.markup += text;
        } else {
            // The `svg` crate escapes markup, but lets through quotes and the characters that XML forbids.
            self.markup += &svg::node::Text::new(String::from_iter(printable(text))).to_string().replace('"', "&quot;");
        }
        self
    }

    #[inline]
    fn raw(&mut self, markup: &'static str) -> &mut Self {
        self.markup += markup;
        self
    }
}

/// The document, with no line ending after it.
impl fmt::Display for SvgCanvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{END}", self.markup)
    }
}

/// What `to_string` gives, without a copy.
impl From<SvgCanvas> for String {
    fn from(canvas: SvgCanvas) -> Self {
        canvas.markup + END
    }
}
