//! The choice of instruction set, and the 512-bit word that bulk kernels work on.
//!
//! Code runs on the chosen instructions only while it is inlined into a `dispatch!`. So every kernel is
//! `#[inline(always)]` from there down, and rayon is always outside the dispatch.

use fearless_simd::{Level, Simd, prelude::*, u64x8};

/// How many bits [`Lanes`] has.
#[cfg(feature = "bulk")]
pub(crate) const LANES: usize = 512;

/// One bit from each of 512 boards, or 512 bits of one board. It is the same size on every CPU, so results are too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Lanes(pub [u64; 8]);

impl Lanes {
    pub const NONE: Self = Self([0; 8]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::load_array_ref(simd, &self.0)
    }
}

#[cfg(feature = "bulk")]
impl Lanes {
    #[inline(always)]
    pub fn count(&self) -> u64 {
        super::words::count(&self.0) as u64
    }

    /// The lanes from `start` up to `end`.
    #[inline]
    pub fn between(start: usize, end: usize) -> Self {
        let below = |n: usize, word: usize| !u64::MAX.unbounded_shl(n.saturating_sub(64 * word) as u32);
        Self(core::array::from_fn(|word| below(end, word) & !below(start, word)))
    }
}

impl<S: Simd> From<u64x8<S>> for Lanes {
    #[inline(always)]
    fn from(vector: u64x8<S>) -> Self {
        Self(vector.to_array())
    }
}

/// Whether any bit is set.
#[inline(always)]
pub(crate) fn any<S: Simd>(vector: impl SimdInt<S, Element = u64>) -> bool {
    // The optimiser turns this into one test instruction, which comparing lane by lane does not become.
    vector.as_slice().iter().fold(0, |found, word| found | word) != 0
}

/// Whether one instruction shifts each lane up and fills it from another. The optimiser uses it only if it can see that the
/// two shifts add up to a word, and elsewhere it is cheaper to load both than to work one out.
pub(super) const fn can_funnel<S: Simd>() -> bool {
    // Only AVX-512 is so wide.
    S::u64s::LEN == 8
}

/// Runs `$job` on the best instruction set that this CPU has, with `$simd` as the proof of it.
///
/// Unlike `fearless_simd`'s own macro, it compiles no copy for SSE4.2, which would be a third of our build time.
macro_rules! dispatch {
    ($simd:ident => $job:expr) => {
        match $crate::bits::lanes::simd_level() {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512(token) => dispatch!(token, $simd => $job),
            level => dispatch!(up to AVX2 of level, $simd => $job),
        }
    };
    (up to AVX2 of $level:expr, $simd:ident => $job:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level if level.as_avx2().is_some() => dispatch!(level.as_avx2().expect("it is there"), $simd => $job),
            #[cfg(test)]
            fearless_simd::Level::Fallback(token) => dispatch!(token, $simd => $job),
            _ => dispatch!($crate::bits::lanes::baseline(), $simd => $job),
        }
    };
    ($token:expr, $simd:ident => $job:expr) => {{
        let $simd = $token;
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $job,
        )
    }};
}
pub(crate) use dispatch;

/// The best instruction set that this CPU has, for kernels of your own that are written with `fearless_simd` 1.
#[inline(always)]
#[must_use]
pub fn simd_level() -> Level {
    #[cfg(test)]
    if let Some(level) = forced::LEVEL.get() {
        return level;
    }
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The instruction set that every CPU of the target has, which needs no dispatch.
#[inline(always)]
pub(crate) fn baseline() -> impl Simd {
    #[cfg(target_feature = "sse2")]
    return Level::baseline().as_sse2().expect("the target has SSE2");
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    return Level::baseline().as_neon().expect("the target has NEON");
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return Level::baseline().as_wasm_simd128().expect("the target has SIMD128");
    #[cfg(not(any(
        target_feature = "sse2",
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    fearless_simd::Fallback::new()
}

/// The name of the vector instructions that searches and bulk work use on this CPU, such as `"AVX2"`.
#[must_use]
pub fn instruction_set() -> &'static str {
    match simd_level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "AVX-512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "AVX2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) | Level::Sse4_2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "SIMD128",
        #[allow(unreachable_patterns, reason = "which levels exist depends on the target")]
        _ => "portable code",
    }
}

#[cfg(test)]
pub(crate) mod forced {
    use std::{cell::Cell, thread_local, vec, vec::Vec};

    use fearless_simd::Level;

    thread_local!(pub(super) static LEVEL: Cell<Option<Level>> = const { Cell::new(None) });

    /// Runs `job` on this thread under each instruction set that the CPU has, the portable one first.
    pub fn on_every_level<T>(job: impl Fn() -> T) -> Vec<(&'static str, T)> {
        let best = super::simd_level();
        let levels = vec![Level::fallback(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = levels.into_iter().chain(best.as_sse2().map(Level::Sse2)).chain(best.as_avx2().map(Level::Avx2));
        let run = |level| {
            LEVEL.set(Some(level));
            (super::instruction_set(), job())
        };
        let results = levels.into_iter().map(run).collect();
        LEVEL.set(None);
        results
    }
}
