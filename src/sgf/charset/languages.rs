//! What ordinary text looks like, in the languages whose charsets can be mistaken for each other.
//! Costs are rough bits of information. The lists are model-written.

/// Ranks, colours and results: in nearly every record.
pub(super) const EVERYWHERE: &str = "段级級黑黒白胜勝棋碁단급흑백승";

/// Surnames, the words of game details and comments, and everyday characters.
pub(super) const COMMON: &str = "\
    一二三四五六七八九十初第届屆回局期年月日时時分秒目子手半中盘盤先后後本因坊名人王天元圣聖杯赛賽战戰戦决決\
    围圍囲院国國韩韓台大小上下左右角边邊正解失败敗死活劫定石题題問问変变變化图圖参考好不是的了在有这這也就可\
    以要为為我你他们們到说說没如果但地形势勢实實力打提对對方出来來会會能和与成行无無过過着应應场場位最强強高\
    新生長长家世界全公主次点點李张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許常古\
    柯江曹丁范金朴崔申姜安洪柳山田藤井川村野木原佐伊加武宫宮松島岡竹内橋森秀策明文志平海清云雲龙龍光治昌东東\
    京北南西华華宇俊郎太雄美谷沢坂尾羽根依紀基直樹敬吾裕夫雅彦浩健信秋春嘉勳勲銘誠淵衛卫廷越耀豪杰傑君輔均辰\
    洋立芝虎丸達実绝妙恶缓俗愚厚薄轻重急损亏赚便宜官收布筋型征枷扑倒接连断切尖飞跳扳粘挡爬压靠碰托夹拆挂镇刺\
    觑冲退顶挖渡跨弃吃杀净眼气双空模样侵消腾挪孤攻击守防补逃封锁破做交换转试探必须该当然只还再又都很更已经将\
    被把从向往于而且或所其此那么什怎些个两几多少部每各种真假错误难易简单复杂楚严厉激烈坏佳优劣利害危险稳机关\
    键计算判虑选择看想知道觉得认见走落步招法案结束终开始继续进入取吧呢啊吗呀哦您请她它及至并则即使让给比较非\
    特别乎似间外里前面处置作用意思答习练础冠军亚联预轮番负贴规限读谱讲评注老师学友情心头命价值据效率自己事发\
    现动工理业产民度体物性合表员数程系统容标未否含等备份保存显示输传达验证需求支持获受极调整控制建设领争夺拼\
    搏顽抗稍微略确遗憾惜佩服漂亮精彩巧超缺陷漏洞毛病余味隐患准埋伏絕惡緩輕損虧連斷飛擋壓夾掛鎮衝棄殺淨氣雙樣\
    騰擊補換轉須該當還經從於麼個兩幾錯誤難簡單複雜壞優險機關鍵計選覺認見結終開繼續進悪効鎖捨隅辺普通単負譜説\
    のにはをがでとしたていかなすまるりれもこうん。、，！？\
    가간갈감값강같개거것게결경계고곤곳공과관광교구국궁권귀규그극근기길김까께꼭끊끝나난남낮내냥너넓네노높는늘\
    니다달당대더데도돌동되된될됩두둑뒤드들듯등디때또라락람래러런렇레려력로록료류르른를름리린림마만많말맞맥먼\
    면명모목못묘무문물미민및바박반받방배번법변별보복본부분불브비빈쁜사산살삼상새생서석선설성세소속손송수순쉬\
    스습시식신실심싸아악안않았앞야약양어언업없었에여역연열영예오온와완왕왜요용우운원위유윤으은을음응의이인일\
    임입있자작잘잡장재저적전점정젖제조좀종좋좌죠주죽준중즉지진집차착창처척천철청초최추축측층치침카커크큰키태\
    터털통투트파판패편포품풍프필하한할함합해했행허현형호홍화확환활회효후훈희힘";

/// What a syllable's vowel and its last consonant add to its cost, in Unicode's order.
/// Chinese read as Korean gives syllables that are possible, but made of parts that words seldom use.
const VOWEL_COSTS: &[u8; 21] = b"013601140344302542120";
const FINAL_COSTS: &[u8; 28] = b"0166065405566665125230556555";

pub(super) fn syllable_cost(syllable: char) -> i32 {
    let index = syllable as usize - '가' as usize;
    -2 + i32::from(VOWEL_COSTS[index / 28 % 21] - b'0') + i32::from(FINAL_COSTS[index % 28] - b'0')
}

/// The accented letters of each language. Text in the right charset keeps to one of them.
pub(super) const WESTERN: &str =
    "àâçéèêëîïôùûœ äöüßé áéíóúñü àáâãçéêíóôõú àèéìòù åæøé åäöé áéíóúýþæðö äöõüšž";
pub(super) const CENTRAL: &str = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôšťúýž áéíóöőúüű čćđšž ăâîşţ";

/// The small form of a Latin letter, without Unicode's tables.
pub(super) fn small(letter: char) -> char {
    let code = u32::from(letter);
    let small = match letter {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' => code + 32,
        'Ĺ'..='ň' | 'Ź'..='ž' => code + code % 2,
        'Ā'..='ŷ' => code | 1,
        _ => code,
    };
    char::from_u32(small).unwrap_or(letter)
}

/// The cost of the accented letters of `text`, in whichever of the `languages` suits them best.
pub(super) fn alphabet_cost(text: &[char], languages: &str) -> i32 {
    let is_vowel =
        |letter: char| "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýąęěăőůű".chars().any(|vowel| vowel == letter);
    let letters: Vec<char> = text.iter().map(|letter| small(*letter)).collect();
    let mut spelling = 0;
    for window in letters.windows(3) {
        let [before, letter, after] = [window[0], window[1], window[2]];
        let vowels_beside = || i32::from(is_vowel(before)) + i32::from(is_vowel(after));
        // The same byte is a vowel in one charset and a consonant in the other.
        spelling += match (before, letter, after) {
            (_, 'è' | 'ì' | 'ù' | 'ò', _) if is_vowel(after) => 8,
            ('i' | 'u' | 'ü' | 'o', 'è' | 'ù' | 'ò', _)
            | (_, 'ø', 'y')
            | (_, 'œ', 'u' | 'i')
            | (_, 'õ', 'e') => 0,
            (_, 'è' | 'ø' | 'æ' | 'ì' | 'ù' | 'ò', _) => 3 * vowels_beside(),
            (_, 'œ' | 'õ' | 'ð' | 'þ', _) | ('i', 'ê', _) => 4,
            (_, 'ñ', _) if !is_vowel(after) => 6,
            (_, 'č' | 'ř' | 'ć' | 'ň' | 'ń' | 'ď', _) if vowels_beside() == 0 => 5,
            (_, 'ŕ' | 'ĺ', _) => 5 * vowels_beside() + 2,
            (_, 'ă' | 'ő', _) if is_vowel(after) => 5,
            _ => 0,
        };
    }
    let foreign_letters = |alphabet: &str| {
        let is_foreign =
            |letter: &&char| ('ß'..='ž').contains(*letter) && !alphabet.chars().any(|own| own == **letter);
        letters.iter().filter(is_foreign).count() as i32
    };
    spelling + 3 * languages.split(' ').map(foreign_letters).min().unwrap_or(0)
}
