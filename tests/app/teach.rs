//! "Use in your course". The browser tests open what it hands out.

use harness::{Device, Tab, assert_says};

fn open_at(address: &str) -> Tab {
    let mut device = Device::default();
    device.page.address = address.into();
    Tab::open_on(&device, "view=teach")
}

fn link(tab: &mut Tab) -> String {
    tab.press("copy-link").copied().unwrap().into()
}

#[test]
fn a_lesson_outlives_a_reload_but_not_other_options() {
    let mut tab = open_at("https://example.org/");
    tab.press("Ten and a Half").press("Folk").press("Add Master").fill("seed", "第1课");
    let set = link(tab.fill("graded", "true"));
    tab.reload();
    assert_eq!(link(&mut tab), set);
    tab.visit("?view=teach&game=greed");
    assert!(!link(&mut tab).contains("seed"));
}

#[test]
fn every_setting_reaches_the_link_the_tag_and_the_preview() {
    let mut tab = open_at("https://example.org/games/?view=teach#top");
    tab.press("Farkle").press("Remove Timid").press("Add Master").press("Always");
    tab.press_nth("中文", 1).fill("seed", " 第1课 <\"&> ").fill("locked", "true");
    let query = "game=greed&preset=farkle&opponents=calculator%2Cmaster&lang=zh\
        &seed=%E7%AC%AC1%E8%AF%BE%20%3C%22%26%3E&coach=always&locked=";
    assert_eq!(link(&mut tab), format!("https://example.org/games/?{query}"));
    assert_says(tab.press("copy-iframe").copied().unwrap(), "&amp;locked=&amp;embed\"");
    let (tag, fallback) = tab.press("copy-tag").copied().unwrap().split_once(" locked>").unwrap();
    assert!(fallback.is_ascii() && fallback.ends_with("&#25103;</a></push-your-luck>"));
    assert_eq!(
        tag,
        "<script src=\"https://example.org/games/push-your-luck.js\"></script>\n<push-your-luck \
         game=\"greed\" preset=\"farkle\" opponents=\"calculator,master\" lang=\"zh\" \
         seed=\"&#31532;1&#35838; &#60;&quot;&amp;&#62;\" coach=\"always\""
    );
    let preview = tab.page.one("push-your-luck");
    for (name, value) in url::form_urlencoded::parse(query.as_bytes()) {
        assert_eq!(preview.attribute(&name), Some(&*value));
    }
}

#[test]
fn the_form_starts_from_the_options_and_takes_house_rules_from_the_editor() {
    let mut tab = Tab::open("view=teach&game=greed&opponents=master&graded=12&seed=a");
    assert!(!tab.can("remove-opponent") && !tab.can("locked"));
    tab.press("House rules…").press("Farkle");
    assert!(tab.controls("copy-link").is_empty());
    tab.press("Standard").fill("target", "5,000").press("done").fill("choices", " ２０ ");
    let link = link(&mut tab);
    assert_says(&link, "?game=greed&rules=%7B%22target%22%3A5000%7D&opponents=master&seed=a&");
    assert!(link.ends_with("&graded=20"));
}

#[test]
fn from_a_file_or_localhost_there_are_only_files_until_an_address_is_given() {
    for address in ["file:///home/li/push-your-luck.html", "http://localhost:8080/?view=teach"] {
        let mut tab = open_at(address);
        for (typed, cause) in [("", "where it is hosted"), ("127.0.0.1", "only on this device")] {
            assert_says(&tab.fill("address", typed).text(), cause);
            assert!(
                ["copy-link", "show-qr", "copy-iframe", "copy-tag"].iter().all(|it| !tab.can(it))
            );
            assert!(tab.can("save-file") && tab.can("save-scorm"));
        }
        tab.fill("address", "school.edu.cn/dice/").reload();
        assert!(link(&mut tab).starts_with("https://school.edu.cn/dice/?game=greed"));
    }
}

#[test]
fn nothing_is_handed_out_while_a_setting_is_refused() {
    let mut tab = Tab::open("view=teach&graded");
    let cause = "The number of choices or puzzles must be a whole number from 1 to 500.";
    for bad in ["0", "501", "2.5", "many"] {
        assert_eq!(tab.fill("choices", bad).alerts(), [cause]);
    }
    assert_says(&tab.text(), "Mend the settings above first.");
    assert!(!tab.can("copy-link") && !tab.can("save-file") && !tab.can("save-scorm"));
    tab.fill("choices", "30").fill("seed", &"长".repeat(1000)).press("show-qr");
    assert_says(&tab.alerts().concat(), "too long for a QR code");
    assert_says(&tab.fill("seed", &"长".repeat(2000)).alerts().concat(), "The seed is too long");

    let tab = Tab::open(r#"view=teach&game=greed&graded&rules={"dice":3,"one":0,"five":0}"#);
    assert_says(&tab.alerts().concat(), "no real choices");
    assert!(!tab.can("copy-link"));
}

#[test]
fn a_hosted_single_file_has_no_tag() {
    let mut tab = open_at("https://example.org/push-your-luck.html?view=teach");
    assert!(tab.can("copy-iframe") && tab.controls("copy-tag").is_empty());
    assert_says(&tab.text(), "there is no tag");
    assert!(!tab.fill("address", "example.org/Week1.HTML").can("copy-tag"));
    assert!(tab.fill("address", "example.org/index.html").can("copy-tag"));
}

#[test]
fn the_iframe_and_the_tag_carry_a_link_for_editors_that_disable_them() {
    let mut tab = Tab::open("view=teach&game=greed&graded=12");
    let anchor = format!(r#"<a href="{}" target="_blank""#, link(&mut tab).replace('&', "&amp;"));
    assert_says(tab.press("copy-iframe").copied().unwrap(), &format!("</iframe><p>{anchor}"));
    let tag = tab.press("copy-tag").copied().unwrap();
    assert_says(tag, &anchor);
    assert!(!tag.contains("browser"));
}

#[test]
fn back_leads_to_the_games() {
    assert_eq!(Tab::open("view=teach").press("back").screen(), "home");
}
