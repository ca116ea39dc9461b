//! Makes a module of each section in the files of words, and a function of each message.
//!
//! The first language's keys also declare the values that a message takes, as in
//! `"wins(name: &str)" = "{name} wins"`. The other languages use the bare name.

use toml::{Table, Value};

use crate::Lang;

pub fn compile(files: &[(Lang, String)]) -> Result<String, String> {
    let mut languages = Vec::new();
    for (lang, text) in files {
        let sections: Table = text.parse().map_err(|cause| format!("{}: {cause}", lang.id()))?;
        languages.push((*lang, sections));
    }
    let mut code = String::new();
    for (section, messages) in languages[0].1.clone() {
        code += &format!("pub mod {section} {{\nuse super::*;\n");
        for key in messages.as_table().into_iter().flat_map(Table::keys) {
            code += &take_message(&mut languages, &section, key)?;
        }
        code += "}\n";
    }
    for (lang, sections) in &languages {
        for (section, unused) in sections {
            if let Some(key) = unused.as_table().and_then(|messages| messages.keys().next()) {
                return Err(format!("only {} has `{section}.{key}`", lang.id()));
            }
        }
    }
    Ok(code)
}

/// Removes one message from every language, and writes its function.
fn take_message(
    languages: &mut [(Lang, Table)],
    section: &str,
    key: &str,
) -> Result<String, String> {
    let (name, parameters) = key.trim_end_matches(')').split_once('(').unwrap_or((key, ""));
    let mut arms = String::new();
    for (lang, sections) in languages {
        let messages = sections.get_mut(section).and_then(Value::as_table_mut);
        let message = messages.and_then(|it| it.remove(key).or_else(|| it.remove(name)));
        let Some(Value::String(text)) = message else {
            return Err(format!("{} lacks `{section}.{name}`", lang.id()));
        };
        // `format!` refuses a message that names a value which it is not given.
        arms += &match parameters {
            "" => format!("Lang::{lang:?} => {text:?},\n"),
            _ => format!("Lang::{lang:?} => format!({text:?}),\n"),
        };
    }
    let returns = if parameters.is_empty() { "&'static str" } else { "String" };
    Ok(format!(
        "pub fn {name}(lang: Lang, {parameters}) -> {returns} {{ match lang {{\n{arms}}} }}\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_chinese(messages: &str) -> Result<String, String> {
        let english = "[end]\n\"wins(name: &str)\" = \"{name} wins\"";
        compile(&[(Lang::En, english.into()), (Lang::Zh, format!("[end]\n{messages}"))])
    }

    #[test]
    fn a_message_becomes_a_typed_function() {
        let code = with_chinese("wins = \"{name}获胜\"").unwrap();
        assert!(code.contains("pub fn wins(lang: Lang, name: &str) -> String"));
        assert!(code.contains("Lang::Zh => format!(\"{name}获胜\")"));
    }

    #[test]
    fn a_missing_or_extra_message_is_an_error() {
        assert_eq!(with_chinese("").unwrap_err(), "zh lacks `end.wins`");
        assert_eq!(with_chinese("wins = ''\nwon = ''").unwrap_err(), "only zh has `end.won`");
    }
}
