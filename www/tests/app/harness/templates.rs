//! The templates that ship, parsed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};

const VOID_TAGS: [&str; 5] = ["br", "col", "hr", "img", "input"];

#[derive(Default)]
pub struct Markup {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Markup>,
}

/// What a blank takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    Children,
    Control,
    /// `:if` only asks whether there is a value.
    Any,
}

pub struct Template {
    pub root: Markup,
    pub blanks: Vec<(String, Kind)>,
}

pub static TEMPLATES: LazyLock<BTreeMap<String, Template>> = LazyLock::new(|| {
    let mut templates = BTreeMap::new();
    for mut template in parse(www::view::TEMPLATES) {
        let id = template.attribute("id").expect("a template has an id").to_string();
        assert_eq!(template.children.len(), 1, "template `{id}` must have one root");
        let (root, mut blanks) = (template.children.remove(0), Vec::new());
        root.find_blanks(&mut blanks);
        let earlier = templates.insert(id.clone(), Template { root, blanks });
        assert!(earlier.is_none(), "two templates are called `{id}`");
    }
    templates
});

impl Markup {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn text_blank(&self) -> Option<&str> {
        self.text.strip_prefix('{')?.strip_suffix('}').filter(|_| self.children.is_empty())
    }

    fn find_blanks(&self, blanks: &mut Vec<(String, Kind)>) {
        blanks.extend(self.text_blank().map(|name| (name.into(), Kind::Text)));
        for (attribute, name) in &self.attributes {
            let kind = match attribute.as_str() {
                ":if" => Kind::Any,
                ":children" => Kind::Children,
                "data-action" => Kind::Control,
                _ if attribute.starts_with([':', '.']) => Kind::Text,
                _ => continue,
            };
            blanks.push((name.clone(), kind));
        }
        self.children.iter().for_each(|child| child.find_blanks(blanks));
    }
}

fn parse(html: &str) -> Vec<Markup> {
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut open = vec![Markup::default()];
    for token in Tokenizer::new(html).flatten() {
        let closes = match token {
            Token::StartTag(start) => {
                let pairs = start.attributes.iter();
                let attributes = pairs.map(|(name, value)| (string(name), string(value))).collect();
                let tag = string(&start.name);
                let is_empty = start.self_closing || VOID_TAGS.contains(&tag.as_str());
                open.push(Markup { tag, attributes, ..Markup::default() });
                is_empty
            }
            Token::EndTag(end) => {
                assert_eq!(open.last().unwrap().tag, string(&end.name), "a tag is left open");
                true
            }
            Token::String(text) => {
                open.last_mut().unwrap().text += &string(&text);
                false
            }
            _ => false,
        };
        if closes {
            let closed = open.pop().unwrap();
            open.last_mut().unwrap().children.push(closed);
        }
    }
    open.remove(0).children
}
