//! A link as a QR code, large enough for the back row.

use std::convert::Infallible;

use play::context::{Context, Destination, Screen};
use qrcodegen::{QrCode, QrCodeEcc};
use ui::{Route, View, view};

use super::is_open_to_teacher;
use crate::words::teach as words;

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Projector {
    link: String,
    size: i32,
    /// An SVG path of the dark modules.
    path: String,
}

impl Projector {
    /// `None` if the link is too long for any QR code.
    pub fn new(link: String) -> Option<Self> {
        // The least correction gives the largest modules, and a screen has no stains to correct.
        let code = QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let path = modules
            .filter(|&(x, y)| code.get_module(x, y))
            .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
            .collect();
        Some(Self { link, size: code.size() + 2 * QUIET_ZONE, path })
    }
}

impl Destination for Projector {
    const NAME: &str = "qr";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let link = route.argument(0).filter(|link| !link.is_empty() && is_open_to_teacher(cx))?;
        Self::new(link.into())
    }
}

impl Screen for Projector {
    type Action = Infallible;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(&self.link))
    }

    fn update(&mut self, action: Infallible, _cx: &mut Context) {
        match action {}
    }

    fn title(&self, cx: &Context) -> String {
        words::scan(cx.lang).into()
    }

    fn view(&self, cx: &Context) -> View<Infallible> {
        view!(TeachProjector {
            r#box: format!("0 0 {0} {0}", self.size),
            path: &self.path,
            label: words::qr_label(cx.lang),
            link: &self.link
        })
    }
}
