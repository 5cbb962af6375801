//! What generated code hands to the emulator.

use std::sync::OnceLock;

use prost_reflect::DescriptorPool;
use provgen_model::Emulation;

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
