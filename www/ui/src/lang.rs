//! The languages. Their words are in `www/words`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

/// How a language is named, and how it joins things.
struct Language {
    id: &'static str,
    tag: &'static str,
    name: &'static str,
    between_sentences: &'static str,
    between_items: &'static str,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    fn language(self) -> Language {
        match self {
            Self::En => Language {
                id: "en",
                tag: "en",
                name: "English",
                between_sentences: " ",
                between_items: ", ",
            },
            Self::Zh => Language {
                id: "zh",
                tag: "zh-Hans",
                name: "中文",
                between_sentences: "",
                between_items: "、",
            },
        }
    }

    /// Its name in options, and that of its folder of words.
    pub fn id(self) -> &'static str {
        self.language().id
    }

    /// For `lang` attributes, where the script decides which glyphs are drawn.
    pub fn tag(self) -> &'static str {
        self.language().tag
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        self.language().name
    }

    /// A tag such as `zh-CN` counts as its language.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let id = tag.split(['-', '_']).next()?.trim();
        Self::ALL.into_iter().find(|lang| lang.id().eq_ignore_ascii_case(id))
    }

    /// The one that the switch offers.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Whole sentences, one after another.
    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(self.language().between_sentences)
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(self.language().between_items)
    }
}

/// A message in every language, so that it follows the language switch.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Phrase([String; Lang::ALL.len()]);

/// A language that was added since it was stored gets the first one's words.
impl From<Vec<String>> for Phrase {
    fn from(list: Vec<String>) -> Self {
        Self::new(|lang| list.get(lang as usize).or(list.first()).cloned().unwrap_or_default())
    }
}

impl Phrase {
    pub fn new<T: Into<String>>(say: impl Fn(Lang) -> T) -> Self {
        Self(Lang::ALL.map(|lang| say(lang).into()))
    }

    pub fn say(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}
