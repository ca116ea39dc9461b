messages! {
    no_record {
        en: "There is no game record or replay link in this.",
        zh: "没有找到对局记录或回放链接。",
    }
    cut(number: usize) {
        en: "The link breaks off at move {number}. Copy the whole of it, or ask for the record as a file.",
        zh: "链接在第 {number} 步处断了。请完整复制，或请对方改发对局文件。",
    }
    cut_before_moves {
        en: "The link breaks off before the first move. Copy the whole of it, or ask for the record as a file.",
        zh: "链接还没到第 1 步就断了。请完整复制，或请对方改发对局文件。",
    }
    unknown_game(game: &str) {
        en: "The record's game is “{game}”, and must be greed or ten-and-a-half.",
        zh: "记录里的游戏是“{game}”，只能是 greed 或 ten-and-a-half。",
    }
    too_many_moves(most: usize) {
        en: "A record can have up to {most} moves.",
        zh: "一份对局记录最多 {most} 步。",
    }
    bad_rules(cause: &str) { en: "The record's rules are refused. {cause}", zh: "记录里的规则有误。{cause}" }
    too_few_players(least: usize) {
        en: "The record has too few players: the game needs {least}.",
        zh: "记录里的玩家太少，至少要 {least} 位。",
    }
    too_many_players(most: usize) {
        en: "The record has too many players: the table seats {most}.",
        zh: "记录里的玩家太多，最多 {most} 位。",
    }
    long_name(id: u8, most: usize) {
        en: "The name of player {id} is over {most} characters.",
        zh: "{id} 号玩家的名字超过了 {most} 个字。",
    }
    bad_move(number: usize, text: &str, cause: &str) {
        en: "Move {number}, “{text}”, is refused. {cause}",
        zh: "第 {number} 步“{text}”不合规则。{cause}",
    }
    unreadable_move { en: "It is not a move of this game.", zh: "这个游戏里没有这种走法。" }
    out_of_order { en: "The referee is waiting for another kind of move.", zh: "这时候还轮不到这一步。" }
    game_over { en: "The game is already over.", zh: "对局已经结束了。" }
    dice_count(dice: usize) { en: "The number of dice thrown must be {dice}.", zh: "这一把应该掷 {dice} 颗骰子。" }
    illegal_keep {
        en: "The dice set aside must come from the throw, and all must score.",
        zh: "留下的骰子必须来自这一把，而且每颗都要得分。",
    }
    under_entry(points: u32) {
        en: "A player who is not in cannot bank under {points}.",
        zh: "还没入局的玩家不到 {points} 分不能收手。",
    }
    not_in_deck { en: "That card is not in the deck.", zh: "牌堆里没有这张牌。" }
}
