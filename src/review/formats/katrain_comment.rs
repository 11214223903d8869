//! KaTrain's comments: `Move 7: B C3`, `Score: W+1.2`, `Win rate: W 55.0%`, then the loss, and the top move with its
//! line. The tables have each line in all of its languages, from all of its releases.

use super::{END, Format, Node, SEPARATOR, Statement, bare};
use crate::review::template::{Fit, LETTERS, Sides};
use crate::review::{Candidate, Value};

pub(super) const FORMAT: Format = Format { read, own_lines, ..Format::NONE };

const CYRILLIC: Sides = &[["Ч", "Б"], ["B", "W"]];
const CHINESE: Sides = &[["黑", "白"], ["B", "W"]];
const SPANISH: Sides = &[["short color B", "short color W"], ["B", "W"]];

/// The rate's line gives the language away. In French and Turkish, B is White.
pub(super) const RATES: [(&str, Sides); 12] = [
    ("Win rate: {side} {n}%", LETTERS),
    ("Gewinnrate: {side} {n}%", &[["S", "W"], ["B", "W"]]),
    ("Pronóstico: {side} {n}%", SPANISH),
    ("Probabilidad Victoria: {side} {n}%", SPANISH),
    ("Pronostic: {side} {n}%", &[["N", "B"], ["N", "W"]]),
    ("Kazanma oranı: {side} {n}%", &[["S", "B"], ["S", "W"]]),
    ("Доля побед: {side} {n}%", CYRILLIC),
    ("Шанс на перемогу: {side} {n}%", CYRILLIC),
    ("승리 확률: {side} {n}%", &[["흑", "백"], ["B", "W"]]),
    ("胜率: {side} {n}%", CHINESE),
    ("勝率： {side} {n}%", &[["黒", "白"], ["B", "W"]]),
    ("勝率: {side} {n}%", CHINESE),
];

/// A kind of line: the words that start it in each language, and the template of what follows them.
struct Grammar(&'static [&'static str], &'static [&'static str]);

const HEADING: Grammar = Grammar(
    &["Move", "Zug", "Jugada", "Coup", "Hamle", "Ход", "Хід", "手数", "手數", ""],
    &[" {n}: {letter} {moves}", "{n}수: {letter} {moves}"],
);
const SCORE: Grammar = Grammar(
    &[
        "Score", "Ergebnis", "Puntaje", "Skor", "Очки", "Рахунок", "分数", "分數", "目差", "예상 점수",
        "예상 집 차이",
    ],
    &[": {side}+{n}"],
);
const LOSS: Grammar = Grammar(
    &[
        "Estimated point loss",
        "Geschätzter Punktverlust",
        "Pérdida esperada de puntos",
        "Points perdus",
        "Estimation des points perdus",
        "Tahmini puan kaybı",
        "Ожидаемая потеря очков",
        "Очікувана втрата очок",
        "推定損失目数",
        "目数损失",
        "目數損失",
        "집 손해",
    ],
    &[": {n}"],
);
const TOP_MOVE: Grammar = Grammar(
    &[
        "Predicted top move was",
        "Bestvorhergesagter Zug war",
        "Bestvorhergesagte Zug war",
        "El movimiento superior previsto era",
        "Le coup attendu était",
        "Ön görülen en iyi hamle:",
        "Лучший предсказанный ход был",
        "Передбачений найкращий хід:",
        "最善手は",
        "推荐最佳选点",
        "預測最佳選點為",
        "예상한 최선의 수는",
    ],
    &[" {moves} ({side}+{n})", " {moves}입니다({side}+{n})"],
);
const VARIATION: Grammar =
    Grammar(&["PV", "Séquence attendue", "Devam yolu", "予想手順", "변화도"], &[": {letter}{moves}"]);
const FOLLOW_UP: Grammar = Grammar(
    &[
        "Predicted follow-up",
        "Fortsetzung vorhersagen",
        "Continuación predicha",
        "Continuation attendue",
        "Ön görülen devam yolu",
        "Ожидаемое продолжение",
        "Очікуване продовження",
        "建议下一手",
        "建議下一手",
        "예상 변화도",
    ],
    &[": {letter}{moves}"],
);
const TOP_POLICY: Grammar = Grammar(
    &[
        "Top policy move was",
        "Bester Policy-Zug war",
        "La jugada más intuitiva fue",
        "La première intuition était",
        "Le premier instinct était",
        "Le premier penchant spontané était",
        "En iyi AI ilkesi hamlesi:",
        "Лучший ход согласно политике сети был",
        "Найкращий хід за політикою:",
        "第一感での最有力手は",
        "最佳直觉选点是",
        "最佳直覺選點是",
        "정책망의 일감은",
    ],
    &[" {moves} ({n}%)", " {moves}입니다 ({n}%)"],
);
const POLICY_RANK: Grammar = Grammar(
    &[
        "Move was #{n} according to policy",
        "Zug war #{n} gemäß Policy",
        "Zug war #{n} gemäss Policy",
        "Jugada fue #{n} en intuitividad",
        "Ce coup était classé n°{n} d'un point de vue intuitif",
        "Ce coup était classé n°{n} d'un point de vue instinctif",
        "Ce coup était classé le n°{n} des penchants spontanés",
        "Hamle AI ilkesine göre {n}. sıradadır",
        "Сделан ход #{n} согласно политике сети",
        "Хід займав #{n} місце згідно з політикою",
        "第一感では{n}位",
        "直觉选点下该手棋是 #{n}",
        "直覺選點下該手棋是 #{n}",
        "정책망이 고려하는 #{n}번째 수입니다",
    ],
    &[" ({n}%)"],
);
const REMARK: Grammar = Grammar(
    &[
        "Move was predicted best move",
        "Zug war der bestvorhergesagte Zug",
        "Jugada predicha como la mejor jugada",
        "Ce coup était le plus recommandé",
        "Ce coup était jugé le meilleur",
        "Bu hamle en iyi hamle olarak ön görüldü",
        "Ход совпадает с лучшим предсказанным",
        "Хід був передбачений як найкращий",
        "最善手",
        "该手为最佳选点",
        "該手為最佳選點",
        "예상한 최선의 수입니다",
        "Move was automatically undone in teaching mode",
        "Zug wurde automatisch im Lehrmodus zurückgenommen",
        "La jugada fue devuelta automáticamente en modo enseñanza",
        "Ce coup ayant été joué en mode pédagogique, il a été annulé automatiquement",
        "Hamle eğitim modunda otomatik olarak geri alındı",
        "Ход был автоматически отменён в режиме обучения",
        "Хід автоматично скасовано в навчальному режимі",
        "指導モードにより自動的に待ったがかかりました",
        "指导棋模式下该手棋自动悔棋",
        "指導棋模式下該手棋自動悔棋",
        "지도대국이므로 자동으로 물렀습니다",
    ],
    &[""],
);
/// These end in free text, so only KaTrain's mark shows that no one has gone on writing.
const MARKED: Grammar = Grammar(
    &[
        "SGF generated by KaTrain",
        "AI thought process:",
        "AI denkt nach:",
        "Cadena de pensamiento IA:",
        "Raisonnement de {text}IA:",
        "AI analiz süreci:",
        "Мысли ИИ:",
        "Примітки AI:",
        "AIの思考過程:",
        "AI 计算长度:",
        "AI思考過程:",
        "인공지능 사고 과정:",
        // The key to its marks on the board.
        "{text}'X'",
        "×印はKataGo",
    ],
    &["{prose}"],
);

impl Grammar {
    fn fit<'a>(&self, line: &'a str, sides: Sides) -> Option<Fit<'a>> {
        let line = bare(line);
        let may_start = |start: &&&str| {
            start.starts_with('{')
                || line.starts_with(&start[..start.chars().next().map_or(0, char::len_utf8)])
        };
        let mut starts = self.0.iter().filter(may_start);
        starts.find_map(|start| self.1.iter().find_map(|end| Fit::of(&[*start, end].concat(), line, sides)))
    }
}

/// The lines about one move.
struct Block<'a> {
    sides: Sides,
    rate_line: usize,
    rate: Fit<'a>,
    score: Option<Fit<'a>>,
    heading: Option<Fit<'a>>,
}

/// Of the lines after the rate, the most that are looked at.
const LONGEST_BLOCK: usize = 40;

impl<'a> Block<'a> {
    fn at(lines: &[&'a str], rate_line: usize) -> Option<Self> {
        let line = Some(bare(lines[rate_line])).filter(|line| line.ends_with('%'))?;
        let (rate, sides) =
            RATES.iter().find_map(|(template, sides)| Some((Fit::of(template, line, sides)?, *sides)))?;
        let above = |count: usize| Some(lines[rate_line.checked_sub(count)?]);
        let score = above(1).and_then(|line| SCORE.fit(line, sides));
        let heading = above(1 + usize::from(score.is_some())).and_then(|line| HEADING.fit(line, sides));
        // A rate by itself may be a person's.
        (score.is_some() || heading.is_some()).then_some(Self { sides, rate_line, rate, score, heading })
    }

    /// The lines that may follow the rate, up to KaTrain's mark.
    fn below(&self, lines: &[&'a str]) -> impl Iterator<Item = (usize, &'a str)> {
        let below = lines.iter().copied().enumerate().skip(self.rate_line + 1).take(LONGEST_BLOCK);
        below.take_while(|(at, line)| line.trim() != SEPARATOR && !lines[at - 1].ends_with(END))
    }
}

/// The `{side}+{n}` from this hole on, as Black's lead.
fn lead(fit: &Fit, hole: usize) -> Option<f64> {
    Value::seen_by(fit.color(hole)?, None, fit.number(hole + 1)).lead
}

fn read(node: &Node) -> Option<Statement> {
    let lines = &node.lines;
    // A file that was saved twice may have an older block first.
    let block = (0..lines.len()).rev().find_map(|at| Block::at(lines, at))?;
    let rate = Value::seen_by(block.rate.color(0)?, Some(block.rate.number(1)? / 100.0), None);
    let value = Value { lead: block.score.as_ref().and_then(|score| lead(score, 0)), ..rate };
    let find = |grammar: &Grammar| block.below(lines).find_map(|(_, line)| grammar.fit(line, block.sides));
    let gtp = &node.setting.gtp;
    let instead = node.played.and_then(|played| {
        let line = find(&VARIATION).map(|fit| gtp.line(played.color, fit.text(1).split(' ')));
        let Some(top) = find(&TOP_MOVE) else {
            let line = line.filter(|line| line.first() == Some(&played))?;
            return Some(Candidate::new(played, value, None, line));
        };
        let value = Value::new(None, lead(&top, 1));
        Some(Candidate::new(gtp.played(played.color, top.text(0))?, value, None, line.unwrap_or_default()))
    });
    let points_lost = find(&LOSS).and_then(|loss| loss.number(0));
    Some(Statement { instead, points_lost, ..Statement::of_position(value) })
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let mut own = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if line.trim() == SEPARATOR || line.ends_with(END) {
            own.extend(
                Fit::of("", bare(line), LETTERS).or_else(|| MARKED.fit(line, LETTERS)).map(|fit| (at, fit)),
            );
        }
        let Some(block) = Block::at(lines, at) else { continue };
        let grammars = [&LOSS, &TOP_MOVE, &VARIATION, &POLICY_RANK, &TOP_POLICY, &FOLLOW_UP, &REMARK];
        let fit = |line| grammars.iter().find_map(|grammar| grammar.fit(line, block.sides));
        own.extend(block.below(lines).filter_map(|(at, line)| Some((at, fit(line)?))));
        own.extend((0..=at).rev().zip([Some(block.rate), block.score, block.heading].into_iter().flatten()));
    }
    own
}
