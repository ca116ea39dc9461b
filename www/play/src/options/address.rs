//! Our own page's address: `index.html?options#/route`.

use percent_encoding::{CONTROLS, utf8_percent_encode};
use platform::Page;
use ui::Route;

use super::parameters::SENTENCE_ENDS;
use super::{Options, Parameters};

pub struct Address {
    page: String,
    /// As it was written.
    query: String,
    /// From the query, and from a fragment that is no route. Some may not be ours.
    pub parameters: Parameters,
    pub route: Option<Route>,
}

impl Address {
    pub fn parse(address: &str) -> Self {
        // WordPress writes `&` so, and the browser would take the rest for a fragment.
        let address = address.replace("&#038;", "&").replace("&#38;", "&");
        let (rest, fragment) = address.split_once('#').unwrap_or((&address, ""));
        let (page, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut parameters = Parameters::parse(query);
        let route = fragment.strip_prefix('/').map(|path| Route::parse(trim_punctuation(path)));
        if route.is_none() {
            let query = fragment.trim_start_matches(&Page::LINK_MARK[1..]);
            parameters = parameters.and(&Parameters::parse(query).only(&Options::NAMES));
        }
        Self { page: page.into(), query: query.into(), parameters, route }
    }

    /// The same page, with other parameters and another route.
    pub fn with(&self, parameters: &Parameters, route: Option<&str>) -> String {
        let is_unchanged = Parameters::parse(&self.query) == *parameters;
        let query = if is_unchanged { self.query.clone() } else { parameters.to_query() };
        let mut address = self.page.clone();
        if !query.is_empty() {
            address += &format!("?{query}");
        }
        if let Some(route) = route {
            address += &format!("#/{route}");
        }
        address
    }
}

/// A chat program may take the end of a sentence for part of the link.
fn trim_punctuation(mut path: &str) -> &str {
    let escape = |end: char| utf8_percent_encode(&end.to_string(), CONTROLS).to_string();
    let ends = Vec::from_iter(SENTENCE_ENDS.into_iter().chain(['.', ',', ')']).map(escape));
    while let Some(shorter) = ends.iter().find_map(|end| path.strip_suffix(end)) {
        path = shorter;
    }
    path
}
