//! Both games in a terminal, against computer players: `cargo run --example terminal [seed]`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use push_your_luck::ten_and_half::{Holder, Reason};
use push_your_luck::{Chance, Computer, Player, Seed, greed, ten_and_half, typed};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const GREED_RULES: &str = "\
Throw six dice. A 1 scores 100 and a 5 scores 50. Three of a kind score 100 times the face,
but three 1s score 1000 and six 1s 3000. You need 300 from one throw to get in.
Bank your points or throw the other dice again: a throw that scores nothing loses the turn.
The first total above 3000 wins.";

const CARD_RULES: &str = "\
An ace counts 1, a jack, queen or king 0.5, and any other card its number.
Hit for another card, or stand. Above 10.5 you lose. The dealer then draws on 7 or less.
The higher total wins a point. A game is ten hands, and you may leave after any of them.";

fn main() -> Fallible {
    match run() {
        Err(error) if error.is::<EndOfInput>() => println!(),
        other => other?,
    }
    println!("Goodbye.");
    Ok(())
}

fn run() -> Fallible {
    let seed = std::env::args().nth(1).map_or_else(Seed::random, |text| Seed::new(&text));
    let is_greed = ask("1 Greed, 2 Ten and a Half", "1", "2")?;
    while !ask("1 start, 2 instructions", "1", "2")? {
        println!("{}", if is_greed { GREED_RULES } else { CARD_RULES });
    }
    for number in 1.. {
        let chance = Chance::new(&seed, number);
        if is_greed { play_greed(&chance) } else { play_cards(&chance) }?;
        if !ask("Another game? Y or N", "y", "n")? {
            break;
        }
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error("the input has ended")]
struct EndOfInput;

/// Asks until the answer is one of the two keys, and tells whether it was the first.
fn ask(question: &str, first: &str, second: &str) -> Fallible<bool> {
    loop {
        print!("{question}: ");
        io::stdout().flush()?;
        // Bytes, since a console's encoding may not be UTF-8.
        let mut line = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
            return Err(EndOfInput.into());
        }
        match typed::fold(&String::from_utf8_lossy(&line)) {
            answer if answer == first => return Ok(true),
            answer if answer == second => return Ok(false),
            _ => println!("Please type {first} or {second}."),
        }
    }
}

fn name(player: &Player) -> &str {
    player.computer.map_or(&player.name, |computer| computer.id())
}

fn play_greed(chance: &Chance) -> Fallible {
    use greed::{Move, Phase, Players, Referee, Rules};

    let rules = Rules::default();
    let computers = Players::new(&rules);
    let opponents = [Computer::Timid, Computer::Calculator].map(Player::computer);
    let mut referee = Referee::new(rules, [&[Player::person("you")], &opponents[..]].concat())?;
    while !matches!(referee.phase(), Phase::Over(_)) {
        let played = match (chance.throw(&referee), referee.players()[referee.seat()].computer) {
            (Some(dice), _) => Move::Throw(dice),
            (None, Some(computer)) => {
                computers.choose(computer, &referee, None).ok_or("no move")?
            }
            (None, None) if ask("1 throw again, 0 bank", "1", "0")? => Move::Roll,
            (None, None) => Move::Bank,
        };
        for event in referee.play(played)? {
            announce_greed(event, &referee);
        }
    }
    Ok(())
}

fn announce_greed(event: greed::Event, referee: &greed::Referee) {
    use greed::Event;

    let name = |seat: usize| name(&referee.players()[seat]);
    match event {
        Event::TurnStarted { seat: 0, .. } => {
            println!("\nID  Player      Total");
            for (line, seat) in referee.sheet().lines().iter().zip(0..) {
                let total = if line.is_in { line.total.to_string() } else { "not in".into() };
                println!("{:<4}{:<12}{total}", line.id, name(seat));
            }
            println!();
        }
        Event::Thrown { seat, dice } => println!("{}: {:?}", name(seat), dice.faces()),
        Event::MissedEntry { points, .. } => println!("  {points} is not enough to get in."),
        Event::Entered { .. } => println!("  In!"),
        Event::Scored { turn_points, dice_left, .. } => {
            println!("  Turn points: {turn_points}. Dice left: {dice_left}.");
        }
        Event::Bust { lost, .. } => println!("  Nothing scores, and {lost} points are lost."),
        Event::Banked { points, total, .. } => println!("  Banked {points}, making {total}."),
        Event::Won { seat, total } => println!("\nThe winner, with {total}: {}.", name(seat)),
        _ => {}
    }
}

fn play_cards(chance: &Chance) -> Fallible {
    use ten_and_half::{Move, Phase, Referee, Rules, Solution, choose};

    let rules = Rules::default();
    let solution = Solution::new(&rules);
    let players = vec![Player::person("you"), Player::computer(Computer::Master)];
    let mut referee = Referee::new(rules, players)?;
    loop {
        let played = match referee.phase() {
            Phase::Dealing(_) => Move::Card(chance.card(&referee).ok_or("no card")?),
            Phase::Deciding(seat) => match referee.players()[seat].computer {
                Some(computer) => choose(computer, &referee, Some(&solution)).ok_or("no move")?,
                None if ask("1 hit, 0 stand", "1", "0")? => Move::Hit,
                None => Move::Stand,
            },
            Phase::BetweenHands if ask("Another hand? Y or N", "y", "n")? => Move::Again,
            Phase::BetweenHands => Move::Leave,
            _ => return Ok(()),
        };
        for event in referee.play(played)? {
            announce_cards(event, &referee);
        }
    }
}

fn announce_cards(event: ten_and_half::Event, referee: &ten_and_half::Referee) {
    use ten_and_half::Event;

    let name = |holder| match holder {
        Holder::Seat(seat) => name(&referee.players()[seat]),
        Holder::Dealer => "dealer",
    };
    match event {
        Event::HandStarted { number } => println!("\nHand {number}"),
        Event::Dealt { holder, card, shape } => {
            println!("{}: {}, making {}", name(holder), card.rank().name(), shape.total);
        }
        Event::Stood { holder, total } => println!("{}: stood on {total}", name(holder)),
        Event::Settled { seat, outcome, total, dealer, .. } => {
            let why = match outcome.reason {
                Reason::Bust => "over 10.5".to_string(),
                Reason::DealerBust => "the dealer is over 10.5".to_string(),
                _ => format!("{total} against {dealer}"),
            };
            println!("{}: {:+} ({why})", name(Holder::Seat(seat)), outcome.points);
        }
        Event::GameEnded { hands } => {
            println!("\nThe tally after hand {hands}:");
            for (tally, seat) in referee.tallies().iter().zip(0..) {
                println!("  {}: {:+}", name(Holder::Seat(seat)), tally.points);
            }
        }
        _ => {}
    }
}
