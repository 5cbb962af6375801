//! The harder Yandex Cloud resources under Terraform, with the server's side of each step.

mod analytics;
mod compute;
mod data_platform;
mod data_services;
mod databases;
mod migration;
mod mysql_kafka;
mod object_storage;
mod organizations;
mod registries_and_secrets;
mod serverless;
mod services;
mod traffic;
