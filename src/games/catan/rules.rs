//! What a generated island must satisfy.

use core::str::FromStr;

use super::CatanError;

/// Which islands to draw from. The default keeps the red numbers apart, and no more.
///
/// ```
/// use bitlattice::games::catan::Rules;
///
/// let rules = Rules { max_pips: Some(11), .."reds,terrain".parse()? };
/// assert!(rules.terrain && !rules.numbers);
/// # Ok::<(), bitlattice::games::catan::CatanError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// No two adjacent hexes hold 6 or 8.
    pub reds: bool,
    /// No two adjacent hexes hold the same number. Deserts hold none.
    pub numbers: bool,
    /// No two adjacent hexes have the same terrain, desert included.
    pub terrain: bool,
    /// No two adjacent hexes hold 2 or 12.
    pub extremes: bool,
    /// The most pips that the hexes around a vertex may have together.
    pub max_pips: Option<u8>,
    /// The numbers follow the lettered spiral, which skips deserts. On [`Catan`](crate::Catan) it runs anticlockwise
    /// from any corner. On [`Catan6`](crate::Catan6) it runs clockwise from the west corner.
    pub spiral: bool,
}

impl Rules {
    /// Any shuffle.
    pub const NONE: Self =
        Self { reds: false, numbers: false, terrain: false, extremes: false, max_pips: None, spiral: false };
    /// The four rules of adjacency.
    pub const ALL: Self = Self { reds: true, numbers: true, terrain: true, extremes: true, ..Self::NONE };

    /// Whether two numbers must not be adjacent.
    pub(super) fn parts(&self, a: u8, b: u8) -> bool {
        let both = |numbers: [u8; 2]| numbers.contains(&a) && numbers.contains(&b);
        self.reds && both([6, 8]) || self.extremes && both([2, 12]) || self.numbers && a == b && a != 0
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { reds: true, ..Self::NONE }
    }
}

/// Reads `none`, or the names of some rules of adjacency with commas between them, in either case.
impl FromStr for Rules {
    type Err = CatanError;

    fn from_str(text: &str) -> Result<Self, CatanError> {
        let mut rules = Self::NONE;
        for name in text.trim().trim_end_matches(',').split(',').map(str::trim) {
            match name.to_ascii_lowercase().as_str() {
                "reds" => rules.reds = true,
                "numbers" => rules.numbers = true,
                "terrain" => rules.terrain = true,
                "extremes" => rules.extremes = true,
                "none" if !text.contains(',') => {}
                _ => return Err(CatanError::Rule(name.into())),
            }
        }
        Ok(rules)
    }
}
