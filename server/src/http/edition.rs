//! The site in one language: all of it that is the same for everyone who reads that.

use std::collections::{BTreeMap, HashMap};

use app::{Language, manifest};
use axum::body::Bytes;

use super::renderer::Renderer;
use super::resource::{FOR_GOOD, REVALIDATED, Resource};

const HTML: &str = "text/html; charset=utf-8";

pub struct Edition {
    /// By their paths without the prefix.
    by_path: HashMap<String, Resource>,
    pub not_found: Resource,
    /// For the service worker. Together they compress to little more than one page does, and can't come from two
    /// releases.
    pub all_pages: Resource,
}

impl Edition {
    pub async fn render(renderer: &Renderer, language: Language, paths: &[String]) -> Self {
        let page = |html| Resource::new(Bytes::from(html), HTML, REVALIDATED);
        let (mut by_path, mut by_address) = (HashMap::new(), BTreeMap::new());
        for path in paths {
            let html = renderer.for_everyone(language, path).await;
            by_path.insert(path.clone(), page(html.clone()));
            by_address.insert(language.address(path), html);
        }
        let manifest = Resource::new(manifest::json(language), "application/manifest+json", REVALIDATED);
        by_path.insert(manifest::PATH.into(), manifest);
        let all_pages = serde_json::to_string(&by_address).expect("plain data");
        Self {
            by_path,
            not_found: page(renderer.for_everyone(language, "/404").await),
            all_pages: Resource::new(all_pages, "application/json", FOR_GOOD),
        }
    }

    pub fn get(&self, path: &str) -> Option<&Resource> {
        self.by_path.get(path)
    }
}
