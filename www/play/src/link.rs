//! Writes options as link parameters.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use platform::json;
use push_your_luck::GameId;
use push_your_luck::keys::Settings;

pub type Parameters = Vec<(&'static str, String)>;

/// The options that open `game` under `rules`.
pub fn to_game(game: GameId, rules: &Settings) -> Parameters {
    let rules = match rules.preset() {
        Some(preset) => ("preset", preset.name.to_string()),
        None => ("rules", json::write(&rules.overrides())),
    };
    vec![("game", game.id().to_string()), rules]
}

/// `a=1&b=2`, with everything escaped that a chat program might take for the end of a link.
pub fn query(parameters: &[(&str, String)]) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    let escape = |text| utf8_percent_encode(text, ESCAPED);
    let pairs =
        parameters.iter().map(|(name, value)| format!("{}={}", escape(name), escape(value)));
    Vec::from_iter(pairs).join("&")
}
