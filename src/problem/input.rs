//! Reads a problem's numbers from text as people type and paste it.

use super::commas::{self, Group, Readings};
use super::text::{digits_value, plain};
use crate::{Code, Error, Result};

/// A number as it was read, with its spelling for messages.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub value: i64,
    pub text: String,
}

const SAMPLE_WORDS: [&str; 6] = ["예제", "예제입력", "예", "sample", "example", "case"];
const FILLER_WORDS: [&str; 8] = ["입력", "input", "복사", "copy", "test", "from", "to", "and"];
const OUTPUT_WORDS: [&str; 3] = ["출력", "예제출력", "output"];

/// One number for each of `names`, in their order.
pub(crate) fn read_numbers(
    text: &str,
    names: &[&str],
    option: &'static str,
) -> Result<Vec<Number>> {
    let fail = |code| Error::new(code, option).name(&names.join(" "));
    let groups = groups(&plain(text, option)?, names, option)?;
    if groups.is_empty() {
        return Err(fail(Code::InputEmpty).limit(names.len() as i64));
    }
    let starts = match commas::read(&groups, names.len()) {
        Readings::One(starts) => starts,
        Readings::Several(first, second) => {
            let spell = |starts| {
                let numbers: Vec<String> = joined(&groups, starts).map(|n| n.text).collect();
                numbers.join(" ")
            };
            return Err(fail(Code::AmbiguousCommas).name(&spell(&first)).text(&spell(&second)));
        }
    };
    if starts.len() > names.len() {
        return Err(fail(Code::TooManyNumbers).limit(starts.len() as i64));
    }

    let mut slots: Vec<Option<Number>> = vec![None; names.len()];
    let mut unnamed = Vec::new();
    for (&start, number) in starts.iter().zip(joined(&groups, &starts)) {
        match groups[start].label {
            Some(slot) if slots[slot].is_some() => {
                return Err(fail(Code::RepeatedName).name(names[slot]));
            }
            Some(slot) => slots[slot] = Some(number),
            None => unnamed.push(number),
        }
    }
    let mut unnamed = unnamed.into_iter();
    let mut numbers: Vec<Number> = Vec::new();
    for (slot, name) in slots.into_iter().zip(names) {
        let Some(number) = slot.or_else(|| unnamed.next()) else {
            let given: Vec<String> = joined(&groups, &starts).map(|n| n.text).collect();
            return Err(fail(Code::MissingNumber).name(name).text(&given.join(" ")));
        };
        numbers.push(number);
    }
    Ok(numbers)
}

fn joined<'a>(groups: &'a [Group], starts: &'a [usize]) -> impl Iterator<Item = Number> + 'a {
    starts.iter().enumerate().map(|(index, &start)| {
        let end = starts.get(index + 1).copied().unwrap_or(groups.len());
        let text: String = groups[start..end].iter().map(|group| group.text.as_str()).collect();
        let size = digits_value(text.chars());
        Number { value: if text.starts_with('-') { -size } else { size }, text }
    })
}

/// The digit groups of the text, without headings, names and punctuation.
fn groups(chars: &[char], names: &[&str], option: &'static str) -> Result<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut labels: Vec<usize> = Vec::new();
    let mut after_sample_word = false;
    // Where the 1 of "예제 입력 1" would be, when no line break tells it from the input.
    let mut maybe_ordinal = false;
    let words = words(chars);
    for (index, word) in words.iter().enumerate() {
        let is_one_of =
            |list: &[&str]| list.iter().position(|w| w.eq_ignore_ascii_case(&word.text));
        if is_one_of(&OUTPUT_WORDS).is_some() {
            break;
        } else if is_one_of(&SAMPLE_WORDS).is_some() {
            after_sample_word = true;
        } else if let Some(slot) = is_one_of(names) {
            labels.push(slot);
        } else if is_one_of(&FILLER_WORDS).is_none() && !word.is_label() {
            let text = whole_number(&word.text).map_err(|code| {
                Error::new(code, option).text(&word.text).span(word.start, word.end)
            })?;
            if std::mem::take(&mut after_sample_word) && groups.is_empty() && !word.starts_line {
                let next = words.get(index + 1);
                if next.is_none_or(|next| next.starts_line || !next.starts_number()) {
                    continue;
                }
                maybe_ordinal = true;
            }
            let label = if labels.is_empty() { None } else { Some(labels.remove(0)) };
            let after_comma = index > 0 && word.after_comma && words[index - 1].starts_number();
            groups.push(Group { text, after_comma, label });
        }
    }
    if maybe_ordinal && groups.len() == names.len() + 1 && !groups.iter().any(|g| g.after_comma) {
        groups.remove(0);
    }
    Ok(groups)
}

/// The sign and digits of a word such as `+5`, `100_000`, `17.0` or `5에서`.
fn whole_number(word: &str) -> std::result::Result<String, Code> {
    let word = ["에서", "부터", "까지", "으로", "로"]
        .iter()
        .find_map(|particle| word.strip_suffix(particle))
        .unwrap_or(word);
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    let numeric = |part: &str| part.bytes().all(|b| b.is_ascii_digit() || b == b'_');
    let has_digit = word.bytes().any(|b| b.is_ascii_digit());
    if !has_digit || !numeric(digits) || !numeric(fraction) || digits.starts_with('_') {
        return Err(Code::NotANumber);
    }
    // 5.000 is five thousand in much of Europe, so only shorter runs of zeros are dropped.
    if digits.is_empty() || fraction.len() > 2 || fraction.bytes().any(|b| b != b'0') {
        return Err(Code::NotWhole);
    }
    Ok(whole.chars().filter(|&c| c != '_').collect())
}

struct Word {
    text: String,
    start: usize,
    end: usize,
    starts_line: bool,
    after_comma: bool,
    before_equals: bool,
}

impl Word {
    fn starts_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
    }

    /// Any name will do before `=` or `:`; an unknown one just takes the next place.
    fn is_label(&self) -> bool {
        self.before_equals && !self.starts_number()
    }
}

fn words(chars: &[char]) -> Vec<Word> {
    let separates = |at: usize| {
        let arrow = chars[at] == '-' && chars.get(at + 1) == Some(&'>');
        arrow || " \n,;:=|~>→⇒➡()[]{}\"'`#".contains(chars[at])
    };
    let mut words: Vec<Word> = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        let start = at;
        while at < chars.len() && !separates(at) {
            at += 1;
        }
        if at == start {
            at += 1;
            continue;
        }
        let gap = &chars[words.last().map_or(0, |word| word.end)..start];
        words.push(Word {
            text: chars[start..at].iter().collect(),
            start,
            end: at,
            starts_line: gap.contains(&'\n'),
            after_comma: matches!(gap, [',' | '\'']),
            before_equals: matches!(chars[at..].iter().find(|&&c| c != ' '), Some('=' | ':')),
        });
    }
    words
}
