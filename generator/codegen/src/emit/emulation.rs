//! The data that a cloud's emulator starts from: the whole API, and no resource definition.

use anyhow::Result;
use provgen_api::protobuf::Spec;
use provgen_model::Emulation;

use crate::model::Provider;

pub fn encode(provider: &Provider, Spec { mut api, descriptors }: Spec) -> Result<Vec<u8>> {
    // Prose is most of the bulk, and a server has no use for it.
    for message in api.messages.values_mut() {
        message.description.clear();
        message.fields.iter_mut().for_each(|field| field.description.clear());
    }
    api.about.notes.clear();
    api.enums
        .values_mut()
        .flat_map(|listing| &mut listing.values)
        .for_each(|value| value.description.clear());
    api.services
        .values_mut()
        .flat_map(|service| &mut service.methods)
        .for_each(|method| method.description.clear());
    let methods =
        api.services.values().flat_map(|service| &service.methods).filter(|method| method.http.is_none());
    let descriptors = descriptors.subset(methods.flat_map(|method| method.messages()));
    // Terraform takes a provider that a configuration doesn't declare for one of HashiCorp's.
    let implied = format!("hashicorp/{}", provider.slug);
    Ok(postcard::to_stdvec(&Emulation {
        cloud: provider.name.clone(),
        addresses: [&provider.address, &implied].into_iter().chain(&provider.official).cloned().collect(),
        variables: provider.variables.iter().map(|(_, variable)| variable.clone()).collect(),
        settings: provider.emulator.clone(),
        conventions: provider.conventions.clone(),
        descriptors,
        api,
    })?)
}
