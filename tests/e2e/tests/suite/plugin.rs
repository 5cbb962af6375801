//! The provider admits only the CLI that started it.

use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use provgen_e2e::{Plugin, provider, run};
use rcgen::{CertifiedKey, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use rustls::sign::SingleCertAndKey;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

fn identity() -> CertifiedKey<KeyPair> {
    rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap()
}

/// Presents the first one's certificate, signs with the second one's key, and waits for HTTP/2 to begin.
fn is_admitted(plugin: &Plugin, client: Option<[&CertifiedKey<KeyPair>; 2]>) -> bool {
    let mut roots = RootCertStore::empty();
    roots.add(BASE64_STANDARD_NO_PAD.decode(&plugin.handshake[5]).unwrap().into()).unwrap();
    let crypto = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let builder = ClientConfig::builder_with_provider(crypto.clone())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots);
    let config = match client {
        None => builder.with_no_client_auth(),
        Some([shown, signer]) => {
            let key = crypto
                .key_provider
                .load_private_key(PrivateKeyDer::Pkcs8(signer.signing_key.serialize_der().into()))
                .unwrap();
            let certified = rustls::sign::CertifiedKey::new(vec![shown.cert.der().clone()], key);
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(certified)))
        }
    };
    let connection = ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap();
    StreamOwned::new(connection, UnixStream::connect(&plugin.handshake[3]).unwrap())
        .read_exact(&mut [0; 9])
        .is_ok()
}

#[test]
fn only_the_holder_of_the_announced_certificate_is_admitted() {
    let (cli, stranger) = (identity(), identity());
    let plugin = Plugin::start(&cli.cert.pem());
    assert_eq!([0, 1, 2, 4].map(|field| &plugin.handshake[field]), ["1", "6", "unix", "grpc"]);
    assert_eq!(
        Path::new(&plugin.handshake[3]).parent().unwrap().metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
    assert!(!is_admitted(&plugin, None));
    assert!(!is_admitted(&plugin, Some([&stranger, &stranger])));
    assert!(!is_admitted(&plugin, Some([&cli, &stranger])));
    assert!(is_admitted(&plugin, Some([&cli, &cli])));
}

#[test]
fn run_by_hand_it_says_what_it_is() {
    run(&mut Command::new(provider())).exits(1).says("Terraform or OpenTofu starts it");
}
