//! Flag values, in the forms that people and their scripts write them.

use std::ffi::OsStr;

use anyhow::Context;
use clap::builder::{PossibleValue, TypedValueParser};

/// Reads a whole number that may be in groups, as in `1_000` and `1,000`, or have a power of ten, as in `2.5e6`.
pub fn count(text: &str) -> anyhow::Result<u64> {
    let number = match text.trim().split_once(['e', 'E']) {
        Some((digits, power)) => scaled(digits, power),
        None => grouped(text.trim()),
    };
    number.with_context(|| format!("use a whole number from 0 to {}, such as 1000, 1_000 or 1e3", u64::MAX))
}

/// Reads a whole number, in decimal or after `0x`. One with a power of ten has most likely been rounded on its way.
pub fn seed(text: &str) -> anyhow::Result<u64> {
    let number = match text.trim().to_ascii_lowercase().strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => grouped(text.trim()),
    };
    number.with_context(|| format!("use a whole number from 0 to {}, with all its digits", u64::MAX))
}

/// Reads a number, or a percentage.
pub fn share(text: &str) -> anyhow::Result<f64> {
    // Moving the point gives the very number that the decimal would, which dividing by 100 may miss.
    let decimal = text.trim().strip_suffix('%').map(|percent| format!("{}e-2", percent.trim_end()));
    decimal.as_deref().unwrap_or(text.trim()).parse().ok().context("use a number such as 0.5, or 50%")
}

fn grouped(text: &str) -> Option<u64> {
    // Any other comma may be a decimal one.
    let are_thousands = text.split(',').skip(1).all(|group| group.len() == 3) && !text.starts_with("0,");
    text.replace([',', '_'], "").parse().ok().filter(|_| are_thousands)
}

/// Works in whole numbers, since a float holds only 53 bits.
fn scaled(digits: &str, power: &str) -> Option<u64> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    [whole, fraction].concat().parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

/// A parser for the items of a list, which may have spaces around them.
#[derive(Clone)]
pub struct Trimmed<P>(pub P);

impl<P: TypedValueParser> TypedValueParser for Trimmed<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        item: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, flag, item.to_string_lossy().trim().as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

#[test]
fn numbers_are_read_exactly_or_refused() {
    for text in ["2500000", " 2500000\r", "2_500_000", "2,500,000", "25e5", "2.5e6", "2.500000E+06"] {
        assert_eq!(count(text).unwrap(), 2_500_000, "{text}");
    }
    assert_eq!(count("1.8446744073709551615e19").unwrap(), u64::MAX);
    for text in ["", "-1", "2,5", "0,500", "2.500", "2.55e1", "1e-1", "2e19", "1e4294967295", "e3", "1k"] {
        assert!(count(text).is_err(), "{text}");
    }
    assert_eq!(["0xFF", "255"].map(|text| seed(text).unwrap()), [255; 2]);
    assert!(seed("1.23457E+15").is_err());
    assert_eq!(["0.007", ".7%", " 0.7 % "].map(|text| share(text).unwrap()), [0.007; 3]);
}
