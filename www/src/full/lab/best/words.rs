messages! {
    heatmap(dice: &str) { en: "When to bank with {dice} left", zh: "剩 {dice}时，满多少分该收手" }
    heatmap_note {
        en: "The least turn points that best play banks, when two players are both in. The stronger the green, the longer it throws on.",
        zh: "两人对局且都已入局时，最优打法最少攒到多少分才收手。绿色越醒目，越该继续掷。",
    }
    throw_for_the_goal { en: "Throw on until the target is made", zh: "不到目标分不收手" }
    opponents_score { en: "Opponent's score", zh: "对手的总分" }
    scores_corner { en: "Your score ↓ Opponent's →", zh: "你的总分 ↓ 对手的 →" }

    hand_chart { en: "Hit or stand", zh: "要牌还是停牌" }
    hand_chart_note {
        en: "Best play by your total and the dealer's card. Where the exact cards held change the answer, the table lists the exceptions.",
        zh: "按你的点数和庄家的牌给出最优选择。有些格子的答案取决于手上具体是哪几张牌，例外情况见表格。",
    }
    h { en: "H", zh: "要" }
    s { en: "S", zh: "停" }
    hit { en: "Hit", zh: "要牌" }
    stand { en: "Stand", zh: "停牌" }
    hit_key { en: "H: hit", zh: "要：要牌" }
    stand_key { en: "S: stand", zh: "停：停牌" }
    depends_key { en: "*: depends on the exact cards", zh: "*：要看具体是哪几张牌" }
    except(choice: &str, hands: &str) { en: "{choice}, except with {hands}", zh: "{choice}，例外：{hands}" }
    except_many(choice: &str, count: usize, hands: &str) {
        en: "{choice}, except with {count} hands such as {hands}",
        zh: "{choice}，有 {count} 种例外，如 {hands}",
    }
    cards_corner { en: "Your total ↓ Dealer's card →", zh: "你的点数 ↓ 庄家的牌 →" }
    edge { en: "Your edge, by the dealer's limit", zh: "庄家的要牌上限与玩家的优势" }
    edge_note {
        en: "What best play expects against each dealer. Above 0 the player has the edge.",
        zh: "面对不同的庄家，最优打法的期望得分。高于 0 就是玩家占优。",
    }
    dealers_limit { en: "The dealer draws up to", zh: "庄家几点及以下要牌" }
    fixed_dealer { en: "Dealer with a limit", zh: "按上限要牌的庄家" }
    optimal_dealer { en: "Optimal dealer", zh: "最优庄家" }
    these_rules { en: "These rules", zh: "当前规则" }

    any_position { en: "Ask about any position", zh: "查任意局面" }
    greed_hint {
        en: "Leave a score empty for a player who is not in. For more opponents, write their scores in turn order: 900 / 1200.",
        zh: "还没入局的玩家，总分留空。有多个对手时，按出手顺序写成 900 / 1200。",
    }
    cards_hint { en: "Write cards with spaces between: A\u{a0}4\u{a0}K.", zh: "几张牌之间用空格隔开，如 A 4 K。" }
    just_thrown { en: "Or a throw to keep from", zh: "或者填刚掷出的点数" }
    your_cards { en: "Your cards", zh: "你的牌" }
    chance_of_winning { en: "Your chance of winning after each choice", zh: "每种选择之后你的胜率" }
    expected_points { en: "Your expected points after each choice", zh: "每种选择之后你的期望得分" }
    bank { en: "Bank", zh: "收手" }
    roll { en: "Throw again", zh: "再掷" }
    keep(dice: &str, points: u32) { en: "Keep {dice} for {points}", zh: "留下 {dice}，得 {points} 分" }
    best { en: "best", zh: "最优" }
    nothing_to_keep { en: "That throw ends the turn: there is nothing to choose.", zh: "这一把掷完回合就结束了，没有可选的。" }

    not_a_number(field: &str, text: &str) {
        en: "{field}: “{text}” is not a whole number from 0 to 1,000,000.",
        zh: "{field}：“{text}”不是 0 到 1000000 之间的整数。",
    }
    too_many_players(most: usize) { en: "A table seats up to {most} players.", zh: "一桌最多 {most} 人。" }
    not_dice { en: "Write the throw as faces from 1 to 6, such as 1 1 5 2.", zh: "请用 1 到 6 写出每颗骰子的点数，如 1 1 5 2。" }
    uneven(points: u32) { en: "{points} is not a multiple of 50.", zh: "{points} 不是 50 的倍数。" }
    everyone_is_in { en: "Under these rules everyone starts in, so write 0 for no score.", zh: "这套规则下人人开局就已入局，没得分请填 0。" }
    not_in {
        en: "A player who is not in cannot have those turn points and dice.",
        zh: "还没入局的玩家不可能有这样的本轮积分和骰子数。",
    }
    dice_count(most: usize) { en: "The number of dice must be from 1 to {most}.", zh: "骰子数必须在 1 到 {most} 之间。" }
    past_the_goal(score: u32) { en: "A score of {score} is past the target, so there is no such choice.", zh: "{score} 分已经到了目标分，不会有这样的局面。" }
    impossible { en: "That position cannot come up under these rules.", zh: "这套规则下不会出现这个局面。" }
    not_a_card(text: &str) {
        en: "“{text}” is not a card. Write A, 2 to 10, J, Q, K or joker, with spaces between.",
        zh: "“{text}”不是一张牌。请写 A、2 到 10、J、Q、K 或“王”，中间用空格隔开。",
    }
    no_card { en: "Write at least one card of yours.", zh: "请至少填一张你的牌。" }
    too_many_copies(rank: &str) { en: "The deck does not have that many of the card {rank}.", zh: "一副牌里没有这么多张 {rank}。" }
    no_jokers { en: "These rules have no jokers.", zh: "这套规则不用大小王。" }
    over { en: "Those cards are over 10½: the hand is already lost.", zh: "这些牌超过了十点半，已经爆牌了。" }
    too_many_cards { en: "With special hands, a hand ends at five cards.", zh: "有特殊牌型时，一手牌最多五张。" }
    one_dealer_card { en: "Write exactly one card for the dealer.", zh: "庄家的牌请正好填一张。" }
}
