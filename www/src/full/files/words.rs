messages! {
    or_drop { en: "or drop files here", zh: "也可以把文件拖到这里" }
    refused(name: &str, cause: &str) { en: "“{name}” was not opened. {cause}", zh: "没能打开“{name}”。{cause}" }
    too_large(most: usize) { en: "It is over the limit of {most} MB.", zh: "超过了 {most} MB 的上限。" }
    too_many(most: usize) {
        en: "Up to {most} MB can be opened at once. Open this one with the next lot.",
        zh: "一次最多打开 {most} MB，这个文件请下一批再打开。",
    }
    unreadable {
        en: "The browser could not read it. If it is a folder, open the files inside.",
        zh: "浏览器读不了它。如果是文件夹，请打开里面的文件。",
    }
    no_decoder {
        en: "The part of the game that reads files did not load. Check the connection and try again.",
        zh: "读取文件的组件没有加载成功，请检查网络后重试。",
    }
    empty { en: "The file is empty.", zh: "文件是空的。" }
    not_text {
        en: "It is not a text file. If it should be one, save it again as UTF-8.",
        zh: "这不是文本文件。如果它本该是文本，请另存为 UTF-8 编码。",
    }
    is_a_zip {
        en: "It is a zip, or a Word or Excel file. Unpack it first, or copy the text out of it.",
        zh: "这是压缩包，或者 Word、Excel 文件。请先解压，或把里面的文字复制出来。",
    }
    other_version(version: u32) {
        en: "It has format version {version}, which this release cannot read. Reload to update.",
        zh: "它的格式版本是 {version}，当前版本读不了。请刷新页面以更新。",
    }
    missing(field: &str) { en: "The field “{field}” is missing.", zh: "缺少“{field}”这一项。" }
    wrong_value(field: &str, value: &str) {
        en: "The field “{field}” cannot be “{value}”.",
        zh: "“{field}”这一项不能是“{value}”。",
    }
    no_such_computer(id: &str, ids: &str) {
        en: "There is no computer player “{id}”. There are: {ids}.",
        zh: "没有叫“{id}”的电脑玩家。可用的有：{ids}。",
    }
    not_a_move(number: usize, value: &str) {
        en: "Move {number}, “{value}”, is refused. A move is text, such as \"bank\" or \"hit\".",
        zh: "第 {number} 步“{value}”写法不对。每一步都应是文字，例如 \"bank\" 或 \"hit\"。",
    }
    in_player(number: usize, cause: &str) { en: "Player {number}: {cause}", zh: "{number} 号玩家：{cause}" }
    in_game(number: usize, cause: &str) { en: "Game {number}: {cause}", zh: "第 {number} 局：{cause}" }
    not_ours { en: "It is not a file that this game saved.", zh: "这不是本游戏保存的文件。" }
    is_a_record {
        en: "It is one game's record. Use “Open a record” on the home screen.",
        zh: "这是一局的对局记录，请用首页的“打开对局”。",
    }
    is_a_profile {
        en: "It is a whole profile. Import it under “Profiles” on the home screen.",
        zh: "这是一份玩家档案，请在首页的“玩家档案”里导入。",
    }
    is_a_hand_in {
        en: "It is a student's hand-in. Add it under “Use in your course”, at “Mark hand-ins”.",
        zh: "这是学生交的作业，请到“用于课堂”页面的“收作业”里添加。",
    }
    cut(line: usize) { en: "The text breaks off at line {line}.", zh: "内容在第 {line} 行断了，不完整。" }
    not_json(line: usize, column: usize) {
        en: "The JSON has a mistake at line {line}, column {column}.",
        zh: "JSON 在第 {line} 行第 {column} 列有错。",
    }
}
