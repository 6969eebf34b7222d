//! Plain text as files hold it.

/// How many lines end in a text, whether with LF, CR or both.
pub fn line_ends(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count() - text.matches("\r\n").count()
}

/// Text from a file or its name, with `?` for each character that could steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
