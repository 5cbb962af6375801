//! What generated code hands to the emulator.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use prost_reflect::DescriptorPool;
use provgen_model::Emulation;
use provgen_model::Method;

use crate::Behaviour;

pub struct Blueprint {
    encoded: &'static [u8],
    pub(crate) behaviour: &'static dyn Behaviour,
    decoded: OnceLock<(Emulation, DescriptorPool)>,
}

impl Blueprint {
    pub const fn new(encoded: &'static [u8], behaviour: &'static dyn Behaviour) -> Self {
        Self { encoded, behaviour, decoded: OnceLock::new() }
    }

    /// The variables that point a provider at this host and port.
    pub fn environment(&self, address: &str) -> BTreeMap<String, String> {
        let templates = self.emulation().settings.environment.iter();
        templates.map(|(name, template)| (name.clone(), template.replace("{address}", address))).collect()
    }

    /// The method that an HTTP request is for, and its path parameters.
    pub fn route(&self, verb: &str, path: &str) -> Option<(&Method, Vec<(&str, String)>)> {
        crate::rest::route(&self.emulation().api, verb, path)
            .map(|(method, _, parameters)| (method, parameters))
    }

    pub(crate) fn emulation(&self) -> &Emulation {
        &self.decoded().0
    }

    pub(crate) fn pool(&self) -> &DescriptorPool {
        &self.decoded().1
    }

    fn decoded(&self) -> &(Emulation, DescriptorPool) {
        self.decoded.get_or_init(|| {
            let emulation: Emulation =
                postcard::from_bytes(self.encoded).expect("`gen` wrote this for this very emulator");
            let pool = DescriptorPool::decode(emulation.descriptors.as_slice())
                .expect("`gen` took these from a valid pool");
            (emulation, pool)
        })
    }
}
