//! Appends short text without `fmt` or a call to `memcpy`, either of which costs more than drawing a board.
//!
//! Each copies a fixed number of bytes, which is one move, and then drops the surplus.

use std::fmt::Display;
use std::io::Write;

/// Up to `N` bytes of text.
#[derive(Clone, Copy)]
pub struct Snippet<const N: usize> {
    bytes: [u8; N],
    len: u8,
}

impl<const N: usize> Snippet<N> {
    pub fn new(text: impl Display) -> Self {
        let mut bytes = [0; N];
        let mut rest = &mut bytes[..];
        write!(rest, "{text}").expect("a snippet has room for its text");
        let len = (N - rest.len()) as u8;
        Self { bytes, len }
    }

    #[inline(always)]
    pub fn push_to(&self, text: &mut Vec<u8>) {
        let end = text.len() + usize::from(self.len);
        text.extend_from_slice(&self.bytes);
        text.truncate(end);
    }
}

/// Puts `new` in place of the last `len` bytes, such as the comma after a list's last item.
#[inline(always)]
pub fn replace_end(text: &mut Vec<u8>, len: usize, new: &[u8]) {
    text.truncate(text.len() - len);
    text.extend_from_slice(new);
}

/// The four digits of each number below 10,000, with the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const EIGHT_PLACES: u64 = 100_000_000;

/// Appends a number in decimal.
#[inline(always)]
pub fn push_number(text: &mut Vec<u8>, number: u64) {
    let digits = match number {
        0..10_000 => u64::from(DIGITS[number as usize]) << 32,
        10_000..EIGHT_PLACES => eight_digits(number),
        _ => return push_long_number(text, number),
    };
    let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
    let bytes = ((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes();
    Snippet { bytes, len: 8 - leading_zeros as u8 }.push_to(text);
}

fn push_long_number(text: &mut Vec<u8>, number: u64) {
    push_number(text, number / EIGHT_PLACES);
    text.extend_from_slice(&(eight_digits(number % EIGHT_PLACES) | ZEROS).to_le_bytes());
}

#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    u64::from(DIGITS[(number / 10_000) as usize]) | u64::from(DIGITS[(number % 10_000) as usize]) << 32
}

#[test]
fn numbers_are_written_as_std_writes_them() {
    let near_powers = (1..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
    for number in (0..21_000).chain(near_powers).chain([u64::MAX]) {
        let mut text = b"n".to_vec();
        push_number(&mut text, number);
        assert_eq!(text, format!("n{number}").as_bytes());
    }
}
