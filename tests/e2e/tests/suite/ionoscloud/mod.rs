//! The IONOS provider under Terraform, with the server's side of each step.

mod compute;
mod configuration;
mod oddities;
mod prism;
mod services;
