//! The files that a teacher hands out. The page and `xtask` both make them here.

use std::io::{Cursor, Write};

use play::options::{Options, Parameters};
use zip::ZipWriter;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

pub const SINGLE_FILE: &str = "push-your-luck.html";
pub const SCORM_FILE: &str = "push-your-luck-scorm.zip";

const USUAL_TITLE: &str = "Push Your Luck · 见好就收";
const ELEMENT: &str = "<push-your-luck";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the page has no {ELEMENT}> element")]
    NoElement,
    #[error(transparent)]
    Zip(#[from] ZipError),
}

/// The single file `page`, set to open with `settings`, which are link parameters.
pub fn with_settings(page: &str, settings: &str) -> Result<String, Error> {
    let (before, after) = page.split_once(ELEMENT).ok_or(Error::NoElement)?;
    let settings = settings.replace('&', "&amp;").replace('"', "&quot;");
    Ok(format!(r#"{before}{ELEMENT} data-settings="{settings}"{after}"#))
}

/// A SCORM 1.2 package of the single file `page`. `settings` are those of an assignment.
pub fn scorm_package(page: &str, settings: &str) -> Result<Vec<u8>, Error> {
    // The footer's link would take the learner out of the platform's session.
    let page = with_settings(page, &format!("{settings}&embed"))?;
    zip([("imsmanifest.xml", manifest(settings)), ("index.html", page)])
}

/// Each file is a name and its text.
pub fn zip(files: impl IntoIterator<Item = (impl ToString, String)>) -> Result<Vec<u8>, Error> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes()).map_err(ZipError::from)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn manifest(settings: &str) -> String {
    let (options, _) = Options::parse(&Parameters::parse(settings));
    let title = options.heading.as_deref().unwrap_or(USUAL_TITLE);
    let mastery = |pass| format!("\n        <adlcp:masteryscore>{pass}</adlcp:masteryscore>");
    format!(
        include_str!("imsmanifest.xml"),
        title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        mastery = options.pass.map(mastery).unwrap_or_default()
    )
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use super::{Error, manifest, scorm_package, with_settings};

    const PAGE: &str = "<push-your-luck></push-your-luck><script>'<push-your-luck>'</script>";

    #[test]
    fn settings_go_into_the_element_and_stay_in_their_attribute() {
        assert_eq!(
            with_settings(PAGE, r#"game=greed&seed="><b>"#).unwrap(),
            "<push-your-luck data-settings=\"game=greed&amp;seed=&quot;><b>\"></push-your-luck>\
             <script>'<push-your-luck>'</script>"
        );
        assert!(matches!(with_settings("<p>", ""), Err(Error::NoElement)));
    }

    #[test]
    fn the_manifest_has_the_teachers_title_and_pass_mark() {
        let own = manifest("graded=30&heading=Q%26A+%3C1%3E%00%0A%E5%91%A8&pass=60");
        assert_eq!(own.matches("<title>Q&amp;A &lt;1&gt; 周</title>").count(), 2);
        assert!(own.contains("<adlcp:masteryscore>60</adlcp:masteryscore>"));
        let usual = manifest("graded=30");
        assert!(usual.contains("<title>Push Your Luck") && !usual.contains("masteryscore"));
    }

    #[test]
    fn the_package_is_the_page_and_a_manifest_that_launches_it() {
        let package = scorm_package(PAGE, "graded=30").unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(package)).unwrap();
        assert_eq!(zip.len(), 2);
        let mut read = |name| read_to_string(zip.by_name(name).unwrap()).unwrap();
        assert!(read("imsmanifest.xml").contains(r#"adlcp:scormtype="sco" href="index.html""#));
        assert_eq!(read("index.html"), with_settings(PAGE, "graded=30&embed").unwrap());
    }
}
