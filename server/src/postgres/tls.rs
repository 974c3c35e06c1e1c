//! Which certificates the database may show, and what to do about one that is refused.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::Certificate;
use x509_cert::der::Decode;

use crate::config::Trust;

pub fn connector(Trust { file, checks_name }: &Trust) -> Result<MakeRustlsConnect> {
    let given = file
        .as_deref()
        .map(|file| read(file).with_context(|| format!("can't read sslrootcert, {}", file.display())));
    let given = given.transpose()?;
    let mut authorities = RootCertStore::empty();
    authorities.add_parsable_certificates(
        given.clone().unwrap_or_else(|| rustls_native_certs::load_native_certs().certs),
    );
    // lettre uses ring too, and the other provider would be a second C library to build.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let verifier =
        Verifier { authorities, given: given.unwrap_or_default(), checks_name: *checks_name, algorithms };
    let client =
        ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    Ok(MakeRustlsConnect::new(
        client.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth(),
    ))
}

fn read(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let certificates = CertificateDer::pem_file_iter(file)?.collect::<Result<Vec<_>, _>>()?;
    ensure!(!certificates.is_empty(), "it has no certificate in PEM form");
    Ok(certificates)
}

/// As rustls's own, but for two things that libpq allows: a self-signed certificate as `sslrootcert`, and `verify-ca`.
#[derive(Debug)]
struct Verifier {
    authorities: RootCertStore,
    given: Vec<CertificateDer<'static>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let parsed = ParsedCertificate::try_from(shown)?;
        let mut is_name_settled = !self.checks_name;
        if self.given.contains(shown) {
            // It may call itself an authority, and have its name only in its subject, as PostgreSQL's manual makes it.
            let about =
                Certificate::from_der(shown).map_err(|_| CertificateError::BadEncoding)?.tbs_certificate;
            if about.validity.not_after.to_unix_duration().as_secs() < now.as_secs() {
                return Err(CertificateError::Expired.into());
            }
            let wanted = format!("CN={}", host.to_str());
            is_name_settled |=
                about.subject.0.iter().any(|part| part.to_string().eq_ignore_ascii_case(&wanted));
        } else {
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.authorities,
                intermediates,
                now,
                self.algorithms.all,
            )?;
        }
        if !is_name_settled {
            verify_server_name(&parsed, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, shown, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, shown, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// For a failure to connect, if it is about TLS.
pub fn remedy(error: &anyhow::Error) -> Option<&'static str> {
    if error.root_cause().to_string() == "server does not support TLS" {
        return Some("switch ssl on in PostgreSQL, or on a private network add sslmode=disable to the URL");
    }
    let inner = error.chain().find_map(|cause| cause.downcast_ref::<std::io::Error>()?.get_ref());
    let Error::InvalidCertificate(flaw) = inner?.downcast_ref()? else { return None };
    use CertificateError::*;
    Some(match flaw {
        NotValidForName | NotValidForNameContext { .. } => {
            "connect by a name that the certificate has, or add sslmode=verify-ca and sslrootcert=FILE to the URL"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "renew the database's certificate, or set this machine's clock"
        }
        _ => {
            "add sslrootcert=FILE to the URL, with the database's authority or its self-signed certificate, \
             which must be of X.509 version 3"
        }
    })
}
