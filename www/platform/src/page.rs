/// The page that the element is on.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// As it was when the element started.
    pub address: String,
    /// The browser's language tag.
    pub language: String,
    /// Tells this element from others, on this page and on other pages.
    pub place: String,
    /// Whether it is `index.html` or the single file, whose address takes our options.
    pub is_ours: bool,
    /// Whether the element is on someone else's page, or in a frame there.
    pub is_embedded: bool,
    /// Whether it is the page's first element, which is the one that follows our links.
    pub is_first: bool,
    /// The options inside a teacher's copy of the single file, written as a query.
    pub settings: Option<String>,
    /// How many times in a row the wasm has crashed.
    pub crashes: u32,
    /// How many processor cores the device says it has.
    pub cores: usize,
}

impl Page {
    /// On someone else's page the query is theirs, so our options follow this in the fragment.
    pub const LINK_MARK: &str = "#push-your-luck?";

    /// A link that opens this page with the options in `query`.
    pub fn link(&self, query: &str) -> String {
        self.link_after('?', query)
    }

    /// The same for long options. They go in the fragment, which no server sees or limits.
    pub fn long_link(&self, query: &str) -> String {
        self.link_after('#', query)
    }

    fn link_after(&self, mark: char, query: &str) -> String {
        let page = self.address.split('#').next().unwrap_or_default();
        match page.split('?').next() {
            Some(page) if self.is_ours => format!("{page}{mark}{query}"),
            _ => format!("{page}{}{query}", Self::LINK_MARK),
        }
    }
}
