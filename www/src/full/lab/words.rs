use crate::words::Lang;

/// A message, in whichever language is asked for.
pub type Words = fn(Lang) -> &'static str;

messages! {
    lab { en: "Lab", zh: "实验室" }
    game { en: "Game", zh: "游戏" }
    rule_set { en: "Rule set", zh: "规则方案" }
    change_rules { en: "Change rules", zh: "修改规则" }
    read_rules { en: "Read the rules", zh: "查看规则" }
    sections { en: "Sections of the lab", zh: "实验室栏目" }
    odds { en: "Odds", zh: "概率" }
    best { en: "Best play", zh: "最优打法" }
    build { en: "Build a player", zh: "设计选手" }
    simulation { en: "Simulation", zh: "模拟" }
    tournament { en: "Tournament", zh: "班级联赛" }
    retry { en: "Try again", zh: "重试" }
    no_answer { en: "The solver gave no answer.", zh: "求解器没有给出结果。" }
    too_large {
        en: "These rules are too large to judge a player exactly. Lower the target, or turn off the final round or hot dice.",
        zh: "这套规则的局面太多，没法精确评估选手。请调低目标分，或者不用最后一个回合、全部重掷这两条规则。",
    }
    estimate {
        en: "These figures are estimates: the game is too large to solve exactly.",
        zh: "以下是估计值：局面太多，没法精确求解。",
    }
    stop { en: "Stop", zh: "停止" }
    go_on { en: "Go on", zh: "继续" }
    dice_left { en: "Dice left", zh: "剩余骰子" }
    turn_points { en: "Turn points", zh: "本轮积分" }
    your_score { en: "Your score", zh: "你的总分" }
    your_total { en: "Your total", zh: "你的点数" }
    dealers_card { en: "Dealer's card", zh: "庄家的牌" }
    face_down { en: "Face down", zh: "暗牌" }
    player { en: "Player", zh: "选手" }
    opponent { en: "Opponent", zh: "对手" }
    chance { en: "Chance", zh: "概率" }
    expected { en: "Expected points per hand", zh: "每手期望得分" }
    wins { en: "Wins", zh: "胜" }
    draws { en: "Draws", zh: "平" }
    losses { en: "Losses", zh: "负" }
    one_die { en: "1 die", zh: "1 颗骰子" }
    some_dice(dice: usize) { en: "{dice} dice", zh: "{dice} 颗骰子" }
}

pub fn dice(lang: Lang, dice: usize) -> String {
    if dice == 1 { one_die(lang).into() } else { some_dice(lang, dice) }
}

/// A card's value in halves, as a chart's heading. None is a card face down.
pub fn card(lang: Lang, halves: u32) -> String {
    match halves {
        0 => face_down(lang).into(),
        1 => "½".into(),
        2 => "A".into(),
        _ => (halves / 2).to_string(),
    }
}
