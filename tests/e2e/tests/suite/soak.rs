//! Seeded runs under Terraform, with faults in a fifth of calls and a Ctrl-C, by a user who does what the errors say.

use std::collections::BTreeMap;
use std::ops::Range;
use std::process::Command;
use std::sync::Mutex;

use provgen_e2e::{Cloud, Folder, Ran, root};
use serde_json::Value;

/// Runs mostly wait, for retries and operations.
const AT_ONCE: usize = 6;
const MAX_TRIES: usize = 12;
const APPLY: &str = "apply -auto-approve -json";

/// Each resource is a kind, a name and a body, in which `NOTE` changes after the first apply.
struct Estate {
    cloud: &'static str,
    resources: &'static [(&'static str, &'static str, &'static str)],
    /// About as many as the first apply makes, so that Ctrl-C can come at any of them.
    calls: usize,
}

const EXAMPLE: Estate = Estate {
    cloud: "example",
    resources: &[
        ("hosting_project", "shop", "description = NOTE"),
        (
            "hosting_server",
            "web",
            r#"project_id = example_hosting_project.shop.id; image = "linux"; labels = { note = NOTE }"#,
        ),
        ("hosting_key", "deploy", "public_key = NOTE"),
        ("messaging_queue", "jobs", "project_id = example_hosting_project.shop.id"),
    ],
    calls: 9,
};

const YANDEX: Estate = Estate {
    cloud: "yandex",
    resources: &[
        ("vpc_network", "main", "description = NOTE"),
        (
            "vpc_subnet",
            "front",
            r#"network_id = yandex_vpc_network.main.id; v4_cidr_blocks = ["10.1.0.0/24"]"#,
        ),
        ("compute_disk", "data", "labels = { note = NOTE }"),
    ],
    calls: 13,
};

struct Run<'a> {
    estate: &'a Estate,
    cloud: &'a Cloud,
    folder: Folder<'a>,
    /// The name in each write that the server did not answer with success.
    unanswered: Vec<Value>,
    /// How often each thing happened, to show that the runs were not all quiet.
    events: &'a Mutex<BTreeMap<String, usize>>,
}

impl Estate {
    fn config(&self, note: &str) -> String {
        let block = |(kind, name, body): &(&str, &str, &str)| {
            let body = body.replace("; ", "\n").replace("NOTE", &format!("{note:?}"));
            format!("resource \"{}_{kind}\" \"{name}\" {{\nname = \"{name}\"\n{body}\n}}\n", self.cloud)
        };
        self.resources.iter().map(block).collect()
    }

    fn soak(&self, seeds: Range<u64>) -> BTreeMap<String, usize> {
        // `gen` builds the emulator once, and each run starts that program.
        drop(Cloud::of(self.cloud, &[]));
        let emulator = root().join(format!("generated/{0}/bin/emulator-{0}", self.cloud));
        let (seeds, events) = (Mutex::new(seeds), Mutex::default());
        let run = |seed: u64| {
            let options = ["--fault-rate", "0.2", "--seed", &seed.to_string()];
            let cloud = Cloud::start_with(Command::new(&emulator).args(options));
            let folder = cloud.terraform();
            Run { estate: self, cloud: &cloud, folder, unanswered: Vec::new(), events: &events }.go(seed);
        };
        std::thread::scope(|workers| {
            for _ in 0..AT_ONCE {
                workers.spawn(|| {
                    for seed in std::iter::from_fn(|| seeds.lock().unwrap().next()) {
                        // A panic's message then names the seed.
                        let thread = std::thread::Builder::new().name(format!("{} seed {seed}", self.cloud));
                        std::thread::scope(|one| drop(thread.spawn_scoped(one, || run(seed)).unwrap()));
                    }
                });
            }
        });
        let events = events.into_inner().unwrap();
        println!("{}: {events:?}", self.cloud);
        events
    }
}

impl Run<'_> {
    fn go(mut self, seed: u64) {
        let (moment, mut seen) = (fastrand::Rng::with_seed(seed).usize(1..=self.estate.calls), Vec::new());
        let mut applied = self.folder.write(&self.estate.config("first")).interrupt(APPLY, || {
            seen.extend(self.cloud.calls());
            seen.len() >= moment
        });
        self.note(&seen);
        if applied.stdout.contains("Interrupt received") {
            self.count("interrupted");
        }
        if applied.stdout.contains("Two interrupts received") {
            self.count("interrupted twice");
        }
        self.folder.write(&self.estate.config("second"));
        for _ in 0..MAX_TRIES {
            self.account_for_every_object(&applied);
            applied = self.folder.run(APPLY);
            if applied.code == Some(0) {
                self.account_for_every_object(&applied);
                let planned = self.folder.run("plan -detailed-exitcode");
                if !met_an_outage(&planned) {
                    planned.exits(0);
                    return assert_eq!(self.folder.instances().len(), self.estate.resources.len());
                }
            }
        }
        panic!("no apply succeeded; the last said:\n{}", applied.stdout);
    }

    /// No name is on the server twice, and each is in the state, unless its create got no answer and the error said so.
    fn account_for_every_object(&mut self, applied: &Ran) {
        self.note(&self.cloud.calls());
        let (objects, instances) = (self.cloud.objects(), self.folder.instances());
        let said = &applied.stdout;
        for (kind, name, _) in self.estate.resources {
            let address = format!("{}_{kind}.{name}", self.estate.cloud);
            let all =
                objects.as_object().unwrap().values().flat_map(|of_service| of_service.as_object().unwrap());
            let ids: Vec<&String> =
                all.filter(|(_, object)| name_of(object) == name).map(|(id, _)| id).collect();
            assert!(ids.len() <= 1, "{address} was made twice, as {ids:?}:\n{said}");
            let Some(id) = ids.first().map(|id| id.replace(':', "/")) else {
                assert_ne!(applied.code, Some(0), "{address} is not on the server:\n{said}");
                continue;
            };
            if let Some((_, held)) = instances.iter().find(|(known, _)| *known == address) {
                let held = held["attributes"]["id"].as_str().unwrap();
                assert!(
                    id.ends_with(held),
                    "{address} is {id} on the server, but {held} in the state:\n{said}"
                );
                continue;
            }
            assert!(
                self.unanswered.contains(&(*name).into()),
                "{address} is missing from the state:\n{said}"
            );
            let advice = error_about(&address, applied);
            assert!(
                advice.contains("may have made the object") && advice.contains(name),
                "no error says to look for {address}:\n{said}"
            );
            self.count("imported");
            let import = || self.folder.run(&format!("import {address} {id}"));
            let mut imports = std::iter::repeat_with(import).take(MAX_TRIES);
            imports.find(|imported| !met_an_outage(imported)).expect("an import gets through").exits(0);
        }
    }

    fn note(&mut self, calls: &[provgen_e2e::Call]) {
        for call in calls {
            self.count("calls");
            call.fault.as_str().into_iter().for_each(|kind| self.count(kind));
            if call.mutating && call.status != "Ok" {
                self.unanswered.push(name_of(&call.request).clone());
            }
        }
    }

    fn count(&self, event: &str) {
        *self.events.lock().unwrap().entry(event.to_owned()).or_default() += 1;
    }
}

/// A fault that the provider does not outlast fails the command, which a user then runs again.
fn met_an_outage(ran: &Ran) -> bool {
    ran.stderr.contains("injected")
}

fn name_of(object: &Value) -> &Value {
    object.get("name").unwrap_or(&object["properties"]["name"])
}

fn error_about(address: &str, applied: &Ran) -> String {
    let lines = applied.stdout.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let about = lines.filter(|line| line["diagnostic"]["address"] == address);
    about.map(|line| line["diagnostic"]["detail"].to_string()).collect()
}

#[track_caller]
fn assert_met(events: &BTreeMap<String, usize>, expected: &[&str]) {
    assert!(expected.iter().all(|event| events.contains_key(*event)), "{events:?}");
}

#[test]
#[ignore = "runs Terraform hundreds of times"]
fn nothing_is_lost_or_made_twice_where_a_create_cannot_be_repeated() {
    assert_met(&EXAMPLE.soak(0..100), &["interrupted", "imported", "failed-operation", "stale-read"]);
}

#[test]
#[ignore = "runs Terraform hundreds of times"]
fn nothing_is_lost_or_made_twice_over_grpc_with_operations() {
    assert_met(&YANDEX.soak(100..160), &["interrupted", "lost-reply", "failed-operation", "stale-read"]);
}

mod scaleway {
    const ESTATE: super::Estate = super::Estate {
        cloud: "scaleway",
        resources: &[
            ("vpc", "main", "tags = [NOTE]"),
            ("vpc_private_network", "front", "vpc_id = scaleway_vpc.main.id"),
            ("block_volume", "data", "iops = 5000; size_in_gb = 10; tags = [NOTE]"),
        ],
        calls: 8,
    };

    #[test]
    #[ignore = "runs Terraform many times"]
    fn nothing_is_lost_or_made_twice_where_a_status_shows_progress() {
        super::assert_met(&ESTATE.soak(160..180), &["interrupted", "lost-reply"]);
    }
}

mod ionoscloud {
    const ESTATE: super::Estate = super::Estate {
        cloud: "ionoscloud",
        resources: &[
            ("datacenter", "main", r#"location = "de/fra"; description = NOTE"#),
            ("lan", "front", "datacenter_id = ionoscloud_datacenter.main.id"),
        ],
        calls: 7,
    };

    #[test]
    #[ignore = "runs Terraform many times"]
    fn nothing_is_lost_or_made_twice_where_work_is_only_accepted() {
        super::assert_met(&ESTATE.soak(180..200), &["interrupted", "failed-operation"]);
    }
}
