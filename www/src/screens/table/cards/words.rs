use push_your_luck::ten_and_half::HalfPoints;

messages! {
    dealer { en: "Dealer", zh: "庄家" }
    the_dealer { en: "The dealer", zh: "庄家" }
    hand_of(number: u32, hands: u32) { en: "Hand {number} of {hands}", zh: "第 {number} 手 / 共 {hands} 手" }
    tally(points: &str) { en: "Tally {points}", zh: "累计 {points}" }
    ten_and_half { en: "Ten and a Half", zh: "十点半" }
    five_small { en: "Five Small", zh: "五小" }
    heavenly_king { en: "Heavenly King", zh: "天王" }
    five_faces { en: "Five Faces", zh: "人五小" }
    stamp_bust { en: "Bust", zh: "爆牌" }
    stamp_win { en: "Win", zh: "赢" }
    stamp_draw { en: "Draw", zh: "平局" }
    stamp_loss { en: "Loss", zh: "输" }

    hit { en: "Hit", zh: "要牌" }
    stand { en: "Stand", zh: "停牌" }
    stand_on(total: HalfPoints) { en: "Stand on {total}", zh: "{total} 点停牌" }
    another_hand { en: "Another hand", zh: "再来一手" }
    leave { en: "Leave", zh: "离开" }
    ask_hit_or_stand { en: "Hit or stand?", zh: "要牌还是停牌？" }
    ask_another { en: "Another hand?", zh: "再来一手吗？" }

    in_brief {
        en: "Beat the dealer, but don't pass 10½. J, Q and K are ½.",
        zh: "点数要大过庄家，但别超过十点半。J、Q、K 算半点。",
    }
    hand_started(number: u32) { en: "Hand {number}.", zh: "第 {number} 手。" }
    dealt(name: &str, card: &str, total: HalfPoints) {
        en: "{name} got {card}, making {total}.",
        zh: "{name}拿到{card}，共 {total} 点。",
    }
    hole_card { en: "The dealer's card is face down.", zh: "庄家拿到一张暗牌。" }
    stood(name: &str, total: HalfPoints) { en: "{name} stood on {total}.", zh: "{name} {total} 点停牌。" }
    bust(name: &str, total: HalfPoints) { en: "{name} went over with {total}, and lost.", zh: "{name} {total} 点爆牌，输了。" }
    dealer_bust(name: &str, dealer: HalfPoints) {
        en: "{name} won: the dealer went over with {dealer}.",
        zh: "庄家 {dealer} 点爆牌，{name}赢了。",
    }
    higher(name: &str, total: HalfPoints, dealer: HalfPoints) {
        en: "{name} won: {total} beats the dealer's {dealer}.",
        zh: "{total} 点大过庄家的 {dealer} 点，{name}赢了。",
    }
    lower(name: &str, total: HalfPoints, dealer: HalfPoints) {
        en: "{name} lost: the dealer's {dealer} beats {total}.",
        zh: "庄家的 {dealer} 点大过 {total} 点，{name}输了。",
    }
    tie_draw(name: &str, total: HalfPoints) {
        en: "{name} drew: the dealer has {total} too.",
        zh: "{name}和庄家都是 {total} 点，平局。",
    }
    tie_dealer(name: &str, total: HalfPoints) {
        en: "{name} lost: both have {total}, and ties go to the dealer.",
        zh: "都是 {total} 点，同点算庄家赢，{name}输了。",
    }
    tie_more_cards(name: &str, total: HalfPoints) {
        en: "{name} won the tie on {total}, with more cards.",
        zh: "都是 {total} 点，{name}的牌更多，赢了。",
    }
    tie_no_more_cards(name: &str, total: HalfPoints) {
        en: "{name} lost the tie on {total}, with no more cards than the dealer.",
        zh: "都是 {total} 点，{name}的牌不比庄家多，输了。",
    }
    special(name: &str, special: &str, points: u32) {
        en: "{special}! {name} won {points} at once.",
        zh: "{special}！{name}直接赢得 {points} 分。",
    }
    dealer_special(name: &str, special: &str, points: u32) {
        en: "The dealer has {special}. {name} lost {points}.",
        zh: "庄家拿到{special}，{name}输 {points} 分。",
    }
    game_ended(hands: u32) { en: "The game ended with hand {hands}.", zh: "本局结束，共玩了 {hands} 手。" }

    tallies(tallies: &str) { en: "Tally: {tallies}.", zh: "累计：{tallies}。" }
    dealer_draws(limit: HalfPoints) { en: "Hits up to {limit}", zh: "≤{limit} 点必要牌" }
    summary(hands: u32) { en: "After {hands} hands", zh: "{hands} 手战绩" }
    beat_dealer { en: "You beat the dealer!", zh: "你赢了庄家！" }
    level_with_dealer { en: "Level with the dealer", zh: "和庄家打成平手" }
    lost_to_dealer { en: "The dealer wins this time", zh: "这局庄家赢了" }
    farewell { en: "Thanks for playing. See you!", zh: "感谢来玩，下次再见！" }
    results(wins: u32, draws: u32, losses: u32) {
        en: "{wins} won, {draws} drawn, {losses} lost",
        zh: "{wins} 胜 {draws} 平 {losses} 负",
    }
}
