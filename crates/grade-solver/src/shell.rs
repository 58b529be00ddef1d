//! The user's shell: what it does to the command that we are given, and how it reads ours.

use std::ffi::OsString;
use std::path::Path;

use maze_grade::Placeholder;
use maze_support::printable;

/// Each placeholder as PowerShell passes it on, taking it for a script: UTF-16 in Base64.
const ENCODED: [(&str, Placeholder); 4] = [
    ("bQBhAHoAZQA=", Placeholder::Maze),
    ("cwBvAGwAdQB0AGkAbwBuAA==", Placeholder::Solution),
    ("cgBvAHcAcwA=", Placeholder::Rows),
    ("YwBvAGwAdQBtAG4AcwA=", Placeholder::Columns),
];

/// The command as it was typed, if PowerShell has turned a bare `{maze}` into
/// `-encodedCommand bQBhAHoAZQA= -inputFormat xml -outputFormat text`.
pub(crate) fn restore_placeholders(command: &[OsString]) -> Vec<OsString> {
    let placeholder = |flag: &OsString, value: &OsString| {
        let found = ENCODED.iter().find(|(encoded, _)| value == encoded)?;
        flag.eq_ignore_ascii_case("-encodedCommand").then(|| found.1.name())
    };
    if !command.windows(2).any(|pair| placeholder(&pair[0], &pair[1]).is_some()) {
        return command.to_vec();
    }
    let (mut restored, mut words) = (Vec::new(), command.iter().peekable());
    while let Some(word) = words.next() {
        if let Some(name) = words.peek().and_then(|value| placeholder(word, value)) {
            restored.push(name.into());
            words.next();
        } else if word == "-inputFormat" || word == "-outputFormat" {
            words.next();
        } else {
            restored.push(word.clone());
        }
    }
    restored
}

/// Where the commands that we print will be typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    Posix,
    /// PowerShell, and cmd unless a name is very odd.
    Windows,
}

impl Shell {
    pub(crate) const HERE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    pub(crate) fn path(self, path: &Path) -> String {
        self.word(&path.to_string_lossy())
    }

    /// Text as one word, in which the shell expands nothing.
    pub(crate) fn word(self, text: &str) -> String {
        let word = printable(text, usize::MAX);
        let has_only =
            |others: &str| word.chars().all(|it| it.is_alphanumeric() || others.contains(it));
        match self {
            Self::Posix if has_only("/._-,") => word,
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            Self::Windows if has_only(r"/\:._-") => word,
            Self::Windows if !word.contains(['$', '`', '%', '"', '“', '”', '„']) => {
                format!("\"{word}\"")
            }
            Self::Windows => {
                let doubled = |word: String, quote| word.replace(quote, &format!("{quote}{quote}"));
                format!("'{}'", "'‘’‚‛".chars().fold(word, doubled))
            }
        }
    }

    /// What shows how a command's output differs from the answer in this folder.
    pub(crate) fn comparison(self, command: &str, folder: &Path) -> String {
        let answer = self.path(&folder.join("answer.txt"));
        let expected = self.path(&folder.join("expected.txt"));
        match self {
            Self::Posix => format!("{command} | diff - {answer}"),
            Self::Windows => format!("{command} -o {expected}\nfc.exe {expected} {answer}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_its_own_quotes_and_no_diff() {
        for (text, word) in [
            (r"failed\001-a\maze.txt", r"failed\001-a\maze.txt"),
            (r"my failures\it's.txt", r#""my failures\it's.txt""#),
            ("0,2", r#""0,2""#),
            ("$(it's)", "'$(it''s)'"),
        ] {
            assert_eq!(Shell::Windows.word(text), word);
        }
        assert_eq!(
            Shell::Windows.comparison("analyse-maze m", Path::new("")),
            "analyse-maze m -o expected.txt\nfc.exe expected.txt answer.txt"
        );
    }
}
