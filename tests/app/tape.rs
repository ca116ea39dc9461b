//! The short form of an attempt, under every preset.

use classroom::assignment::Tape;
use classroom::assignment::choices::real_choices;
use platform::json;
use play::options::MOST_CHOICES;
use play::packed::{SUSPENDED, pack_as};
use play::records::unpack::unpack;
use push_your_luck::{Chance, Computer, Game, GameId, Move, Overrides, Player, Seed};

fn table(game: GameId, rules: &Overrides) -> Game {
    let others = (1..*game.seats().end()).map(|_| Player::computer(Computer::Reckless));
    Game::new(game, rules, [Player::person("")].into_iter().chain(others).collect()).unwrap()
}

/// Games of arbitrary legal moves, until the first seat has made `choices`.
fn play(table: &Game, seed: &Seed, choices: usize) -> Vec<Game> {
    let (mut games, mut made, mut state) = (Vec::new(), 0, 1_u64);
    while made < choices {
        let (mut game, number) = (table.clone(), games.len() as u32 + 1);
        while !game.is_over() && made < choices {
            let legal = game.referee().legal_moves();
            made += usize::from(game.referee().chooser() == Some(0) && legal.len() > 1);
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let pick = || -> Move { legal[(state >> 33) as usize % legal.len()] };
            game.play(game.outcome(&Chance::new(seed, number)).unwrap_or_else(pick)).unwrap();
        }
        game.reveal_seed(seed, number);
        games.push(game);
    }
    games
}

#[test]
fn the_longest_attempt_at_the_fullest_table_comes_back_whole_from_suspend_data() {
    let presets = GameId::ALL.into_iter().flat_map(|game| {
        game.rule_book().presets.iter().map(move |preset| (game, Overrides::preset(preset.name)))
    });
    let widest = (GameId::Greed, Overrides::preset("family").with("dice", 8));
    for (game, rules) in presets.chain([widest]) {
        let (table, seed) = (table(game, &rules), Seed::new("tape"));
        let games = play(&table, &seed, MOST_CHOICES);
        assert_eq!(
            games.iter().map(|game| real_choices(game, 0).len()).sum::<usize>(),
            MOST_CHOICES
        );
        let text = pack_as(SUSPENDED, &json::write(&Tape::of(&games)));
        // The rest of what is suspended takes under 400 characters.
        assert!(text.len() < 4096 - 400, "{rules:?}: {}", text.len());
        let tape: Tape = json::parse(&unpack(SUSPENDED, &text).unwrap()).unwrap();
        assert!(tape.play_back(&table, &seed) == Some(games), "{rules:?}");
    }
}

/// Students' links and saved attempts outlive a release.
#[test]
fn the_format_stays_as_it_is() {
    let games = play(&table(GameId::Greed, &Overrides::preset("tavern")), &Seed::new("tape"), 4);
    assert_eq!(
        json::write(&Tape::of(&games)),
        r#"{"moves":77,"choices":"2132312132143334313343141234212"}"#
    );
}
