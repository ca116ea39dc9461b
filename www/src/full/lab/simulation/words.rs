messages! {
    greed_intro(name: &str) {
        en: "“{name}” plays real games with random dice, going first in every other one.",
        zh: "让“{name}”用随机的骰子一局一局地真打，双方轮流先手。",
    }
    cards_intro(name: &str) {
        en: "“{name}” plays real hands against the dealer, with shuffled cards. A draw is not a win.",
        zh: "让“{name}”用洗好的牌一手一手地真打庄家，平局不算赢。",
    }
    games { en: "Games", zh: "局数" }
    hands { en: "Hands", zh: "手数" }
    start { en: "Start", zh: "开始模拟" }
    again { en: "Run again", zh: "重新模拟" }
    never_finishes {
        en: "A game between these two may never end. Choose another opponent.",
        zh: "这两位的对局可能永远打不完，请换一个对手。",
    }
    played(games: u32, length: u32) { en: "{games} of {length} played", zh: "已完成 {games} / {length}" }
    exact { en: "Exact chance", zh: "精确胜率" }
    simulated { en: "Simulated win rate", zh: "模拟胜率" }
    band { en: "95% confidence band", zh: "95% 置信区间" }
    band_is(low: &str, high: &str) { en: "95% band: {low} to {high}", zh: "95% 置信区间：{low} 到 {high}" }
    band_low { en: "Band from", zh: "区间下限" }
    band_high { en: "Band to", zh: "区间上限" }
    wins { en: "Wins", zh: "获胜次数" }
    win_rate { en: "Win rate", zh: "胜率" }
    won(wins: u32, games: u32, rate: &str) { en: "It won {wins} of {games}, or {rate}.", zh: "{games} 次里赢了 {wins} 次，胜率 {rate}。" }
    inside { en: "The exact chance lies inside the band.", zh: "精确胜率落在置信区间之内。" }
    outside {
        en: "The exact chance lies outside the band, as it does about one time in twenty.",
        zh: "精确胜率落在置信区间之外，这种情况大约二十次里会有一次。",
    }
    running_rate { en: "The win rate as the games add up", zh: "次数越多，胜率越接近精确值" }
    running_rate_note {
        en: "Each step to the right is ten times as many, and makes the band about a third as wide.",
        zh: "横轴每往右一格，次数变成十倍，区间大约缩到三分之一。",
    }
}
