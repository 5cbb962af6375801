//! The Scaleway provider under Terraform, with the server's side of each step.

mod configuration;
mod data;
mod iam;
mod instance;
mod network;
mod oddities;
mod recordings;
mod references;
mod releases;
