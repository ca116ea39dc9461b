use push_your_luck::greed::Points;
use push_your_luck::ten_and_half::HalfPoints;

messages! {
    how_to_play(name: &str) { en: "How to play · {name}", zh: "玩法 · {name}" }
    scoring { en: "What counts", zh: "计分表" }
    got_it { en: "Got it", zh: "知道了" }
    keys {
        en: "Keys: 1 throws or hits, 0 banks or stands, Y plays again, N or Esc leaves.",
        zh: "按键：1 掷骰或要牌，0 收手或停牌，Y 再来，N 或 Esc 离开。",
    }

    brief_no_entry { en: "Scoring dice are set aside after each throw.", zh: "每掷一把，留下得分的骰子。" }
    brief_entry_throw(entry: Points) { en: "Score {entry} in one throw to get in.", zh: "一把掷出 {entry} 分才能入局。" }
    brief_entry_turn(entry: Points) { en: "Bank {entry} in one turn to get in.", zh: "一个回合攒够 {entry} 分才能入局。" }
    brief_risk {
        en: "Bank your points, or throw the other dice and risk them.",
        zh: "可以收手，也可以再掷；没得分则本轮作废。",
    }
    brief_exceed(target: Points) { en: "The first to go above {target} wins.", zh: "总分先超过 {target} 的人获胜。" }
    brief_reach(target: Points) { en: "The first to reach {target} wins.", zh: "总分先达到 {target} 的人获胜。" }
    brief_final_round(goal: Points) {
        en: "At {goal} the others get one last turn; highest wins.",
        zh: "有人到 {goal} 分后，其他人再掷一回合，最高者胜。",
    }

    take_turns(dice: usize) {
        en: "Take turns. A turn starts with a throw of all {dice} dice.",
        zh: "大家轮流掷骰。每个回合先把 {dice} 颗骰子一起掷出。",
    }
    entry_throw(entry: Points) {
        en: "To get in, the first throw of your turn must be worth {entry} or more, or the turn ends. Once in, you play on, and you stay in.",
        zh: "回合的第一把要有 {entry} 分或以上才能入局，否则回合结束。入局后可以接着掷，之后一直算在局内。",
    }
    entry_throw_bank(entry: Points) {
        en: "To get in, the first throw of your turn must be worth {entry} or more. That throw is banked. Either way, the turn ends.",
        zh: "回合的第一把要有 {entry} 分或以上才能入局，这一把直接记分。不论是否入局，这个回合都结束。",
    }
    entry_throw_wait(entry: Points) {
        en: "To get in, the first throw of your turn must be worth {entry} or more. Either way nothing is banked, and the turn ends.",
        zh: "回合的第一把要有 {entry} 分或以上才能入局。不论是否入局，这一把都不记分，回合结束。",
    }
    entry_turn(entry: Points) {
        en: "You get in by banking {entry} or more in one turn. Until you are in, a smaller turn cannot be banked.",
        zh: "在一个回合内攒够 {entry} 分并收手，才算入局。入局前，不够这个分数不能记分。",
    }
    keep_all {
        en: "The scoring dice are set aside and add to your turn points. Then bank those points, or throw the dice that are left.",
        zh: "得分的骰子留在一边，分数计入本轮积分。然后可以收手记分，也可以再掷剩下的骰子。",
    }
    keep_choose {
        en: "Choose scoring dice to set aside, at least one; they add to your turn points. Then bank those points, or throw the dice that are left.",
        zh: "自己挑出要留下的得分骰子（至少一颗），分数计入本轮积分。然后可以收手记分，也可以再掷剩下的骰子。",
    }
    bust {
        en: "A throw that scores nothing is a bust: the turn points are lost, and the turn ends.",
        zh: "如果一把没得分，本轮积分作废，回合结束。",
    }
    all_scored { en: "When every die has scored, the referee banks for you.", zh: "所有骰子都得分后，裁判直接为你记分。" }
    hot_dice {
        en: "When every die has scored, you may bank or throw them all again.",
        zh: "所有骰子都得分后，可以收手，也可以全部重掷。",
    }
    exceed(target: Points) {
        en: "The first to go above {target} wins. Exactly {target} is not enough.",
        zh: "总分先超过 {target} 的人获胜，刚好 {target} 分不算。",
    }
    final_round(goal: Points) {
        en: "Once someone has {goal} or more, everyone else gets one last turn. The highest total wins; of equal totals, the one banked first.",
        zh: "有人达到 {goal} 分后，其他人各有最后一个回合。总分最高者获胜；同分时，先记分的人获胜。",
    }
    any_face { en: "of any face", zh: "点数不限" }
    best_split {
        en: "Dice always count in the way that pays most. Dice from different throws never combine.",
        zh: "骰子总是按得分最高的方式组合。不同把掷出的骰子不能合在一起算。",
    }

    deal_face_up { en: "You and the dealer each get one card, face up.", zh: "每位玩家和庄家各发一张明牌。" }
    deal_hole_card {
        en: "You get one card face up. The dealer's stays face down until the dealer plays.",
        zh: "每位玩家发一张明牌。庄家的是暗牌，轮到庄家时才翻开。",
    }
    hit_or_stand {
        en: "Hit to take a card, or stand. Above 10½ you lose at once. On exactly 10½ you stand.",
        zh: "可以要牌或停牌。超过十点半就爆牌，立刻输掉；正好十点半则自动停牌。",
    }
    hit_or_stand_special {
        en: "Hit to take a card, or stand. Above 10½ you lose at once.",
        zh: "可以要牌或停牌。超过十点半就爆牌，立刻输掉。",
    }
    dealer_fixed(limit: HalfPoints) {
        en: "The dealer then draws while holding {limit} or less, even when ahead, and loses above 10½.",
        zh: "接着轮到庄家：不超过 {limit} 点就必须要牌，即使已经领先。庄家爆牌则玩家赢。",
    }
    dealer_optimal {
        en: "The dealer then looks at your cards and draws or stands, whichever is best for the dealer, and loses above 10½.",
        zh: "接着轮到庄家：看着玩家的牌，按对自己最有利的方式要牌或停牌。庄家爆牌则玩家赢。",
    }
    ties_draw { en: "Otherwise the higher total wins. Equal totals draw.", zh: "都没爆牌时，点数大的赢；点数相同是平局。" }
    ties_dealer {
        en: "Otherwise the higher total wins. The dealer wins equal totals.",
        zh: "都没爆牌时，点数大的赢；点数相同算庄家赢。",
    }
    ties_more_cards {
        en: "Otherwise the higher total wins. On equal totals you win only with more cards than the dealer.",
        zh: "都没爆牌时，点数大的赢；点数相同时，玩家的牌比庄家多才算赢，否则算输。",
    }
    special_hands {
        en: "A special hand wins at once and pays as shown below. The dealer's takes that much from each player who stood.",
        zh: "特殊牌型直接获胜，得分见下表。庄家拿到特殊牌型时，每位已停牌的玩家扣相应的分数。",
    }
    tally(hands: u32) {
        en: "An ordinary hand wins or loses one point. A game is {hands} hands, and you may leave after any of them.",
        zh: "普通的一手赢了加 1 分，输了扣 1 分。一局共 {hands} 手，每手结束后都可以离开。",
    }
    their_number { en: "their number", zh: "按牌面点数" }
    ten_and_half(name: &str) { en: "{name}: exactly 10½ in under five cards", zh: "{name}：不到五张，正好十点半" }
    five_small(name: &str) { en: "{name}: any other five cards, not over", zh: "{name}：其他五张不爆的牌" }
    heavenly_king(name: &str) { en: "{name}: exactly 10½ in five cards", zh: "{name}：五张正好十点半" }
    five_faces(name: &str) { en: "{name}: five cards worth ½", zh: "{name}：五张都是半点" }
    fresh_deck(cards: usize) {
        en: "Every hand is dealt from a fresh deck of {cards} cards. There are no stakes.",
        zh: "每一手都用一副重新洗过的 {cards} 张牌。不涉及任何赌注。",
    }
}
