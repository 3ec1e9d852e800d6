//! Hashes of seeds, and exactly uniform numbers below a bound.

use rand_core::Rng;

/// The first output of SplitMix64 from this seed. It is a bijection.
#[inline(always)]
pub(crate) const fn mix(seed: u64) -> u64 {
    let x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A number below `bound`, each exactly as likely, from a source of uniform words.
///
/// This is Lemire's method: the high half of a product, redrawn in the rare case that the low half shows it to be one
/// of the surplus products.
#[inline(always)]
pub(crate) fn below(bound: u64, mut next: impl FnMut() -> u64) -> u64 {
    loop {
        let product = u128::from(next()) * u128::from(bound);
        if product as u64 >= bound || product as u64 >= surplus(bound) {
            return (product >> 64) as u64;
        }
    }
}

/// Out of line, or the optimiser prepares its division before every draw.
#[cold]
#[inline(never)]
fn surplus(bound: u64) -> u64 {
    bound.wrapping_neg() % bound
}

/// [`below`], from a caller's generator.
#[inline(always)]
pub(crate) fn index_below(bound: usize, rng: &mut (impl Rng + ?Sized)) -> usize {
    below(bound as u64, || rng.next_u64()) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn surplus_products_are_redrawn() {
        // 2⁶⁴ = 3k + 1, so one word in all is surplus: the one whose product has a low half of 0.
        let mut words = [0, u64::MAX].into_iter();
        assert_eq!(below(3, || words.next().unwrap()), 2);
        assert_eq!(below(3, || 1), 0);
    }
}
