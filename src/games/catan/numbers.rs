//! Lays the number tokens, once the deserts are known.
//!
//! Hexes are bits of a `u32` here, by index.

use alloc::{vec, vec::Vec};

use fearless_simd::Simd;

use super::edition::MOST_CELLS;
use super::{Edition, Rules, pips};
use crate::bulk::Dice;
use crate::prelude::*;

type Layout = [u8; MOST_CELLS];

/// A byte for each vertex that three hexes meet at. Any other vertex has only some of the hexes of one of those.
type Totals = [u64; 6];
const BYTES: u64 = 0x0101_0101_0101_0101;

/// The rules about numbers, prepared for one edition.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    rules: Rules,
    neighbours: [u32; MOST_CELLS],
    /// 1 at each corner of each hex.
    corners: [Totals; MOST_CELLS],
    /// Every set of hexes that the red tokens can lie on, or the empty set if no rule binds them.
    red_places: Vec<u32>,
    /// The tokens that take those places come last. Tokens that clash with each other stand together.
    tokens: [Token; MOST_CELLS],
}

#[derive(Clone, Copy, Debug, Default)]
struct Token {
    number: u8,
    pips: u8,
    /// All ones if it must not be next to the token before it, nor so to any that one must not be next to.
    clashes: u32,
}

/// What the tokens that are down so far mean for the next.
struct Laid {
    /// The hexes next to the last token, and to those that it clashes with.
    barred: u32,
    /// Each starts from a value at which passing the cap sets its top bit.
    totals: Totals,
}

impl Numbers {
    pub fn new<B: Edition>(rules: &Rules) -> Self {
        let (board, mut neighbours, mut corners) = (B::BOARD, [0; MOST_CELLS], [Totals::default(); MOST_CELLS]);
        for cell in board.cells() {
            neighbours[cell.index()] = board.neighbours(cell).map(|other| 1 << other.index()).sum();
        }
        for (byte, vertex) in board.vertices().filter(|&vertex| board.cells_of(vertex).len() == 3).enumerate() {
            board.cells_of(vertex).for_each(|cell| corners[cell.index()][byte / 8] |= 1 << (byte % 8 * 8));
        }
        let is_listed = |number: u8| rules.reds && pips(number) == 5;
        let mut numbers = B::CONTENTS.tokens.to_vec();
        // Those that are most likely to clash go first.
        numbers.sort_by_key(|&number| (is_listed(number), pips(number), number));
        let mut tokens = [Token::default(); MOST_CELLS];
        for (place, &number) in numbers.iter().enumerate() {
            let clashes = place > 0 && rules.parts(number, numbers[place - 1]);
            tokens[place] = Token { number, pips: pips(number), clashes: if clashes { u32::MAX } else { 0 } };
        }
        let listed = if rules.reds && !rules.spiral { reds::<B>() } else { 0 };
        Self { rules: *rules, red_places: subsets(B::CONTENTS.cells, listed, &neighbours), neighbours, corners, tokens }
    }

    /// Tries once to put the tokens on the hexes of `land`. Every way that obeys the rules has the same chance, whichever
    /// hexes those are. A spiral is laid already.
    #[inline(always)]
    pub fn shuffle<B: Edition>(&self, simd: impl Simd, land: u32, dice: &mut Dice, layout: &mut Layout) -> bool {
        let places = self.red_places[dice.below(self.red_places.len() as u64) as usize];
        if places & !land != 0 {
            return false;
        }
        let (tokens, mut laid) = (&self.tokens[..B::CONTENTS.tokens.len()], self.nothing_laid());
        let (others, reds) = tokens.split_at(tokens.len() - const { reds::<B>() });
        let mut lay = |cell, token| self.lay(&mut laid, cell, token);
        match self.rules {
            Rules { spiral: true, .. } => true,
            Rules { reds: false, .. } => deal(simd, dice, tokens, land, layout, lay),
            Rules { numbers: false, extremes: false, max_pips: None, .. } => {
                deal(simd, dice, others, land ^ places, layout, |_, _| true)
                    && deal(simd, dice, reds, places, layout, |_, _| true)
            }
            Rules { max_pips: None, .. } => {
                deal(simd, dice, others, land ^ places, layout, lay)
                    && deal(simd, dice, reds, places, layout, |_, _| true)
            }
            _ => {
                deal(simd, dice, reds, places, layout, &mut lay) && deal(simd, dice, others, land ^ places, layout, lay)
            }
        }
    }

    /// Every layout of the lettered spiral on the hexes of `land` that obeys the rules.
    pub fn spirals<B: Edition>(&self, land: u32) -> Vec<Layout> {
        let (board, (path, turns)) = (B::BOARD, B::CONTENTS.spiral);
        let mut path: Vec<_> = path.iter().filter_map(|&index| Cell::<B>::new(index)).collect();
        let mut layouts = Vec::new();
        for _ in 0..turns {
            let mut layout = [0; MOST_CELLS];
            let cells = path.iter().map(|cell| cell.index()).filter(|cell| land >> cell & 1 == 1);
            cells.zip(B::CONTENTS.tokens).for_each(|(cell, &number)| layout[cell] = number);
            layouts.extend(self.allows(layout).then_some(layout));
            let rotated = |hex: Axial| board.cell(hex.rotated(Axial::new(0, 0), 1)?).ok();
            path = path.into_iter().filter_map(|cell| rotated(board.coord(cell))).collect();
        }
        layouts
    }

    fn allows(&self, mut layout: Layout) -> bool {
        let mut laid = self.nothing_laid();
        self.tokens.iter().take_while(|token| token.number > 0).all(|&token| {
            let cell = layout.iter().position(|&number| number == token.number).expect("the layout has every token");
            layout[cell] = 0;
            self.lay(&mut laid, cell, token)
        })
    }

    #[inline(always)]
    fn nothing_laid(&self) -> Laid {
        Laid { barred: 0, totals: [u64::from(127_u8.saturating_sub(self.rules.max_pips.unwrap_or(0))) * BYTES; 6] }
    }

    /// Puts the next token down, and says whether the rules still hold.
    #[inline(always)]
    fn lay(&self, laid: &mut Laid, cell: usize, token: Token) -> bool {
        let barred = laid.barred & token.clashes;
        laid.barred = barred | self.neighbours[cell];
        let mut tops = 0;
        if self.rules.max_pips.is_some() {
            for (total, corners) in laid.totals.iter_mut().zip(self.corners[cell]) {
                *total += corners * u64::from(token.pips);
                tops |= *total & BYTES << 7;
            }
        }
        (barred >> cell & 1 == 0) & (tops == 0)
    }
}

/// How many tokens are red. There is one more 6, and one more 8, than there are deserts.
const fn reds<B: Edition>() -> usize {
    2 * (B::CONTENTS.cells - B::CONTENTS.tokens.len() + 1)
}

/// Puts each token in turn on a random one of some hexes, until one does not fit.
#[inline(always)]
fn deal(
    simd: impl Simd,
    dice: &mut Dice,
    tokens: &[Token],
    hexes: u32,
    layout: &mut Layout,
    mut fits: impl FnMut(usize, Token) -> bool,
) -> bool {
    dice.deal(
        simd,
        tokens,
        hexes.into(),
        #[inline(always)]
        |&token, cell| {
            layout[cell % MOST_CELLS] = token.number;
            fits(cell % MOST_CELLS, token)
        },
    )
}

/// Every set of `size` of the first `cells` hexes in which none is a neighbour of another.
pub(super) fn subsets(cells: usize, size: usize, neighbours: &[u32; MOST_CELLS]) -> Vec<u32> {
    let grown = |set: u32| {
        let later = (u32::BITS - set.leading_zeros()) as usize..cells;
        later.filter(move |&cell| neighbours[cell] & set == 0).map(move |cell| set | 1 << cell)
    };
    (0..size).fold(vec![0], |sets, _| sets.into_iter().flat_map(grown).collect())
}
