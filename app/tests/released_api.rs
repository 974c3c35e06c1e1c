//! A program written against the first release of this crate. It must compile and run as it is.

#![allow(deprecated)]

#[cfg(feature = "hydrate")]
const _: fn() = app::hydrate;

#[cfg(feature = "ssr")]
mod server {
    use std::collections::HashMap;
    use std::pin::Pin;
    use std::sync::Arc;

    use app::feedback::{
        Accepted, Draft, Feedback, Outbox, Problems, Refusal, Returned, SendFeedback, SharedOutbox, mailable,
    };
    use app::routes::{self, PageView};
    use app::shell::Shell;
    use app::site::{Site, SocialLink};
    use futures::executor::block_on;
    use leptos::prelude::*;
    use leptos::server_fn::ServerFn;

    fn shell() -> Shell {
        let blog =
            SocialLink { label: "Blog".into(), url: "https://blog.example/".into(), icon: String::new() };
        Shell {
            site: Site { public_url: Some("https://games.example".into()), social_links: vec![blog] },
            assets: "/assets/1".into(),
            styles: HashMap::from([(String::new(), "p{}".into()), ("uno_game".into(), ".uno{}".into())]),
            chunks: HashMap::from([("uno_game_1".into(), vec!["split_uno".into()])]),
        }
    }

    #[test]
    fn every_route_has_a_page() {
        assert_eq!(["/uno/play", "/"].map(routes::chunk_of), [Some("uno_game"), None]);
        for (path, _chunk) in routes::LAZY {
            let _: PageView = block_on(routes::page(path));
            let html = block_on(shell().render(path, true, || ()));
            assert!(html.contains(" · Parlour</title>") && !html.contains("Page not found"), "{path}");
        }
    }

    #[test]
    fn a_page_has_its_styles_its_code_and_the_owners_links() {
        let html = block_on(shell().render("/uno", true, || ()));
        assert!(html.starts_with("<!DOCTYPE html>"));
        for part in
            [".uno{}", "split_uno", "<script", "https://games.example/pictures/", "https://blog.example/"]
        {
            assert!(html.contains(part), "{part}");
        }
    }

    #[test]
    fn a_refused_form_is_plain_html_with_what_was_typed() {
        let draft = Draft { name: "Ann".into(), email: "nowhere".into(), message: "Hello there".into() };
        let problems: Problems = draft.validate().err().unwrap();
        let returned = Returned { draft, refusal: Refusal::Invalid(problems) };
        let html = block_on(shell().render("/feedback", false, || provide_context(returned)));
        assert!(html.contains("Hello there") && !html.contains("<script"));
    }

    struct Tray;

    impl Outbox for Tray {
        fn submit(&self, _: Feedback) -> Pin<Box<dyn Future<Output = Result<Accepted, Refusal>> + Send>> {
            Box::pin(async { Ok(Accepted { reference: "7K2M-9QXD".into(), receipt: false }) })
        }
    }

    #[test]
    fn the_server_function_hands_feedback_to_the_outbox() {
        assert_eq!(SendFeedback::PATH, "/api/feedback");
        assert!(mailable("ann@example.com").is_some());
        let call = SendFeedback {
            name: "Ann".into(),
            email: "ann@example.com".into(),
            message: "The cards are lovely.".into(),
            website: String::new(),
            language: String::new(),
        };
        let accepted = Owner::new().with(|| {
            provide_context::<SharedOutbox>(Arc::new(Tray));
            block_on(call.run_body())
        });
        assert_eq!(accepted.unwrap().confirmation(), "/feedback/sent?reference=7K2M-9QXD");
    }
}
