use push_your_luck::greed::Points;

messages! {
    sheet { en: "Score sheet", zh: "记分簿" }
    goal(goal: Points) { en: "Race to {goal}", zh: "先到 {goal} 分" }
    goal_above(target: Points) { en: "Race past {target}", zh: "先超过 {target} 分" }
    to_beat(lead: Points) { en: "Final round: beat {lead}", zh: "最后一轮：要超过 {lead} 分" }
    is_in { en: "in", zh: "已入局" }
    not_in { en: "not in", zh: "未入局" }
    examples { en: "Some dice that score", zh: "得分举例" }
    tray { en: "Dice set aside", zh: "留下的骰子" }
    keep_die(face: u8) { en: "Keep this {face}", zh: "留下这颗 {face}" }

    stamp_bust { en: "Bust!", zh: "没得分！" }
    stamp_in { en: "In!", zh: "入局！" }
    stamp_hot_dice { en: "Hot dice!", zh: "全部得分！" }
    stamp_final_round { en: "Final round!", zh: "最后一轮！" }
    stamp_game_over { en: "Game over", zh: "本局结束" }

    throw { en: "Throw", zh: "掷骰子" }
    throw_all(dice: usize) { en: "Throw {dice} dice", zh: "掷 {dice} 颗骰子" }
    throw_again(dice: usize) { en: "Throw {dice} dice", zh: "再掷 {dice} 颗" }
    throw_one { en: "Throw 1 die", zh: "再掷 1 颗" }
    bank { en: "Bank", zh: "收手" }
    bank_points(points: Points) { en: "Bank {points}", zh: "收手，记 {points} 分" }
    bank_and_win { en: "Bank and win", zh: "收手，获胜" }
    end_turn { en: "End the turn", zh: "结束回合" }

    ask_throw { en: "Your throw.", zh: "轮到你掷了。" }
    ask_last_turn(lead: Points) { en: "Your last turn: beat {lead}.", zh: "最后一个回合，要超过 {lead} 分。" }
    ask_pick { en: "Pick the dice to keep.", zh: "请点选要留下的骰子。" }
    ask_pick_scoring { en: "Every die you keep must score.", zh: "留下的每颗骰子都要得分。" }
    ask_last_dice { en: "Keeping them all ends the turn.", zh: "全部留下，这个回合就结束了。" }
    ask_roll_or_bank { en: "Throw again, or bank?", zh: "再掷，还是收手？" }
    ask_reach_entry(entry: Points) { en: "Throw on: you need {entry} to bank.", zh: "攒够 {entry} 分才能收手，接着掷吧。" }

    sheet_cleared(ids: &str) { en: "The sheet is clear. IDs: {ids}.", zh: "记分簿已清零。编号：{ids}。" }
    threw(name: &str, faces: &str) { en: "{name} threw {faces}.", zh: "{name}掷出 {faces}。" }
    you_missed(points: Points, entry: Points) {
        en: "{points}: you need {entry} to get in.",
        zh: "{points} 分：你要 {entry} 分才能入局。",
    }
    missed(name: &str, points: Points, entry: Points) {
        en: "{points}: {name} needs {entry} to get in.",
        zh: "{points} 分：{name}要 {entry} 分才能入局。",
    }
    entered(name: &str) { en: "{name} got in!", zh: "{name}入局了！" }
    scored_first(points: Points) { en: "{points} this turn.", zh: "本轮积分 {points}。" }
    scored(points: Points, turn: Points) {
        en: "{points} more makes {turn} this turn.",
        zh: "又得 {points} 分，本轮积分 {turn}。",
    }
    dice_left(left: usize) { en: "{left} dice left.", zh: "还剩 {left} 颗。" }
    one_left { en: "1 die left.", zh: "还剩 1 颗。" }
    all_scored { en: "Every die has scored.", zh: "骰子全部得分。" }
    bust_at_once(name: &str) { en: "{name} scored nothing.", zh: "{name}没得分，本轮作废。" }
    bust(name: &str, lost: Points) { en: "No score. {name} lost {lost}.", zh: "{name}没得分，本轮 {lost} 分作废。" }
    banked(name: &str, points: Points, total: Points) {
        en: "{name} banked {points}, making {total}.",
        zh: "{name}收手，记 {points} 分，总分 {total}。",
    }
    final_round(name: &str) {
        en: "{name} made the target. Everyone else has one last turn.",
        zh: "{name}达到目标分，其他人还有最后一个回合。",
    }
    won(name: &str, total: Points) { en: "{name} won with {total}.", zh: "{name}以 {total} 分获胜。" }

    you_win { en: "You win!", zh: "你赢了！" }
    wins(name: &str) { en: "{name} wins", zh: "{name}赢了" }
    turning_point(round: u32, name: &str, points: Points) {
        en: "{name} took the lead for good in round {round}, by banking {points}.",
        zh: "转折点：第 {round} 轮{name}记下 {points} 分，从此一路领先。",
    }
}
