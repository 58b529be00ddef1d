//! Reading a solution a token at a time.

use super::Unreadable;
use crate::support::quoted;

/// A place in a text. Blanks and line breaks between tokens mean nothing.
pub(super) struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub(super) fn whole_text(&self) -> &'a str {
        self.text
    }

    /// Moves to a byte of the text.
    pub(super) fn seek(&mut self, offset: usize) {
        self.offset = offset;
    }

    /// Skips blanks, and returns where the next token begins.
    #[inline]
    pub(super) fn offset(&mut self) -> usize {
        loop {
            match self.text.as_bytes().get(self.offset) {
                Some(b' ' | b'\n') => self.offset += 1,
                Some(b'!'..=b'~') | None => return self.offset,
                Some(_) => return self.skip_other_blanks(),
            }
        }
    }

    #[inline(never)]
    fn skip_other_blanks(&mut self) -> usize {
        self.offset = self.text.len() - self.text[self.offset..].trim_start().len();
        self.offset
    }

    /// The text from the next token on.
    #[inline]
    pub(super) fn rest(&mut self) -> &'a str {
        &self.text[self.offset()..]
    }

    #[inline]
    pub(super) fn is_at_end(&mut self) -> bool {
        self.offset() == self.text.len()
    }

    /// Takes this symbol if it is next.
    #[inline(always)]
    pub(super) fn eat(&mut self, symbol: char) -> bool {
        let offset = self.offset();
        let is_next = match symbol {
            '\0'..='~' => self.text.as_bytes().get(offset) == Some(&(symbol as u8)),
            _ => self.text[offset..].starts_with(symbol),
        };
        if is_next {
            self.offset += symbol.len_utf8();
        }
        is_next
    }

    /// Takes an opening bracket if one is next, and returns the one that closes it.
    #[inline]
    pub(super) fn eat_opener(&mut self) -> Option<char> {
        [('(', ')'), ('[', ']')]
            .into_iter()
            .find(|&(opener, _)| self.eat(opener))
            .map(|(_, closer)| closer)
    }

    /// The letters that come next.
    pub(super) fn peek_word(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.bytes().take(16).take_while(u8::is_ascii_alphabetic).count()]
    }

    /// Takes this word, in either case, if it is next.
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let is_next = self.peek_word().eq_ignore_ascii_case(word);
        self.offset += if is_next { word.len() } else { 0 };
        is_next
    }

    /// Takes all the rest if it is just this text, in either case.
    pub(super) fn is_only(&mut self, text: &str) -> bool {
        let matches = self.rest().trim_end().eq_ignore_ascii_case(text);
        self.offset += if matches { text.len() } else { 0 };
        matches
    }

    #[inline(always)]
    pub(super) fn number(&mut self) -> Result<i64, Unreadable> {
        /// Far outside any maze, and far from overflow.
        const HUGE: i64 = 999_999_999_999_999;
        let sign = if self.eat('-') { -1 } else { 1 };
        let (mut digits, mut value) = (0, 0_i64);
        for digit in
            self.text.as_bytes()[self.offset..].iter().take_while(|byte| byte.is_ascii_digit())
        {
            (digits, value) =
                (digits + 1, value.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        }
        self.offset += digits;
        match digits {
            0 => Err(self.expected("a number")),
            1..=15 => Ok(sign * value),
            _ => Ok(sign * HUGE),
        }
    }

    #[inline]
    pub(super) fn expect(&mut self, symbol: char) -> Result<(), Unreadable> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    pub(super) fn expect_end(&mut self) -> Result<(), Unreadable> {
        if self.is_at_end() {
            Ok(())
        } else {
            Err(self.expected("nothing more after the solution"))
        }
    }

    #[cold]
    pub(super) fn expected(&mut self, what: &str) -> Unreadable {
        match self.rest().lines().next() {
            Some(found) => Unreadable::Text(
                self.offset,
                format!("expected {what}, but found {}", quoted(found)),
            ),
            None => Unreadable::Text(
                self.text.trim_end().len(),
                format!("expected {what}, but the solution ends there"),
            ),
        }
    }
}
