messages! {
    bank_from(dice: &str) { en: "With {dice} left, bank from", zh: "剩 {dice}时，满多少分收手" }
    bank_from_by_dice {
        en: "What to bank from with 1 die left, 2 dice left, and so on",
        zh: "剩 1 颗、2 颗……骰子时，各满多少分收手",
    }
    chase {
        en: "Add for each 1000 behind (take off when ahead)",
        zh: "每落后 1000 分，门槛加多少（领先则减）",
    }
    all_out_from { en: "Throw for the win once the opponent has", zh: "对手到多少分后，不赢不收手" }
    stand_from { en: "Stand from a total of", zh: "满几点停牌" }
    chase_from { en: "Hit while behind a dealer's card of at least", zh: "庄家明牌至少几点时，落后就要牌" }
    with_four_cards { en: "With four cards, raise the limit by", zh: "手上有四张牌时，门槛加几点" }
    true_throws { en: "Greed: true throws again, false banks.", zh: "贪婪骰子：true 表示再掷，false 表示收手。" }
    true_hits { en: "Ten and a Half: true hits, false stands.", zh: "十点半：true 表示要牌，false 表示停牌。" }

    one_limit { en: "One limit", zh: "固定门槛" }
    count_the_dice { en: "Count the dice", zh: "看骰子数" }
    watch_the_score { en: "Watch the score", zh: "看比分" }
    watch_the_dealer { en: "Watch the dealer", zh: "看庄家的牌" }
    go_for_five { en: "Go for five cards", zh: "冲五小" }
    one_limit_at_greed {
        en: "// Throw again while under 500.\nturnPoints < 500\n",
        zh: "// 不到 500 分就再掷。\nturnPoints < 500\n",
    }
    count_the_dice_code {
        en: "// The more dice, the safer a throw.\nif (dice >= 4) return turnPoints < 1000;\nif (dice === 3) return turnPoints < 400;\nreturn turnPoints < 200;\n",
        zh: "// 骰子越多，再掷越安全。\nif (dice >= 4) return turnPoints < 1000;\nif (dice === 3) return turnPoints < 400;\nreturn turnPoints < 200;\n",
    }
    watch_the_score_code {
        en: "// Risk more when behind.\nfunction play({ dice, turnPoints, scores }) {\n  const behind = scores[1] - scores[0];\n  let limit = 150;\n  if (dice === 3) limit = 350;\n  if (dice >= 4) limit = 1000;\n  return turnPoints < limit + behind / 10;\n}\n",
        zh: "// 落后时多冒点险。\nfunction play({ dice, turnPoints, scores }) {\n  const behind = scores[1] - scores[0];\n  let limit = 150;\n  if (dice === 3) limit = 350;\n  if (dice >= 4) limit = 1000;\n  return turnPoints < limit + behind / 10;\n}\n",
    }
    one_limit_at_cards { en: "// Hit while under 6.\ntotal < 6\n", zh: "// 不到 6 点就要牌。\ntotal < 6\n" }
    watch_the_dealer_code {
        en: "// A dealer on 8 or more stands, so catch up.\nconst shown = Number(dealer[0]);\nif (shown >= 8) return total < shown;\nreturn total < 6;\n",
        zh: "// 庄家有 8 点就会停牌，所以得追上。\nconst shown = Number(dealer[0]);\nif (shown >= 8) return total < shown;\nreturn total < 6;\n",
    }
    go_for_five_code {
        en: "// With special hands, a fifth card wins.\nfunction play({ total, player, dealer }) {\n  const shown = Number(dealer[0]);\n  if (shown >= 8 && total < shown) return true;\n  return total < (player.length === 4 ? 9 : 6);\n}\n",
        zh: "// 有特殊牌型时，五张不爆就赢。\nfunction play({ total, player, dealer }) {\n  const shown = Number(dealer[0]);\n  if (shown >= 8 && total < shown) return true;\n  return total < (player.length === 4 ? 9 : 6);\n}\n",
    }

    on_line(line: usize, cause: &str) { en: "Line {line}: {cause}", zh: "第 {line} 行：{cause}" }
    syntax(detail: &str) { en: "There is a syntax error ({detail}).", zh: "有语法错误，请检查括号、引号和运算符。" }
    unclosed {
        en: "There is a syntax error: the code ends too soon. Look for a bracket that is not closed.",
        zh: "有语法错误：代码还没写完。请检查有没有漏掉右括号。",
    }
    wide_punctuation {
        en: "There is a syntax error. Type brackets, quotes and semicolons in their plain English forms.",
        zh: "有语法错误。括号、引号、分号等要用英文半角符号，请切换输入法后重打。",
    }
    python(example: &str) {
        en: "This looks like Python, but the code must be JavaScript. Write && for and, || for or, and true and false in lower case. For example: {example}",
        zh: "这看起来是 Python，但这里要用 JavaScript。and 写成 &&，or 写成 ||，true 和 false 要小写。例如：{example}",
    }
    typed(example: &str) {
        en: "This looks like C++, Java or TypeScript, but the code must be JavaScript. Leave out types and classes, and declare a variable with let. For example: {example}",
        zh: "这看起来是 C++、Java 或 TypeScript，但这里要用 JavaScript。不用写类型和类，变量用 let 声明。例如：{example}",
    }
    unused {
        en: "This condition is not used. Join two conditions with && (both) or || (either), or put “return” before it on the same line.",
        zh: "这个条件没有用上。两个条件之间要用 &&（并且）或 ||（或者）连接；或者在同一行的条件前面加上 return。",
    }
    number(written: &str) {
        en: "JavaScript would misread “{written}”. Write a number with no comma and no zero in front, such as 1000 or 5.5.",
        zh: "JavaScript 会把“{written}”读错。数字里不要加逗号，也不要在前面补 0，请写成 1000、5.5 这样。",
    }
    shorthand(written: &str) {
        en: "JavaScript would misread “{written}”. Write each comparison in full, as in 2 < x && x < 5, or x === 1 || x === 2.",
        zh: "JavaScript 会把“{written}”读错。每个比较都要写完整，例如 2 < x && x < 5，或者 x === 1 || x === 2。",
    }
    operator(written: &str) {
        en: "“{written}” does not compare. Write === for equal, >= for at least, or <= for at most.",
        zh: "“{written}”不是比较运算符。等于写成 ===，大于等于写成 >=，小于等于写成 <=。",
    }
    hidden(name: &str) {
        en: "The game gives “{name}” its value, and this declaration hides it. Remove it, or choose another name.",
        zh: "“{name}”的值由游戏提供，这里再声明一次就把它盖住了。请删掉这个声明，或者换个名字。",
    }
    thrown(detail: &str) { en: "The code stopped with an error ({detail}).", zh: "代码运行时出错（{detail}）。" }
    failed(class: &str, message: &str) {
        en: "The code stopped with an error ({class}: {message}).",
        zh: "代码运行时出错，错误类型是 {class}。",
    }
    wrong_type(detail: &str) {
        en: "The code stopped with an error ({detail}).",
        zh: "代码用错了某个值，比如从空值里取东西，或者调用了不存在的函数。",
    }
    recursion {
        en: "A function goes on calling itself without end.",
        zh: "有个函数在不停地调用自己，停不下来。",
    }
    unknown_name(name: &str, fields: &str) {
        en: "“{name}” is not defined. Check its spelling and capitals: a position has {fields}.",
        zh: "“{name}”没有定义，请检查拼写和大小写。局面里有 {fields}。",
    }
    other_games_field(name: &str, fields: &str) {
        en: "“{name}” belongs to the other game. In this one a position has {fields}.",
        zh: "“{name}”是另一个游戏里的名字。这个游戏的局面里只有 {fields}。",
    }
    wrong_answer(detail: &str) {
        en: "The code must answer true or false, but did not here: {detail}",
        zh: "代码必须返回 true 或 false，但在这个局面下不是：{detail}",
    }
    no_field(name: &str, fields: &str) {
        en: "A position has no “{name}”. It has {fields}.",
        zh: "局面里没有“{name}”这一项，只有 {fields}。",
    }
    arguments(fields: &str) {
        en: "The function is given one object. Write it as: function play({{ {fields} }})",
        zh: "函数只接收一个对象，请写成：function play({{ {fields} }})",
    }
    no_function {
        en: "The code gives no answer. End it with a condition, or return true or false.",
        zh: "代码没有给出答案。请以一个条件表达式结尾，或者用 return 返回 true 或 false。",
    }
    several_functions(names: &str) {
        en: "There are several functions ({names}). Call the one that decides “play”.",
        zh: "代码里有好几个函数（{names}），请把做决定的那个命名为 play。",
    }
    slow(seconds: &str) {
        en: "The code was stopped after {seconds} seconds. Look for a loop that never ends.",
        zh: "代码运行超过 {seconds} 秒，已被终止。请检查有没有死循环。",
    }
    blocked {
        en: "This page does not allow the sandbox that code must run in, so no code is run here. Players made with the sliders still work.",
        zh: "本页面不允许创建运行代码所需的沙箱，所以这里不会运行任何代码。用滑块设计的选手仍然可用。",
    }
    too_long(most: usize) { en: "The code is over the limit of {most} KB.", zh: "代码超过了 {most} KB 的上限。" }
    other_game { en: "This player was made for the other game.", zh: "这个选手是为另一个游戏设计的。" }
    tampered {
        en: "The code sent something other than its choices.",
        zh: "代码传回来的不是它的选择表。",
    }
}
