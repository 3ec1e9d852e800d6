//! The boards whose tables the build script prints. Each is a zero-sized value.

macro_rules! boards {
    ($($(#[$doc:meta])* $name:ident $(<$size:ident>)?;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name $(<const $size: usize>)?;
    )+};
}

boards! {
    /// `square:N`, for `N` from 2 to 20, and 25: the board of chess or Go.
    ///
    /// ```text
    /// 0 1 2
    /// 3 4 5
    /// 6 7 8
    /// ```
    ///
    /// Any other size is a [`DynBoard`](crate::DynBoard), and the compiler says so:
    ///
    /// ```compile_fail,E0277
    /// bitlattice::CellSet::empty(&bitlattice::Square::<23>);
    /// ```
    Square<N>;
    /// `rhombus:N`, for `N` from 2 to 19: the board of Hex.
    ///
    /// ```text
    /// 0 1 2
    ///  3 4 5
    ///   6 7 8
    /// ```
    Rhombus<N>;
    /// `hexagon:R`, for `R` from 1 to 10: the board of Havannah or Abalone.
    ///
    /// ```text
    ///  0 1
    /// 2 3 4
    ///  5 6
    /// ```
    Hexagon<R>;
    /// `triangle:N`, for `N` from 2 to 19: the board of Y.
    ///
    /// ```text
    /// 0 1 2
    ///  3 4
    ///   5
    /// ```
    Triangle<N>;
    /// `odd-q:N`, for `N` = 10: flat-top hexes whose odd columns lie half a cell lower.
    ///
    /// ```text
    ///  0     2
    ///     1     3 …
    /// 10    12
    ///    11    13 …
    /// ```
    OddQ<N>;
    /// `catan`: the island for three or four players, numbered as `hexagon:2`.
    ///
    /// ```text
    ///      0   1   2
    ///    3   4   5   6
    ///  7   8   9  10  11
    ///   12  13  14  15
    ///     16  17  18
    /// ```
    Catan;
    /// `catan-6`: the island for five or six players, in rows of 3-4-5-6-5-4-3.
    Catan6;
    /// `swamp`: the board of Swamp, numbered as `hexagon:2`.
    Swamp;
}

/// The spec of every built-in board.
#[must_use]
pub fn built_in_specs() -> &'static [&'static str] {
    SPECS
}

include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
