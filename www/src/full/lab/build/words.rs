messages! {
    name { en: "Your player's name", zh: "选手的名字" }
    name_needed {
        en: "Give your player a name first. The tournament lists it under that name.",
        zh: "请先给选手起个名字，联赛排名里显示的就是这个名字。",
    }
    my_player { en: "My player", zh: "我的选手" }
    made_with { en: "Make it with", zh: "设计方式" }
    sliders { en: "Sliders", zh: "滑块" }
    code { en: "JavaScript", zh: "JavaScript" }
    examples { en: "Start from an example", zh: "从例子开始" }
    my_sliders { en: "My sliders", zh: "我的滑块" }
    my_code { en: "My code", zh: "我的代码" }
    use_sliders { en: "Use the sliders", zh: "改用滑块" }
    sit { en: "Play against it", zh: "和它玩一局" }
    download { en: "Download entry", zh: "下载参赛文件" }
    greed_code { en: "Your code: true throws again, false banks", zh: "你的代码：true 表示再掷，false 表示收手" }
    cards_code { en: "Your code: true hits, false stands", zh: "你的代码：true 表示要牌，false 表示停牌" }
    dice { en: "how many dice are left to throw", zh: "还剩几颗骰子可掷" }
    turn_points { en: "the points at risk", zh: "本轮积分" }
    scores { en: "[yours, the opponent's], with null for not in", zh: "[你的总分, 对手的总分]，没入局是 null" }
    total { en: "your total, such as 4.5", zh: "你的点数，如 4.5" }
    player { en: "your cards, such as ['J', '4']", zh: "你的牌，如 ['J', '4']" }
    dealer { en: "the dealer's card, such as ['8']; [] if face down", zh: "庄家的牌，如 ['8']；暗牌时是 []" }

    against_master(chance: &str) {
        en: "Beats Master in {chance} of games. Perfect is 50%.",
        zh: "对大师的胜率是 {chance}，完美打法是 50%。",
    }
    per_hand(own: &str, best: &str) {
        en: "Expects {own} points a hand. Perfect is {best}.",
        zh: "每手期望得分 {own}，完美打法是 {best}。",
    }
    never_finishes { en: "The game may never end", zh: "对局可能永远打不完" }
    against(name: &str) { en: "Against {name}", zh: "对{name}" }
    chance_of_winning { en: "Chance of winning", zh: "胜率" }
    even { en: "An even chance", zh: "五五开" }
    greed_results_note {
        en: "Exact, over every possible game of two, with each going first half the time.",
        zh: "两人对局、各先手一半，算遍所有可能得到的精确值。",
    }
    cards_results_note {
        en: "Exact, for each player alone against the dealer.",
        zh: "每位选手单独对庄家的精确值。",
    }

    costliest { en: "Its costliest habits", zh: "最吃亏的几个习惯" }
    flawless { en: "None worth naming: it plays about as well as can be.", zh: "挑不出毛病，已经和最优打法不相上下。" }
    greed_habits_note(total: &str) {
        en: "In percentage points of its chance against Master. All its habits together lose {total}.",
        zh: "单位是对大师胜率的百分点。所有习惯合计损失 {total}。",
    }
    cards_habits_note(total: &str) {
        en: "In points per hand. All its habits together lose {total}.",
        zh: "单位是每手的得分。所有习惯合计损失 {total}。",
    }
    throws_on(points: &str, dice: &str) {
        en: "Risks {points} on {dice}, where banking is better",
        zh: "本轮 {points} 分、剩 {dice}时还掷，其实该收手",
    }
    banks(points: &str, dice: &str) {
        en: "Banks {points} with {dice} left, where throwing is better",
        zh: "本轮 {points} 分、剩 {dice}时就收手，其实该再掷",
    }
    keeps(dice: &str) {
        en: "Keeps all that scores from {dice}, where keeping fewer is better",
        zh: "掷 {dice}后把得分的全留下，其实少留几颗更好",
    }
    hits(total: &str, card: &str) {
        en: "Hits on {total} against the dealer's {card}, where standing is better",
        zh: "庄家是 {card}、自己 {total} 点时还要牌，其实该停牌",
    }
    stands(total: &str, card: &str) {
        en: "Stands on {total} against the dealer's {card}, where hitting is better",
        zh: "庄家是 {card}、自己 {total} 点时就停牌，其实该要牌",
    }
    hits_blind(total: &str) { en: "Hits on {total}, where standing is better", zh: "{total} 点时还要牌，其实该停牌" }
    stands_blind(total: &str) { en: "Stands on {total}, where hitting is better", zh: "{total} 点时就停牌，其实该要牌" }

    differences { en: "Where it differs from best play", zh: "它和最优打法差在哪里" }
    greed_marks { en: "▲ It throws, and should bank. ▼ It banks, and should throw.", zh: "▲ 该收手却再掷。▼ 该再掷却收手。" }
    keep_marks {
        en: "▲ It throws, and should bank. ▼ It banks, and should throw. ◆ It keeps the wrong dice from the next throw.",
        zh: "▲ 该收手却再掷。▼ 该再掷却收手。◆ 下一把留错了骰子。",
    }
    cards_marks { en: "▲ It hits, and should stand. ▼ It stands, and should hit.", zh: "▲ 该停牌却要牌。▼ 该要牌却停牌。" }
    loses_from(cost: &str) { en: "Loses {cost} or more", zh: "损失 {cost} 以上" }
    slip { en: "Slip", zh: "失误" }
    too_bold { en: "Too bold", zh: "太冒险" }
    too_timid { en: "Too timid", zh: "太保守" }
    wrong_keep { en: "Wrong keep", zh: "留错骰子" }
    per_game { en: "Times per game", zh: "每局几次" }
    times_per_hand { en: "Times per hand", zh: "每手几次" }
    cost { en: "Loses", zh: "损失" }
}
