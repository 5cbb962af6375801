//! The form of a resource name, such as `projects/{project}/topics/{topicId}`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<'a>(pub &'a str);

/// What the API is sent for a name that users may shorten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameForm {
    AsGiven,
    /// What is missing comes from the name of the resource that holds it.
    Whole,
    LastSegment,
}

impl<'a> Pattern<'a> {
    pub fn variables(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.0.split('/').filter_map(variable_in)
    }

    /// Whether it has a variable, and each is a segment by itself.
    pub fn is_valid(self) -> bool {
        let is_plain = |text: &str| !text.is_empty() && !text.contains(['{', '}']);
        self.variables().next().is_some()
            && self.0.split('/').all(|segment| is_plain(variable_in(segment).unwrap_or(segment)))
    }

    /// With `*` for each variable.
    pub fn shape(self) -> String {
        let segments = self.0.split('/').map(|segment| variable_in(segment).map_or(segment, |_| "*"));
        segments.collect::<Vec<_>>().join("/")
    }

    /// The pattern of the ancestor, or of the object itself, that a variable picks.
    pub fn up_to(self, variable: &str) -> Self {
        let written = format!("{{{variable}}}");
        Self(self.0.find(&written).map_or(self.0, |start| &self.0[..start + written.len()]))
    }

    /// Nothing if a value is empty, or is more than one segment.
    pub fn filled<T: AsRef<str>>(self, mut value_of: impl FnMut(&'a str) -> T) -> Option<String> {
        let segments = self.0.split('/').map(|segment| match variable_in(segment) {
            Some(variable) => Some(value_of(variable).as_ref().to_owned()).filter(|it| is_segment(it)),
            None => Some(segment.to_owned()),
        });
        Some(segments.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// The variables that a text gives, last first. It may be the name, any ending of it, or a URL that
    /// ends in it.
    pub fn values_in(self, text: &str) -> Option<Vec<(&'a str, &str)>> {
        let (mut given, mut values) = (text.rsplit('/'), Vec::new());
        for (segment, value) in self.0.rsplit('/').zip(&mut given) {
            match variable_in(segment) {
                Some(variable) if is_segment(value) => values.push((variable, value)),
                None if segment == value => {}
                _ => return None,
            }
        }
        (given.next().is_none() || text.starts_with("//") || text.contains("://")).then_some(values)
    }

    /// Like [`Pattern::values_in`], but it also takes the last values alone, joined by slashes.
    pub fn values_in_import_id(self, text: &str) -> Option<Vec<(&'a str, &str)>> {
        self.values_in(text).or_else(|| {
            let fits = text.split('/').all(is_segment) && text.split('/').count() <= self.variables().count();
            fits.then(|| self.variables().rev().zip(text.rsplit('/')).collect())
        })
    }

    /// As documentation and errors write it: `projects/<project>/topics/<topicId>`.
    pub fn described(self) -> String {
        self.0.replace('{', "<").replace('}', ">")
    }
}

fn variable_in(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

fn is_segment(value: &str) -> bool {
    !value.is_empty() && !value.contains('/')
}

pub fn last_segment(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const NETWORK: Pattern = Pattern("projects/{project}/global/networks/{name}");

    #[test]
    fn a_name_is_known_by_any_ending_and_in_a_url() {
        let whole = Some(vec![("name", "n"), ("project", "p")]);
        assert_eq!(NETWORK.values_in("projects/p/global/networks/n"), whole);
        assert_eq!(NETWORK.values_in("https://api.example/v1/projects/p/global/networks/n"), whole);
        assert_eq!(NETWORK.values_in_import_id("p/n"), whole);
        assert_eq!(NETWORK.values_in("global/networks/n"), Some(vec![("name", "n")]));
        for other in ["", "p/n", "projects//global/networks/n", "x/projects/p/global/networks/n"] {
            assert_eq!(NETWORK.values_in(other), None, "{other}");
        }
        assert_eq!(NETWORK.values_in_import_id("a/b/c"), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_name_gives_back_the_values_that_made_it(project in "[a-c/{}.]{0,3}", name in "[a-c/{}.]{0,3}") {
            match NETWORK.filled(|variable| if variable == "name" { &name } else { &project }) {
                Some(whole) => prop_assert_eq!(
                    NETWORK.values_in(&whole),
                    Some(vec![("name", &*name), ("project", &*project)])
                ),
                None => prop_assert!(!is_segment(&name) || !is_segment(&project)),
            }
        }
    }
}
