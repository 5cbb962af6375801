//! Intervals such as `30m`, times of day such as `04:10`, and counts of seconds.

use provgen_runtime::hooks::*;

use super::super::attr::scheduling::backup_sets::{self, execute_by_time};
use super::super::attr::{REATTEMPTS, RETENTION, SCHEDULING, VM_SNAPSHOT_REATTEMPTS};
use super::super::attr::{reattempts, retention, scheduling};
use super::super::msg::policy_settings_interval::{COUNT, TYPE};
use super::super::msg::policy_settings_interval_type::{DAYS, HOURS, MINUTES, MONTHS, SECONDS, WEEKS};
use super::super::msg::policy_settings_scheduling::RAND_MAX_DELAY;
use super::super::msg::policy_settings_scheduling_backup_set::{SINCE_LAST_EXEC_TIME, TIME};
use super::super::msg::policy_settings_scheduling_backup_set_since_last_exec_time::DELAY;
use super::super::msg::policy_settings_time_of_day::{HOUR, MINUTE};

const DAY: i64 = 24 * 60 * 60;
/// Each unit's letter, its name in the API, and its seconds.
const UNITS: [(char, &str, i64); 6] = [
    ('s', SECONDS, 1),
    ('m', MINUTES, 60),
    ('h', HOURS, 60 * 60),
    ('d', DAYS, DAY),
    ('w', WEEKS, 7 * DAY),
    ('M', MONTHS, 30 * DAY),
];

#[derive(Clone, Copy)]
enum Form {
    Interval,
    TimeOfDay,
    Seconds,
}

impl Form {
    fn encode(self, written: &Value) -> Option<Value> {
        let interval = |unit: &str, count: i64| Value::object([(TYPE, unit.into()), (COUNT, count.into())]);
        match self {
            Self::Interval => UNITS.iter().find_map(|(letter, unit, _)| {
                Some(interval(unit, written.text().strip_suffix(*letter)?.parse::<u32>().ok()?.into()))
            }),
            Self::TimeOfDay => {
                let (hour, minute) = written.text().split_once(':')?;
                let part = |text: &str, end| text.parse::<i64>().ok().filter(|part| (0..end).contains(part));
                Some(Value::object([(HOUR, part(hour, 24)?.into()), (MINUTE, part(minute, 60)?.into())]))
            }
            Self::Seconds => {
                let count = written.integer().filter(|count| (1..=9999 * DAY).contains(count))?;
                Some(Value::object([(DELAY, interval(SECONDS, count))]))
            }
        }
    }

    fn decode(self, message: &Value) -> Option<Value> {
        let number = |message: &Value, field| message.get(field).integer().unwrap_or(0);
        let unit =
            |interval: &Value| UNITS.into_iter().find(|(_, unit, _)| *unit == interval.get(TYPE).text());
        Some(match self {
            Self::Interval => format!("{}{}", number(message, COUNT), unit(message)?.0).into(),
            Self::TimeOfDay => format!("{:02}:{:02}", number(message, HOUR), number(message, MINUTE)).into(),
            Self::Seconds => {
                number(message.get(DELAY), COUNT).saturating_mul(unit(message.get(DELAY))?.2).into()
            }
        })
    }

    fn wanted(self) -> &'static str {
        match self {
            Self::Interval => "a count and one of `s`, `m`, `h`, `d`, `w` and `M`, such as `30m`",
            Self::TimeOfDay => "a time of day, such as `04:10`",
            Self::Seconds => "from 1 second to 9999 days, in seconds",
        }
    }
}

/// An attribute: the blocks that lead to it, its name, and its form.
type Place = (Vec<&'static str>, &'static str, Form);

fn places() -> [Place; 7] {
    let sets = vec![SCHEDULING.name(), scheduling::BACKUP_SETS.name()];
    let by_time = [&sets[..], &[backup_sets::EXECUTE_BY_TIME.name()]].concat();
    [
        (vec![REATTEMPTS.name()], reattempts::INTERVAL.name(), Form::Interval),
        (vec![VM_SNAPSHOT_REATTEMPTS.name()], reattempts::INTERVAL.name(), Form::Interval),
        (vec![SCHEDULING.name()], scheduling::RANDOM_MAX_DELAY.name(), Form::Interval),
        (vec![RETENTION.name(), retention::RULES.name()], retention::rules::MAX_AGE.name(), Form::Interval),
        (sets, backup_sets::EXECUTE_BY_INTERVAL.name(), Form::Seconds),
        (by_time.clone(), execute_by_time::REPEAT_EVERY.name(), Form::Interval),
        (by_time, execute_by_time::REPEAT_AT.name(), Form::TimeOfDay),
    ]
}

fn field_of(name: &str) -> &str {
    let renamed = [
        (scheduling::RANDOM_MAX_DELAY.name(), RAND_MAX_DELAY),
        (backup_sets::EXECUTE_BY_INTERVAL.name(), SINCE_LAST_EXEC_TIME),
        (backup_sets::EXECUTE_BY_TIME.name(), TIME),
    ];
    renamed.into_iter().find(|(attribute, _)| *attribute == name).map_or(name, |(_, field)| field)
}

/// Every object at the end of a path, through any lists.
fn holders<'a>(value: &'a mut Value, path: &[&str]) -> Vec<&'a mut Value> {
    match (value, path) {
        (Value::List(items), _) => items.iter_mut().flat_map(|item| holders(item, path)).collect(),
        (object @ Value::Map(_), []) => vec![object],
        (object, [name, rest @ ..]) => {
            object.get_mut(name).map(|inner| holders(inner, rest)).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// Visits each block beside its message, with the name and form of a time that it may hold.
fn side_by_side(state: &mut Value, settings: &mut Value, visit: impl Fn(&mut Value, &mut Value, &str, Form)) {
    for (path, name, form) in places() {
        let fields: Vec<&str> = path.iter().copied().map(field_of).collect();
        for (block, message) in holders(state, &path).into_iter().zip(holders(settings, &fields)) {
            visit(block, message, name, form);
        }
    }
}

/// Converts one time, or a list of them.
fn each(times: &Value, convert: impl Fn(&Value) -> Option<Value>) -> Value {
    match times {
        Value::List(items) => items.iter().filter_map(convert).collect(),
        time => convert(time).unwrap_or_default(),
    }
}

pub fn write(state: &mut Value, settings: &mut Value) {
    side_by_side(state, settings, |block, message, name, form| {
        if !block.get(name).is_empty() {
            message.set(field_of(name), each(block.get(name), |time| form.encode(time)));
        }
    });
}

pub fn read(settings: &mut Value, state: &mut Value) {
    side_by_side(state, settings, |block, message, name, form| {
        let found = message.get(field_of(name));
        if !found.is_null() {
            block.set(name, each(found, |time| form.decode(time)));
        }
    });
}

/// For each time that is written wrongly, its top-level attribute and what is wrong.
pub fn problems(config: &mut Value) -> Vec<(&'static str, String)> {
    let mut found = Vec::new();
    for (path, name, form) in places() {
        for block in holders(config, &path) {
            let written = block.get(name);
            let times =
                if let Value::List(items) = written { &items[..] } else { std::slice::from_ref(written) };
            if times.iter().any(|time| !time.is_unknown() && !time.is_empty() && form.encode(time).is_none())
            {
                found.push((path[0], format!("`{name}` must be {}.", form.wanted())));
            }
        }
    }
    found
}
