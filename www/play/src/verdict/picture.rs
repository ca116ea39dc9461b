//! The verdict as a picture for a chat.

use platform::{Picture, Shape};

use super::{Curve, Verdict, sentence};
use crate::board;
use crate::games::describe;
use crate::pieces::{self, figures};
use crate::store::totals;
use crate::words::home;

const GOLD: &str = "#f5c451";
const IVORY: &str = "#fffaee";
const SOFT: &str = "#c4dbcd";
const RED: &str = "#e0483c";

impl Verdict<'_> {
    pub fn picture(&self) -> Picture {
        let (voice, lang, id) = (self.voice, self.voice.lang, self.game.id());
        let mut curve = Curve::new(id, self.review, self.seat);
        curve.frame = [70.0, 290.0, 740.0, 200.0];
        let area = |path: &str| Shape::Area { path: path.into() };
        let line = |path: String, width| Shape::Line { path, width };
        let text = |text: &str, x, y, size| Shape::Text {
            text: text.into(),
            x,
            y,
            size,
            room: 1130.0 - x,
        };
        let score = |seat| {
            format!(
                "{}: {}",
                voice.names.of(seat),
                figures::score(id, totals::score(self.game, seat))
            )
        };
        let scores = Vec::from_iter((0..self.review.players.len()).map(score)).join("  ·  ");
        let title = format!("{}  ·  {}", home::title(lang), pieces::game_name(lang, id));
        let mut shapes = vec![
            ("#5d3a1e", area("M0 0h1200v630H0z")),
            ("#135540", area("M60 18h1080q42 0 42 42v510q0 42-42 42H60q-42 0-42-42V60q0-42 42-42")),
            (IVORY, area("M82 56h28q12 0 12 12v28q0 12-12 12H82q-12 0-12-12V68q0-12 12-12")),
            (RED, line("M96 82h.1".into(), 21.0)),
            (SOFT, text(&title, 142.0, 94.0, 32)),
            (GOLD, text(&board::ending(voice, self.game).headline, 70.0, 194.0, 72)),
            (IVORY, text(&scores, 70.0, 250.0, 34)),
            ("#0003", area("M70 290h740v200H70z")),
            ("#f5c45140", area(&curve.area())),
            (GOLD, line(curve.line(), 5.0)),
            (RED, line(curve.slips().replace("h0", "h.1"), 16.0)),
            (SOFT, text((describe(id).review.curve)(lang), 84.0, 320.0, 22)),
            (IVORY, text(&sentence(voice, self.game, self.review, self.seat), 70.0, 560.0, 34)),
        ];
        for ((label, figure), y) in self.figures().into_iter().zip([312.0, 424.0]) {
            shapes.push((SOFT, text(label, 860.0, y, 26)));
            shapes.push((IVORY, text(&figure, 860.0, y + 62.0, 62)));
        }
        Picture { width: 1200, height: 630, shapes }
    }
}
