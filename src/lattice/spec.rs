//! Board specs, such as `square:9x13`.

use core::str::FromStr;

use super::site::Frame;
use super::{Shape, ShapeError};

impl Shape {
    /// Each form of spec that [`str::parse`] reads, with what it means. `N` is short for `NxN`.
    pub const FORMS: [(&'static str, &'static str); 10] = [
        ("square:WxH", "squares, W columns by H rows"),
        ("rhombus:WxH", "hexes, each row half a cell right of the one above"),
        ("hexagon:R", "the hexes within R steps of the centre"),
        ("triangle:N", "hexes, in rows of N down to 1"),
        ("odd-r:WxH", "pointy-top hexes, odd rows half a cell to the right"),
        ("odd-q:WxH", "flat-top hexes, odd columns half a cell lower"),
        ("catan", "hexagon:2"),
        ("swamp", "hexagon:2"),
        ("catan-6", "hexes, in rows of 3-4-5-6-5-4-3"),
        ("SPEC+torus", "a square, rhombus or hexagon whose opposite sides are joined"),
    ];
}

/// Reads one of [`Shape::FORMS`], in any letter case, with `_` or nothing for `-`, and with any spaces around its parts.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(spec: &str) -> Result<Self, ShapeError> {
        if let Some((flat, suffix)) = spec.rsplit_once('+')
            && suffix.trim().eq_ignore_ascii_case("torus")
            && !flat.contains('+')
        {
            return flat.parse::<Self>()?.torus();
        }
        let (name, size) = spec.split_once(':').map_or((spec, None), |(name, size)| (name, Some(size)));
        let bare = |name: &str| name.trim().replace(['-', '_'], "").to_ascii_lowercase();
        let named = |form: &&str| form.split(':').next().is_some_and(|known| bare(known) == bare(name));
        let form = Self::FORMS.map(|(form, _)| form).into_iter().find(named);
        let form = form.ok_or_else(|| ShapeError::Unknown(spec.into()))?;

        let bad_size = || ShapeError::Size { spec: spec.into(), form };
        let number = |text: &str| match text.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => Err(bad_size()),
            digits => digits.parse::<u32>().map_err(|_| ShapeError::TooLarge(spec.trim().into())),
        };
        let oblong = |size: &str, make: fn(u32, u32) -> Result<Self, ShapeError>| {
            let (width, height) = size.split_once(['x', 'X', '×', '*']).unwrap_or((size, size));
            make(number(width)?, number(height)?)
        };
        match (form, size) {
            ("square:WxH", Some(size)) => oblong(size, Self::square),
            ("rhombus:WxH", Some(size)) => oblong(size, Self::rhombus),
            ("odd-r:WxH", Some(size)) => oblong(size, Self::odd_r),
            ("odd-q:WxH", Some(size)) => oblong(size, Self::odd_q),
            ("hexagon:R", Some(size)) => Self::hexagon(number(size)?),
            ("triangle:N", Some(size)) => Self::triangle(number(size)?),
            ("catan" | "swamp", None) => Ok(Self { name: form.into(), ..Self::hexagon(2)? }),
            ("catan-6", None) => {
                Ok(Self::from_rows(form.into(), Frame::Pointy, -3..=3, |r| (-3 - r.min(0), 2 - r.max(0))))
            }
            _ => Err(bad_size()),
        }
    }
}
