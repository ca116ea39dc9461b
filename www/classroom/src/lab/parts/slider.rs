//! A slider, and beside it a field for the numbers that it skips when it is narrow.

use play::rules;
use play::words::common;
use push_your_luck::keys::{Kind, Range};
use push_your_luck::typed;
use ui::{Lang, View, view};

use crate::words::lab as words;

pub struct Slider<'a> {
    /// Tells it from the section's other sliders.
    pub index: usize,
    pub label: &'a str,
    pub value: f64,
    /// The numbers that can be typed.
    pub range: Range,
    /// Where the slider ends, unless the value is higher.
    pub end: f64,
    pub zero_is_off: bool,
}

/// What was done to a slider or its field.
#[derive(Clone)]
pub struct SliderInput {
    pub index: usize,
    /// As it was before, if the text is no number of the range.
    pub value: f64,
    text: String,
}

impl Slider<'_> {
    /// The field keeps the text of the `latest` input, so that a half-typed number is not replaced.
    pub fn view(self, lang: Lang, latest: Option<&SliderInput>) -> View<SliderInput> {
        let Self { index, label, value, range, end, zero_is_off } = self;
        // An example may have set a value above the range.
        let range = Range { most: range.most.max(value), ..range };
        let read = move |text: &str| typed::number(text).filter(|&number| range.contains(number));
        let input =
            move |text: String| SliderInput { index, value: read(&text).unwrap_or(value), text };
        let latest = latest.filter(|latest| latest.index == index && latest.value == value);
        let text = latest.map_or(value.to_string(), |latest| latest.text.clone());
        let is_refused = latest.is_some() && read(&text).is_none();
        let off = (zero_is_off && value == 0.0).then(|| common::off(lang));
        view!(LabSlider {
            id: format!("slider-{index}"),
            label,
            off,
            least: range.least.to_string(),
            most: end.max(value).to_string(),
            step: range.step.to_string(),
            value: value.to_string(),
            spoken: off.map_or(value.to_string(), Into::into),
            slide: input,
            field_label: words::as_number(lang, label),
            text,
            type_number: input,
            is_refused,
            error_id: format!("slider-{index}-error"),
            error: is_refused.then(|| rules::accepted(lang, &Kind::Number(range)))
        })
        .key(index)
    }
}
