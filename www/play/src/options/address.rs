//! Our own page's address: `index.html?options#/route`.

use platform::Page;
use ui::Route;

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
        let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (page, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut parameters = Parameters::parse(query);
        // A chat program may have added the full stop after the link.
        let route = fragment.strip_prefix('/').map(|path| path.trim_end_matches(['.', ',', ')']));
        let route = route.map(|path| Route::parse(path.trim_end_matches("%E3%80%82")));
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
