//! Durations and instants, as configurations and APIs write them.

pub use jiff::{SignedDuration, Timestamp};

use crate::Number;

pub fn parse_duration(text: &str) -> Result<SignedDuration, String> {
    if text == "0" {
        return Ok(SignedDuration::ZERO);
    }
    text.parse().map_err(|_| "must be a duration, such as 90s, 15m or 1h30m".to_owned())
}

pub fn parse_instant(text: &str) -> Result<Timestamp, String> {
    text.parse().map_err(|_| "must be an RFC 3339 time, such as 2030-01-31T12:00:00Z".to_owned())
}

/// The form that APIs take: `5400s`.
pub fn in_seconds(duration: SignedDuration) -> String {
    format!("{}s", Number::from_nanoseconds(duration.as_nanos()))
}

/// The form that Terraform users are used to reading: `1h30m0s`.
pub fn in_hours_minutes_seconds(duration: SignedDuration) -> String {
    let sign = if duration.is_negative() { "-" } else { "" };
    let whole_minutes = duration.as_mins().abs();
    let seconds = in_seconds(duration.abs() - SignedDuration::from_mins(whole_minutes));
    match (whole_minutes / 60, whole_minutes % 60) {
        (0, 0) => format!("{sign}{seconds}"),
        (0, minutes) => format!("{sign}{minutes}m{seconds}"),
        (hours, minutes) => format!("{sign}{hours}h{minutes}m{seconds}"),
    }
}

/// Puts a number, a duration or an instant on one scale, so that bounds can be compared.
pub fn magnitude(text: &str) -> Option<Number> {
    text.parse().ok().or_else(|| {
        let nanoseconds = match parse_duration(text) {
            Ok(duration) => duration.as_nanos(),
            Err(_) => parse_instant(text).ok()?.as_nanosecond(),
        };
        Some(Number::from_nanoseconds(nanoseconds))
    })
}
