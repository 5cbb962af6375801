//! Encryption to an OpenPGP public key, for secrets that must not reach the state in the clear.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use pgp::composed::{Deserializable, MessageBuilder, SignedPublicKey, SignedPublicSubKey};
use pgp::crypto::sym::SymmetricKeyAlgorithm;
use pgp::packet::{Signature, SignatureType};
use pgp::types::{KeyDetails, Tag, Timestamp};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

use crate::{Error, Result};

/// An OpenPGP public key that can be encrypted to.
pub struct PgpKey {
    whole: SignedPublicKey,
    /// With none, the primary key itself encrypts.
    subkey: Option<SignedPublicSubKey>,
}

impl PgpKey {
    /// Reads a key in ASCII armour or in Base64, and picks its newest part that is fit to encrypt.
    pub fn parse(text: &str) -> Result<Self> {
        let compact: String = text.split_whitespace().collect();
        let bytes = STANDARD.decode(compact).unwrap_or_else(|_| text.trim().as_bytes().to_vec());
        let (whole, _) = SignedPublicKey::from_reader_single(bytes.as_slice())
            .map_err(|_| Error::other("it is not an OpenPGP public key, in Base64 or in ASCII armour"))?;
        let primary = &whole.primary_key;
        if whole.details.revocation_signatures.iter().any(|revoking| revoking.verify_key(primary).is_ok()) {
            return Err(Error::other("the key has been revoked"));
        }
        let own =
            self_signature(&whole).ok_or_else(|| Error::other("the key has no valid self-signature"))?;
        if has_expired(primary, own) {
            return Err(Error::other("the key has expired"));
        }
        let fit = whole.public_subkeys.iter().filter(|subkey| is_fit(subkey, &whole));
        let subkey = fit.max_by_key(|subkey| subkey.key.created_at()).cloned();
        if subkey.is_none() && !encrypts(primary, own) {
            return Err(Error::other("the key has no current part that is meant for encryption"));
        }
        Ok(Self { whole, subkey })
    }

    /// The primary key's, in lower-case hexadecimal.
    pub fn fingerprint(&self) -> String {
        format!("{:x}", self.whole.fingerprint())
    }

    /// A binary OpenPGP message in Base64, which `base64 -d | gpg -d` opens.
    pub fn encrypt(&self, secret: &str) -> Result<String> {
        let mut random = UnwrapErr(SysRng);
        // GnuPG does not read the second version of encrypted data.
        let mut message = MessageBuilder::from_bytes("", secret.as_bytes().to_vec())
            .seipd_v1(&mut random, SymmetricKeyAlgorithm::AES256);
        let failed = |error| Error::other(format!("cannot encrypt to the key: {error}"));
        match &self.subkey {
            Some(subkey) => message.encrypt_to_key(&mut random, &subkey.key),
            None => message.encrypt_to_key(&mut random, &self.whole.primary_key),
        }
        .map_err(failed)?;
        Ok(STANDARD.encode(message.to_vec(&mut random).map_err(failed)?))
    }
}

/// The newest statement of the primary key about itself. Certifications by others say nothing of its use.
fn self_signature(whole: &SignedPublicKey) -> Option<&Signature> {
    let primary = &whole.primary_key;
    let direct = whole.details.direct_signatures.iter().filter(|direct| direct.verify_key(primary).is_ok());
    let on_users = whole.details.users.iter().flat_map(|user| {
        user.signatures.iter().filter(|signature| {
            signature.typ() != Some(SignatureType::CertRevocation)
                && signature.verify_certification(primary, Tag::UserId, &user.id).is_ok()
        })
    });
    direct.chain(on_users).max_by_key(|signature| signature.created())
}

fn is_fit(subkey: &SignedPublicSubKey, whole: &SignedPublicKey) -> bool {
    let is_valid =
        |signature: &&Signature| signature.verify_subkey_binding(&whole.primary_key, &subkey.key).is_ok();
    let valid: Vec<&Signature> = subkey.signatures.iter().filter(is_valid).collect();
    let newest = valid.iter().max_by_key(|signature| signature.created());
    valid.iter().all(|signature| signature.typ() == Some(SignatureType::SubkeyBinding))
        && newest.is_some_and(|binding| encrypts(&subkey.key, binding) && !has_expired(&subkey.key, binding))
}

fn encrypts(key: &impl KeyDetails, binding: &Signature) -> bool {
    let flags = binding.key_flags();
    key.algorithm().can_encrypt() && (flags.encrypt_comms() || flags.encrypt_storage())
}

fn has_expired(key: &impl KeyDetails, binding: &Signature) -> bool {
    let lifetime = binding.key_expiration_time().and_then(|lifetime| lifetime.as_secs());
    lifetime.is_some_and(|seconds| {
        key.created_at().as_secs().saturating_add(seconds) <= Timestamp::now().as_secs()
    })
}
