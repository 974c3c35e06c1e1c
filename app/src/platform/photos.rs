//! A photo, made into a card by `public/photo_worker.js`.

use js_sys::Array;
use web_sys::File;

use super::assets;

pub enum Failure {
    Unreadable,
    /// The code that does it didn't arrive.
    NoConnection,
}

/// A square JPEG, in no more than `longest` characters of Base64.
pub async fn shrink(file: &File, longest: usize) -> Result<String, Failure> {
    let job = Array::of2(file, &(longest as f64).into());
    let answer = assets::call("photos.js", "shrink", job.into()).await.ok_or(Failure::NoConnection)?;
    answer.as_string().ok_or(Failure::Unreadable)
}
