/// Even in four-byte characters, it leaves room within a file system's 255 bytes.
const LONGEST_PART: usize = 50;

/// A name that any file system takes, from `parts` that anyone may have typed.
pub fn name(parts: &[&str], extension: &str) -> String {
    let parts: Vec<String> =
        parts.iter().map(|part| clean(part)).filter(|part| !part.is_empty()).collect();
    let stem = if parts.is_empty() { "push-your-luck".into() } else { parts.join("-") };
    format!("{stem}.{extension}")
}

fn clean(part: &str) -> String {
    // A change of direction would show the extension somewhere else.
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_refused = |c: char| c.is_control() || turns_text(c) || r#"\/:*?"<>|"#.contains(c);
    let words = Vec::from_iter(part.split(is_refused).flat_map(str::split_whitespace));
    let short: String = words.join(" ").chars().take(LONGEST_PART).collect();
    short.trim_matches([' ', '.']).into()
}

#[cfg(test)]
mod tests {
    use super::name;

    #[test]
    fn a_name_keeps_what_a_file_system_takes() {
        assert_eq!(
            name(&["profile", " 小明 / O'Neil\n", "2026"], "json"),
            "profile-小明 O'Neil-2026.json"
        );
        assert_eq!(name(&["../a\u{202e}b."], "js"), "a b.js");
        assert_eq!(name(&["hand-in", "?"], "json"), "hand-in.json");
        assert_eq!(name(&["***"], "js"), "push-your-luck.js");
        assert!(name(&["profile", &"🎲".repeat(100), "2026-01-31"], "json").len() <= 255);
    }
}
