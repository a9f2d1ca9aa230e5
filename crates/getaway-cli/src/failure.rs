//! Why a run ends early, and how that is told.

use std::io;
use std::process::ExitCode;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    /// Bad input or usage, with the file that it is about.
    Message {
        text: String,
        file: Option<String>,
    },
    Library {
        error: getaway::Error,
        file: Option<String>,
    },
    /// Whoever read the output has gone.
    ClosedPipe,
}

impl Failure {
    pub fn new(text: impl Into<String>) -> Self {
        Self::Message { text: text.into(), file: None }
    }

    /// Names the file at fault, unless one is named already.
    pub fn in_file(mut self, name: impl std::fmt::Display) -> Self {
        if let Self::Message { file, .. } | Self::Library { file, .. } = &mut self {
            file.get_or_insert_with(|| name.to_string());
        }
        self
    }

    pub fn report(self) -> ExitCode {
        let (text, file) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Message { text, file } => (text, file),
            Self::Library { error, file } => (error.to_string(), file),
        };
        anstream::eprintln!("error: {}{text}", file.map_or_else(String::new, |file| file + ": "));
        ExitCode::from(2)
    }
}

impl From<getaway::Error> for Failure {
    fn from(error: getaway::Error) -> Self {
        Self::Library { error, file: None }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(error.to_string()),
        }
    }
}
