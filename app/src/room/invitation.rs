//! The ways to bring a friend in: the link, its QR code, and the code to say aloud.

use rooms::Code;

use crate::catalogue::t;
use crate::links::share_button;
use crate::platform::sharing;
use crate::prelude::*;
use crate::site::origin;

/// Whether the address leads to whichever device it is opened on.
fn is_loopback(origin: &str) -> bool {
    let address = origin.split_once("://").unwrap_or_default().1;
    let host =
        address.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(address, |(host, _)| host);
    let is_127 = host.starts_with("127.") && host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    is_127 || host.ends_with(".localhost") || ["localhost", "[::1]", "0.0.0.0"].contains(&host)
}

#[component]
pub fn Invitation(code: Code) -> impl IntoView {
    let origin = origin();
    let link = origin.clone() + &code.path();
    view! {
        <div class="invitation">
            <img src=format!("/api/rooms/{code}/qr?origin={}", sharing::escape(&origin)) alt=t!(room::qr_code) width="132" height="132" />
            <div>
                <p class="hint">{t!(room::room_code)}</p>
                <p class="code" dir="ltr" translate="no" data-testid="code">{code.spaced()}</p>
                {share_button(t!(room::invitation).into(), link, None, "button small")}
            </div>
            <p class="copyable" dir="ltr" translate="no" data-testid="link">{origin.clone()}<wbr />{code.path()}</p>
            {is_loopback(&origin).then(|| view! {
                <details>
                    <summary>{t!(room::only_this_device)}</summary>
                    <p>{t!(room::how_friends_reach_it)}</p>
                    <code dir="ltr" translate="no">"make run ARGS=--home-network"</code>
                </details>
            })}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_of_this_device_needs_advice() {
        assert_eq!(
            ["http://127.0.0.1:3000", "http://localhost", "http://[::1]", "http://[::1]:80"].map(is_loopback),
            [true; 4]
        );
        assert_eq!(
            ["http://192.0.2.1:3000", "https://127.example", "https://localhost.example"].map(is_loopback),
            [false; 3]
        );
    }
}
