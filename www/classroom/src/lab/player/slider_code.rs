//! Sliders as a few lines of JavaScript that play the same way, and back again.

use solver::lab::Sliders;
use ui::Lang;

use crate::words::lab_player as words;

pub fn write(sliders: &Sliders, lang: Lang) -> String {
    match *sliders {
        Sliders::Greed([bank_from @ .., chase, all_out_from]) => format!(
            "// {}
function play({{ dice, turnPoints, scores }}) {{
  // {}
  const bankFrom = [{}];
  // {}
  const chase = {chase};
  // {}
  const allOutFrom = {all_out_from};

  const [mine, theirs] = scores;
  if (allOutFrom > 0 && theirs >= allOutFrom) return true;
  return turnPoints < bankFrom[dice - 1] + chase * (theirs - mine) / 1000;
}}
",
            words::true_throws(lang),
            words::bank_from_by_dice(lang),
            bank_from.map(|points| points.to_string()).join(", "),
            words::chase(lang),
            words::all_out_from(lang),
        ),
        Sliders::Cards([stand_from, chase_from, with_four_cards]) => format!(
            "// {}
function play({{ total, player, dealer }}) {{
  // {}
  const standFrom = {stand_from};
  // {}
  const chaseFrom = {chase_from};
  // {}
  const withFourCards = {with_four_cards};

  const [card] = dealer;
  const shown = !card ? 0 : card === 'A' ? 1 : Number(card) || 0.5;
  if (chaseFrom > 0 && shown >= chaseFrom && total < shown) return true;
  return total < standFrom + (player.length === 4 ? withFourCards : 0);
}}
",
            words::true_hits(lang),
            words::stand_from(lang),
            words::chase_from(lang),
            words::with_four_cards(lang),
        ),
    }
}

/// The sliders that write exactly this code, apart from its comments and indentation.
pub fn read(code: &str) -> Option<Sliders> {
    let statements = |code: &str| -> Vec<String> {
        let lines = code.lines().map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).map(Into::into).collect()
    };
    let written = statements(code);
    let words =
        written.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit() && c != '.'));
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let readings = [
        numbers.first_chunk().copied().map(Sliders::Greed),
        numbers.first_chunk().copied().map(Sliders::Cards),
    ];
    readings.into_iter().flatten().find(|sliders| statements(&write(sliders, Lang::En)) == written)
}
