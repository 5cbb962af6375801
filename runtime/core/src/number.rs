//! Exact decimal numbers.

use std::fmt;
use std::str::FromStr;

use bigdecimal::{BigDecimal, RoundingMode, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

/// Wide enough for any double written out in full, and keeps `1e999999999` from filling memory.
const MAX_DIGITS: usize = 1100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Number(BigDecimal);

impl Number {
    /// The double's own value, to the last binary digit.
    pub fn from_exact_float(float: f64) -> Option<Self> {
        BigDecimal::try_from(float).ok().map(Self)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The value, if it is whole and fits.
    pub fn to_integer<T: TryFrom<i128>>(&self) -> Option<T> {
        let whole = self.0.is_integer().then(|| self.0.to_i128())??;
        T::try_from(whole).ok()
    }

    /// The nearest `f32` or `f64`.
    pub fn to_float<T: FromStr>(&self) -> Option<T> {
        self.to_string().parse().ok()
    }

    pub(crate) fn times_rounded(&self, factor: u64) -> Self {
        Self((&self.0 * BigDecimal::from(factor)).with_scale_round(0, RoundingMode::HalfEven))
    }

    pub(crate) fn divided_by(&self, divisor: u64) -> Self {
        Self(&self.0 / BigDecimal::from(divisor))
    }

    pub(crate) fn from_nanoseconds(nanoseconds: i128) -> Self {
        Self(BigDecimal::new(nanoseconds.into(), 9))
    }
}

impl FromStr for Number {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let too_long = || format!("a number may have at most {MAX_DIGITS} digits");
        if text.len() > 2 * MAX_DIGITS {
            return Err(too_long());
        }
        let decimal = BigDecimal::from_str(text).map_err(|_| "not a number".to_owned())?;
        if decimal.fractional_digit_count().unsigned_abs() > MAX_DIGITS as u64 {
            return Err(too_long());
        }
        Ok(Self(decimal))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.normalized().write_plain_string(f)
    }
}

impl TryFrom<String> for Number {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Number> for String {
    fn from(number: Number) -> Self {
        number.to_string()
    }
}

impl From<i128> for Number {
    fn from(integer: i128) -> Self {
        Self(integer.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_number_are_equal_and_print_alike() {
        for (text, plain) in [("1.50", "1.5"), ("1e3", "1000"), ("-0.0", "0"), ("0.1", "0.1")] {
            let number: Number = text.parse().unwrap();
            assert_eq!(number.to_string(), plain);
            assert_eq!(number, plain.parse().unwrap());
        }
    }

    #[test]
    fn integers_beyond_a_double_stay_exact() {
        let number: Number = "9007199254740993".parse().unwrap();
        assert_eq!(number.to_integer(), Some(9_007_199_254_740_993_i64));
        assert_eq!(number.to_integer::<i32>(), None);
    }

    #[test]
    fn a_huge_exponent_is_refused() {
        assert!("1e999999999".parse::<Number>().is_err());
    }
}
