//! Python's bytes literals.

use anyhow::{Context, Result, bail};

/// The bytes of the literal with which `source` begins.
pub(super) fn parse_bytes(source: &str) -> Result<Vec<u8>> {
    let [b'b', quote @ (b'\'' | b'"'), body @ ..] = source.as_bytes() else {
        bail!("expected a bytes literal")
    };
    let mut rest = body;
    let mut bytes = Vec::new();
    loop {
        let (byte, width) = match rest {
            [] | [b'\n', ..] | [b'\\'] => bail!("the bytes literal does not end"),
            [first, ..] if first == quote => return Ok(bytes),
            [b'\\', b'x', digits @ ..] => (number(digits.get(..2).unwrap_or_default(), 16)?, 4),
            [b'\\', b'0'..=b'7', ..] => {
                let count = rest[1..].iter().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
                (number(&rest[1..=count], 8)?, count + 1)
            }
            [b'\\', letter, ..] => match letter {
                b'n' => (b'\n', 2),
                b'r' => (b'\r', 2),
                b't' => (b'\t', 2),
                b'a' => (7, 2),
                b'b' => (8, 2),
                b'v' => (11, 2),
                b'f' => (12, 2),
                b'\\' | b'\'' | b'"' => (*letter, 2),
                // Python leaves an escape that it doesn't know as it stands.
                _ => (b'\\', 1),
            },
            [plain, ..] => (*plain, 1),
        };
        bytes.push(byte);
        rest = &rest[width..];
    }
}

fn number(digits: &[u8], radix: u32) -> Result<u8> {
    let parsed = str::from_utf8(digits).ok().and_then(|digits| u8::from_str_radix(digits, radix).ok());
    parsed.context("the bytes literal has a malformed escape")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::parse_bytes;

    #[test]
    fn every_kind_of_escape_is_read() {
        let bytes = parse_bytes(r#"b'a\n\x41\101\0\'"\\\q') + 1"#).unwrap();
        assert_eq!(bytes, b"a\nAA\0'\"\\\\q");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_literal_round_trips_and_no_truncation_of_it_is_accepted(bytes: Vec<u8>, cut: prop::sample::Index) {
            let literal = format!("b'{}'", bytes.escape_ascii());
            prop_assert_eq!(parse_bytes(&literal).unwrap(), bytes);
            prop_assert!(parse_bytes(&literal[..cut.index(literal.len())]).is_err());
        }
    }
}
