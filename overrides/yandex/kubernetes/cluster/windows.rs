//! Users write maintenance windows as like blocks. The API has one of: any time, daily, or by weekday.

use std::collections::HashSet;

use provgen_runtime::hooks::*;

use super::msg::days_of_week_maintenance_window::{self as period, DAYS};
use super::msg::maintenance_window::{
    ANYTIME, DAILY_MAINTENANCE_WINDOW as DAILY, WEEKLY_MAINTENANCE_WINDOW as WEEKLY,
};
use super::msg::time_of_day::{HOURS, MINUTES, NANOS, SECONDS};
use super::msg::weekly_maintenance_window::DAYS_OF_WEEK;
use super::policy::MAINTENANCE_WINDOW;
use super::policy::maintenance_window::{DAY, DURATION, START_TIME};

const WEEKDAYS: [&str; 7] = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];

pub fn validate(policy: &Value, path: &Path, diagnostics: &mut Diagnostics) {
    let (windows, mut days) = (MAINTENANCE_WINDOW.get(policy), HashSet::new());
    for window in windows.iter().filter(|window| window.is_wholly_known()) {
        let day = DAY.get(window).to_uppercase();
        let fault = if time_of_day(START_TIME.get(window)).is_none() {
            "`start_time` must be like `15:00` or `15:00:30`."
        } else if !is_allowed_length(DURATION.value(window)) {
            "`duration` must be from `1h` to `24h`."
        } else if day.is_empty() && windows.len() > 1 {
            "A window with no `day` is for every day, and must be the only one."
        } else if !day.is_empty() && !WEEKDAYS.contains(&day.as_str()) {
            "`day` must be a weekday, such as `monday`."
        } else if !days.insert(day) {
            "No two windows may have the same `day`."
        } else {
            continue;
        };
        diagnostics.error(&path.member(MAINTENANCE_WINDOW.name()), "Invalid maintenance_window", fault);
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if START_TIME.is(attribute) {
        return Some(time_of_day(left.text())? == time_of_day(right.text())?);
    }
    DURATION.is(attribute).then(|| in_seconds(left) == in_seconds(right))
}

/// Puts a policy's windows into its message, if the request has that.
pub fn write(policy: &Value, message: Option<&mut Value>) {
    let period = |window: &Value| {
        Value::object([
            (period::START_TIME, time_of_day(START_TIME.get(window)).unwrap_or_default()),
            (period::DURATION, in_seconds(DURATION.value(window))),
        ])
    };
    let on_its_day =
        |window: &Value| period(window).with(DAYS, Value::List(vec![DAY.get(window).to_uppercase().into()]));
    let choice = match MAINTENANCE_WINDOW.get(policy) {
        [] => (ANYTIME, Value::empty_object()),
        [daily] if DAY.get(daily).is_empty() => (DAILY, period(daily)),
        weekly => (WEEKLY, Value::object([(DAYS_OF_WEEK, weekly.iter().map(on_its_day).collect())])),
    };
    if let Some(message) = message {
        message.set(MAINTENANCE_WINDOW.name(), Value::object([choice]));
    }
}

/// The reverse of [`write`].
pub fn read(message: &Value, policy: Option<&mut Value>) {
    let block = |period: &Value, day: &Value| {
        let part = |name| period.get(period::START_TIME).get(name).integer().unwrap_or(0);
        let start =
            format!("{:02}:{:02}:{:02}.{:09}", part(HOURS), part(MINUTES), part(SECONDS), part(NANOS));
        Value::object([
            (DAY.name(), day.text().to_lowercase().into()),
            (START_TIME.name(), start.into()),
            (DURATION.name(), Codec::Duration.decode(period.get(period::DURATION))),
        ])
    };
    let choice = message.get(MAINTENANCE_WINDOW.name());
    let daily =
        Some(choice.get(DAILY)).filter(|daily| !daily.is_null()).map(|daily| block(daily, Value::NULL));
    let weekly = (choice.get(WEEKLY).get(DAYS_OF_WEEK).items().iter())
        .flat_map(|period| period.get(DAYS).items().iter().map(move |day| block(period, day)));
    if let Some(policy) = policy.filter(|policy| !policy.is_null()) {
        MAINTENANCE_WINDOW.set(policy, Value::from_iter(daily.into_iter().chain(weekly)));
    }
}

fn in_seconds(duration: &Value) -> Value {
    Codec::Duration.encode(duration).unwrap_or_default()
}

fn is_allowed_length(duration: &Value) -> bool {
    let allowed = SignedDuration::from_hours(1)..=SignedDuration::from_hours(24);
    in_seconds(duration).text().parse().is_ok_and(|length: SignedDuration| allowed.contains(&length))
}

/// From `15:00`, `15:00:30` or `15:00:30.000000000`.
fn time_of_day(text: &str) -> Option<Value> {
    let (clock, nanos) = match text.split_once('.') {
        Some((clock, fraction)) if fraction.len() == 9 => (clock, fraction),
        _ => (text, "0"),
    };
    let (hours, rest) = clock.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "0"));
    let parts =
        [(HOURS, hours, 24), (MINUTES, minutes, 60), (SECONDS, seconds, 60), (NANOS, nanos, 1_000_000_000)];
    parts.into_iter().try_fold(Value::empty_object(), |time, (name, digits, limit)| {
        Some(time.with(name, digits.parse::<i64>().ok().filter(|count| (0..limit).contains(count))?))
    })
}
