//! The document around every page.

use leptos::prelude::*;
use leptos_meta::MetaTags;

use crate::App;
use crate::site::{META_NAME, Site};

/// `assets` is the path under which this release's files are served. A page that isn't `hydrated`
/// stays plain HTML.
pub fn shell(options: LeptosOptions, assets: String, hydrated: bool) -> impl IntoView {
    let site = serde_json::to_string(&Site::current()).expect("a site is plain data");
    let stylesheet = format!("{assets}/{}/{}.css", options.site_pkg_dir, options.output_name);
    let font = |weight: u32| {
        let href = format!("{assets}/fonts/josefin-sans-{weight}.woff2");
        view! { <link rel="preload" href=href r#as="font" r#type="font/woff2" crossorigin="" /> }
    };
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="color-scheme" content="dark" />
                <meta name="theme-color" content="#1c1411" />
                <meta name=META_NAME content=site />
                <MetaTags />
                <link rel="icon" href=format!("{assets}/icon.svg") r#type="image/svg+xml" />
                <link id="leptos" rel="stylesheet" href=stylesheet />
                {[400, 700].map(font)}
                {hydrated.then(|| view! {
                    <script inner_html=include_str!("boot.js")></script>
                    <AutoReload options=options.clone() />
                    <HydrationScripts options root=assets.clone() />
                })}
            </head>
            <body>
                <App />
                <div id="load-failure" class="notice" role="alert" hidden>
                    <p>"Parlour couldn’t finish loading. Check your connection."</p>
                    <button type="button" class="button small primary">"Reload"</button>
                </div>
            </body>
        </html>
    }
}
