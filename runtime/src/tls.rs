//! TLS settings: for reaching an API, and for serving on this machine.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{
    CryptoProvider, WebPkiSupportedAlgorithms, aws_lc_rs, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::server::{NoServerSessionStorage, WebPkiClientVerifier};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, DistinguishedName, ServerConfig, SignatureScheme,
};
use rustls_platform_verifier::Verifier;

use crate::{Error, Result};

fn crypto() -> Arc<CryptoProvider> {
    Arc::new(aws_lc_rs::default_provider())
}

/// Which servers a client believes.
pub(crate) enum Trust {
    Any,
    /// Those that the system's authorities vouch for, or the ones in this PEM text.
    SystemAnd(String),
}

pub(crate) fn client_config(trust: &Trust) -> Result<ClientConfig> {
    let builder = ClientConfig::builder_with_provider(crypto())
        .with_safe_default_protocol_versions()
        .map_err(Error::other)?;
    let verifier: Arc<dyn ServerCertVerifier> = match trust {
        Trust::Any => Arc::new(Peer::any()),
        Trust::SystemAnd(pem) if pem.is_empty() => Arc::new(Verifier::new(crypto()).map_err(Error::other)?),
        Trust::SystemAnd(pem) => {
            let listed: Option<Vec<_>> =
                CertificateDer::pem_slice_iter(pem.as_bytes()).map(|it| it.ok()).collect();
            let listed = listed.filter(|listed| !listed.is_empty());
            let listed = listed.ok_or_else(|| Error::other("`ca_certs` must hold certificates in PEM"))?;
            Arc::new(Verifier::new_with_extra_roots(listed, crypto()).map_err(Error::other)?)
        }
    };
    Ok(builder.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth())
}

/// A server on this machine, with a new self-signed certificate.
pub struct LocalServer {
    pub config: Arc<ServerConfig>,
    pub certificate: rcgen::Certificate,
}

impl LocalServer {
    /// Given a client's certificate, the server admits the holder of its key and no one else.
    pub fn new(only_client: Option<CertificateDer<'static>>) -> Result<Self> {
        let names = ["localhost", "127.0.0.1"].map(String::from);
        let identity = rcgen::generate_simple_self_signed(names).map_err(Error::other)?;
        let verifier: Arc<dyn ClientCertVerifier> = match only_client {
            Some(certificate) => Arc::new(Peer { only: Some(certificate), ..Peer::any() }),
            None => WebPkiClientVerifier::no_client_auth(),
        };
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        let mut config = ServerConfig::builder_with_provider(crypto())
            .with_safe_default_protocol_versions()
            .map_err(Error::other)?
            .with_client_cert_verifier(verifier)
            .with_single_cert(vec![identity.cert.der().clone()], key)
            .map_err(Error::other)?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        config.session_storage = Arc::new(NoServerSessionStorage {});
        config.send_tls13_tickets = 0;
        Ok(Self { config: Arc::new(config), certificate: identity.cert })
    }
}

/// Checks a peer with no authority to vouch for it. Terraform's certificate claims to be an
/// authority itself, which the standard verifier refuses.
#[derive(Debug)]
struct Peer {
    only: Option<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Peer {
    fn any() -> Self {
        Self { only: None, algorithms: crypto().signature_verification_algorithms }
    }
}

type Verdict<T> = std::result::Result<T, rustls::Error>;

/// Both verifier traits ask for the same proof that the peer holds its certificate's key.
macro_rules! verify_signatures {
    () => {
        fn verify_tls12_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signed: &DigitallySignedStruct,
        ) -> Verdict<HandshakeSignatureValid> {
            verify_tls12_signature(message, certificate, signed, &self.algorithms)
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signed: &DigitallySignedStruct,
        ) -> Verdict<HandshakeSignatureValid> {
            verify_tls13_signature(message, certificate, signed, &self.algorithms)
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            self.algorithms.supported_schemes()
        }
    };
}

impl ClientCertVerifier for Peer {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Verdict<ClientCertVerified> {
        match self.only.as_ref() == Some(certificate) {
            true => Ok(ClientCertVerified::assertion()),
            false => Err(CertificateError::UnknownIssuer.into()),
        }
    }

    verify_signatures!();
}

impl ServerCertVerifier for Peer {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        Ok(ServerCertVerified::assertion())
    }

    verify_signatures!();
}
