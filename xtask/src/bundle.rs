//! Turns Trunk's output into the built files: the site, the script and the single file.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use classroom::packaging;

use crate::shell::{Shell, step};
use crate::{home, node, packed_wasm};

/// Marks the lines of index.html that the single file leaves out.
const SITE_ONLY: &str = " data-site-only";

/// Stands for the version until everything that it is a digest of has been written.
const UNSTAMPED: &str = "@@@@version@@@@@";

/// Marks where the script goes in the single file.
const SCRIPT_PLACE: &str = "/* push-your-luck.js */";

/// The assignment in the ready-made package. `view=teach` makes packages of others.
const SCORM_SETTINGS: &str = "game=greed&graded=30";

/// Trunk's files that the bundler has put inside the scripts.
const BUNDLED: [&str; 6] =
    ["play.js", "classroom.js", "classroom_bg.wasm", "solver.js", "decoder.js", "decoder_bg.wasm"];

/// Both inside a script, and files of the site.
const PLAY_WASM: &str = "play_bg.wasm";
const SOLVER_WASM: &str = "solver_bg.wasm";

/// What index.html needs to show Home before the wasm arrives.
struct EarlyHome {
    styles: String,
    templates: String,
    script: String,
}

pub fn run(shell: &Shell) -> Result<()> {
    let stage = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this command")?);
    let www = shell.root().join("www");
    node::ensure(shell)?;
    for name in
        BUNDLED.iter().filter(|name| name.ends_with(".wasm")).chain(&[PLAY_WASM, SOLVER_WASM])
    {
        let path = stage.join(name);
        fs::write(&path, packed_wasm::pack(&fs::read(&path)?)?)?;
    }
    let mut bundler = shell.command("node xtask/bundler/main.js");
    step("bundling the scripts", bundler.arg(&stage).arg(UNSTAMPED))?;
    for name in BUNDLED {
        fs::remove_file(stage.join(name))?;
    }
    let wasms = [
        ("site.wasm", take(&stage.join(PLAY_WASM))?),
        ("site-solver.wasm", take(&stage.join(SOLVER_WASM))?),
    ];
    let page_script = take_text(&stage.join("page.js"))?;
    let page_styles = take_text(&stage.join("page.css"))?;
    let home = EarlyHome {
        styles: take_text(&stage.join("game.css"))?,
        templates: home::templates(shell)?,
        script: take_text(&stage.join("early-home.js"))?,
    };

    let mut files = scripts_in(&stage)?;
    let page = styled_page(&read(&stage.join("index.html"))?, &page_styles)?;
    let around = single_file(&page, &www, &format!("{SCRIPT_PLACE}\n{page_script}"))?;
    let script = self_copying(&files["push-your-luck.js"], &around)?;
    let single = around.replacen(SCRIPT_PLACE, &script, 1);
    files.extend([
        ("index.html".into(), site_page(&page, &home)?),
        ("site.js".into(), files["site.js"].clone() + &page_script),
        (packaging::SINGLE_FILE.into(), single.clone()),
        ("push-your-luck.js".into(), script),
    ]);

    let version = digest(&(&files, &wasms));
    for (name, text) in files {
        fs::write(stage.join(name), text.replace(UNSTAMPED, &version))?;
    }
    let chunks = shell.root().join("target/npm/chunks");
    for (name, text) in scripts_in(&chunks)? {
        fs::write(chunks.join(name), text.replace(UNSTAMPED, &version))?;
    }
    let scorm = packaging::scorm_package(&single.replace(UNSTAMPED, &version), SCORM_SETTINGS)?;
    fs::write(stage.join(packaging::SCORM_FILE), scorm)?;
    for (name, wasm) in wasms {
        fs::write(stage.join(name), packed_wasm::stamp(wasm, &version)?)?;
    }
    Ok(())
}

/// The text of each script, by its name.
fn scripts_in(stage: &Path) -> Result<BTreeMap<String, String>> {
    let mut scripts = BTreeMap::new();
    for entry in fs::read_dir(stage)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            let text = read(&stage.join(&name))?;
            ensure!(text.is_ascii(), "{name} is not ASCII; escape its regular expressions");
            scripts.insert(name, text);
        }
    }
    Ok(scripts)
}

fn digest(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The styles are inline, so that the first response is enough to paint.
fn styled_page(page: &str, styles: &str) -> Result<String> {
    let style = format!("<style>{styles}</style>");
    let page = swap(page, r#"<link rel="stylesheet" href="page.css">"#, &style)?;
    // With `inject_scripts` off, Trunk leaves its own link in the page.
    Ok(without_lines(&page, |line| line.contains("data-trunk")))
}

fn site_page(page: &str, home: &EarlyHome) -> Result<String> {
    let mut page = page.replace(SITE_ONLY, "");
    for name in ["site.js", "site.wasm"] {
        page = page.replace(&format!(r#""{name}""#), &format!(r#""{name}?v={UNSTAMPED}""#));
    }
    // A link preview needs a whole address, which only the site's host knows.
    if let Ok(site) = env::var("SITE_URL") {
        page = swap(&page, "preview.png", &format!("{}/preview.png", site.trim_end_matches('/')))?;
    }
    ensure_inlinable(&home.styles)?;
    ensure_inlinable(&home.script)?;
    let styles = format!(r#"id="game-styles">{}"#, home.styles);
    let script = format!("<script>{}</script>", home.script);
    let page = swap(&page, r#"id="game-styles">"#, &styles)?;
    let page = swap(&page, "<template data-home></template>", &home.templates)?;
    swap(&page, r#"<script src="early-home.js"></script>"#, &script)
}

/// `source` with what course.js needs to write the single file: its own text, and the page around.
fn self_copying(source: &str, around: &str) -> Result<String> {
    let around = serde_json::to_string(&Vec::from_iter(around.split(SCRIPT_PLACE)))?;
    let script = format!("const PAGE_AROUND_SCRIPT = {};\n{source}", escaped(&around));
    ensure_inlinable(&script)?;
    Ok(format!("(function wholeScript() {{\n'use strict';\n{script}}})();"))
}

/// `json` in ASCII, since the host page chooses the encoding, and with no tag that could end a script.
fn escaped(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() && byte != b'<' => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}

fn ensure_inlinable(script: &str) -> Result<()> {
    let ends_early = script.contains("</script") || script.contains("<!--");
    ensure!(!ends_early, "the script cannot be inlined");
    Ok(())
}

fn single_file(page: &str, www: &Path, script: &str) -> Result<String> {
    ensure_inlinable(script)?;
    let icon = BASE64_STANDARD.encode(read(&www.join("icon.svg"))?);
    let page = without_lines(page, |line| line.contains(SITE_ONLY));
    let page = swap(&page, "icon.svg", &format!("data:image/svg+xml;base64,{icon}"))?;
    swap(&page, r#"<script src="site.js"></script>"#, &format!("<script>\n{script}</script>"))
}

fn swap(page: &str, old: &str, new: &str) -> Result<String> {
    ensure!(page.contains(old), "index.html no longer has {old}");
    Ok(page.replacen(old, new, 1))
}

fn without_lines(page: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    let kept = page.lines().map(str::trim).filter(|line| !line.is_empty() && !is_unwanted(line));
    kept.flat_map(|line| [line, "\n"]).collect()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

fn take(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    fs::remove_file(path)?;
    Ok(bytes)
}

fn take_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(take(path)?)?)
}
