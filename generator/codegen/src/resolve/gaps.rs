//! `coverage.yaml`: why each part of the official provider is missing here.

use crate::definition::Name;
use crate::model::{Gap, Query, Resource};
use crate::{Cloud, Problems, prose};

pub(super) fn resolve(
    cloud: &Cloud,
    resources: &[Resource],
    queries: &[Query],
    problems: &mut Problems,
) -> Vec<Gap> {
    let Some((file, gaps)) = &cloud.gaps else { return Vec::new() };
    let looked_up =
        resources.iter().filter(|resource| resource.data_source.is_some()).map(|resource| &resource.name);
    let data_sources: Vec<&String> =
        looked_up.chain(queries.iter().filter(|it| it.is_data_source).map(|query| &query.name)).collect();
    let resources: Vec<&String> = resources.iter().map(|resource| &resource.name).collect();
    let mut full_names = |missing: &[Name], offered: &[&String]| -> Vec<String> {
        let full_name = |name: &Name| {
            let full_name = format!("{}_{}", cloud.name, name.value);
            if offered.contains(&&full_name) {
                problems
                    .warning(&file.of(name), format!("{full_name} is not missing"))
                    .help("take it off this list");
            }
            full_name
        };
        missing.iter().map(full_name).collect()
    };
    let gaps = gaps.iter().map(|gap| Gap {
        reason: prose::markdown(&gap.reason, None),
        resources: full_names(&gap.resources, &resources),
        data_sources: full_names(&gap.data_sources, &data_sources),
    });
    gaps.collect()
}
