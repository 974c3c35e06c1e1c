//! A response that is ready in memory, in each encoding.

use std::io::Write;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// Each with its files' extension, most wanted first.
pub const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

pub const FOR_GOOD: &str = "public, max-age=31536000, immutable";
pub const REVALIDATED: &str = "no-cache";

pub struct Resource {
    pub plain: Bytes,
    /// Made when first asked for, unless it came ready, so that start-up is quick.
    compressed: OnceLock<Vec<(&'static str, Bytes)>>,
    content_type: HeaderValue,
    caching: HeaderValue,
    etag: ETag,
}

impl Resource {
    pub fn new(plain: impl Into<Bytes>, content_type: &'static str, caching: &'static str) -> Self {
        let plain = plain.into();
        let etag = format!("W/\"{}\"", short_hex(&Sha256::digest(&plain))).parse().expect("a weak tag");
        let [content_type, caching] = [content_type, caching].map(HeaderValue::from_static);
        Self { plain, compressed: OnceLock::new(), content_type, caching, etag }
    }

    pub fn precompressed(self, encodings: Vec<(&'static str, Bytes)>) -> Self {
        Self { compressed: encodings.into(), ..self }
    }

    fn compress(&self) -> Vec<(&'static str, Bytes)> {
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 18);
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        brotli.write_all(&self.plain).and(gzip.write_all(&self.plain)).expect("writing to memory");
        vec![("br", brotli.into_inner().into()), ("gzip", gzip.finish().expect("in memory").into())]
    }

    pub fn respond(&self, status: StatusCode, request: &HeaderMap) -> Response {
        let mut headers = HeaderMap::from_iter([
            (header::CONTENT_TYPE, self.content_type.clone()),
            (header::CACHE_CONTROL, self.caching.clone()),
            (header::VARY, HeaderValue::from_static("accept-encoding")),
        ]);
        // Nobody asks again for what is kept for good.
        if self.caching != FOR_GOOD {
            headers.typed_insert(self.etag.clone());
        }
        let is_held =
            request.typed_get::<IfNoneMatch>().is_some_and(|held| !held.precondition_passes(&self.etag));
        if status == StatusCode::OK && is_held {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let accepted =
            request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
        let is_wanted = |encoding: &str| accepts(accepted, encoding);
        let compressed = (ENCODINGS.iter().any(|(encoding, _)| is_wanted(encoding)))
            .then(|| self.compressed.get_or_init(|| self.compress()));
        match compressed.into_iter().flatten().find(|(encoding, _)| is_wanted(encoding)) {
            Some((encoding, body)) => {
                (status, headers, [(header::CONTENT_ENCODING, *encoding)], body.clone()).into_response()
            }
            None => (status, headers, self.plain.clone()).into_response(),
        }
    }
}

pub fn missing() -> Response {
    (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], "Not found\n").into_response()
}

pub fn short_hex(hash: &[u8]) -> String {
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encoding_is_accepted_unless_its_weight_is_zero() {
        assert!(["br", "gzip, BR", "br;q=0.5, gzip"].iter().all(|header| accepts(header, "br")));
        assert!(
            ["", "gzip", "br;q=0", "br; q=0.0, gzip", "brotli"].iter().all(|header| !accepts(header, "br"))
        );
    }
}
